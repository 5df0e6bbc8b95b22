"""Games and positions for the coach's tests."""

from dataclasses import replace

from hypothesis import strategies as st
from msgspec import structs

from blooddraw.coach import make_bot
from blooddraw.engine import RULES, Ask, Game
from blooddraw.engine.chance import Chance
from blooddraw.engine.rules import ENDINGS
from tests.positions import stacked


@st.composite
def tables(draw):
    """Rules, players and a seed."""
    rules = replace(draw(st.sampled_from(list(RULES.values()))), end=draw(st.sampled_from(ENDINGS)))
    return rules, draw(st.integers(2, rules.max_players)), draw(st.integers(0, 10**6))


def turns(rules, players, seed):
    """The game before each move. Some players remember, and the others play at random."""
    game, chance = Game(rules, players, seed), Chance(seed)
    remembers = [chance.fraction() < 0.6 for _ in range(players)]
    while not game.over:
        yield game
        view = game.view(game.turn)
        bot = make_bot("medium", seed)
        game.play(bot.choose(view) if remembers[game.turn] else chance.pick(view.legal_moves()))


def finished(rules="blood-draw", levels=("easy", "medium"), seed=1):
    game = Game(RULES[rules], len(levels), seed)
    while not game.over:
        game.play(make_bot(levels[game.turn], seed).choose(game.view(game.turn)))
    return game


def count(game, seat, name):
    return sum(card.set == name for card in game.hand(seat))


def lookalike(game, chance, swaps=60):
    """The game with hidden cards swapped about, in ways that the mover cannot notice."""
    view, record = game.view(game.turn), game.record()
    for _ in range(swaps):
        deck = list(record.deck)
        first, second = chance.below(len(deck)), chance.below(len(deck))
        deck[first], deck[second] = deck[second], deck[first]
        other = structs.replace(record, deck=tuple(deck))
        try:
            if Game.replay(other).view(game.turn) == view:
                record = other
        except ValueError:
            continue
    return Game.replay(record)


def after_karl_asks_for_sevens(karl_draws="4A+"):
    """Seat 0 is to ask, and has drawn a 7+ since Karl took its last one."""
    game = stacked(
        "7O+ 3O- 1A+ 2O- 4O+ 5O+ 5A+",
        "7B+ 1B+ 2O+ 2A+ 4O- 5B- 6A-",
        pile=f"6O+ {karl_draws} 7A+ 3B+ 7AB+ 3A+",
    )
    for ask in (Ask(1, "3-"), Ask(0, "7+"), Ask(0, "2+"), Ask(1, "2-"), Ask(0, "4-")):
        game.play(ask)
    game.play(Ask(1, "2-"))
    game.play(Ask(0, "6-"))
    return game
