"""Games that start from a chosen position, and games played at random."""

import random
from dataclasses import replace

from hypothesis import strategies as st

from blooddraw.engine import RULES, Game
from blooddraw.engine.rules import ENDINGS


def stacked(*hands, pile="", rules="blood-draw", end=None, wards=None):
    """Seat 0 asks first. Hands and the top of the pile are filled up with the other cards.

    Fillers come one from each unnamed set in turn, so they complete nothing by accident.
    """
    rules = replace(RULES[rules], end=end or RULES[rules].end)
    hands, top = [hand.split() for hand in hands], pile.split()
    named = {*top, *(card for hand in hands for card in hand)}
    named_sets = {rules.deck.card(card).set for card in named}
    spare = sorted(
        (card for card in rules.deck.cards if str(card) not in named),
        key=lambda card: (card.set in named_sets, rules.deck.suits.index(card.suit)),
    )
    spare = [str(card) for card in spare]
    for hand in hands:
        while len(hand) < rules.hand_size(len(hands)):
            hand.append(spare.pop(0))
    dealt = [card for turn in zip(*hands, strict=True) for card in turn]
    return Game(rules, len(hands), dealer=len(hands) - 1, deck=dealt + top + spare, wards=wards)


def written(cards):
    return [str(card) for card in cards]


def kinds(events):
    return [type(event).__name__ for event in events]


@st.composite
def new_games(draw, names=tuple(RULES)):
    rules = replace(RULES[draw(st.sampled_from(names))], end=draw(st.sampled_from(ENDINGS)))
    return Game(rules, draw(st.integers(2, rules.max_players)), draw(st.integers(0, 2**64)))


def random_moves(game, seed=0):
    """Play to the end, giving the view before each move and the events that it caused."""
    chooser = random.Random(seed)
    for _ in range(5000):
        if game.over:
            return
        view = game.view(game.turn)
        yield view, game.play(chooser.choice(view.legal_moves()))
    raise AssertionError("The game did not end.")
