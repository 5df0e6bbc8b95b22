"""What holds in every game."""

import random

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from blooddraw.coach import LEVELS, advise, make_bot
from blooddraw.engine import Game, GameRecord, IllegalMove, View
from tests.positions import new_games, random_moves


@given(new_games(), st.integers())
def test_cards_are_conserved_and_random_games_end(game, seed):
    deck = game.record().deck
    for _ in random_moves(game, seed):
        held = [card for seat in range(game.players) for card in game.hand(seat)]
        laid = [
            c for sets in game.view(None).sets for s in sets for c in game.rules.deck.cards_of(s)
        ]
        pile = deck[len(deck) - game.pile_size :]
        assert sorted([*map(str, held + laid), *pile]) == sorted(deck)
    assert game.winners == tuple(s for s, n in enumerate(game.scores) if n == max(game.scores))
    assert game.legal_moves() == []


@given(new_games(), st.lists(st.sampled_from(LEVELS[:2]), min_size=6, max_size=6))
def test_games_among_bots_end(game, levels):
    for _ in range(1000):
        if not game.over:
            game.play(make_bot(levels[game.turn], seed=1).choose(game.view(game.turn)))
    assert game.over


@given(new_games(), st.integers())
def test_records_replay_exactly(game, seed):
    views = [view for view, _ in random_moves(game, seed)]
    record = msgspec.json.decode(msgspec.json.encode(game.record()), type=GameRecord)
    assert Game.replay(record).events == game.events
    halfway = views[len(views) // 2]
    assert Game.replay(record, len(views) // 2).view(halfway.seat) == halfway
    assert msgspec.json.decode(msgspec.json.encode(halfway), type=View) == halfway


def twin_of(game, seat, chooser):
    """A game with the same moves in which many cards that `seat` has not seen lie elsewhere."""
    record, view = game.record(), game.view(seat)
    seen = {str(card) for event in view.history for card in getattr(event, "cards", ())}
    seen |= {str(c) for sets in view.sets for name in sets for c in game.rules.deck.cards_of(name)}
    hidden = [at for at, card in enumerate(record.deck) if card not in seen]
    public = game.view(None).history
    twin = game
    for _ in range(12 if len(hidden) > 1 else 0):
        deck = list(twin.record().deck)
        one, other = chooser.sample(hidden, 2)
        deck[one], deck[other] = deck[other], deck[one]
        wards = (*record.wards[:-1], record.wards[0]) if record.wards else ()
        try:
            swapped = Game.replay(msgspec.structs.replace(record, deck=tuple(deck), wards=wards))
        except IllegalMove:
            continue
        # A swap that changes an answer or lays a set is one that everybody would see.
        if [type(e) for e in swapped.events] == [type(e) for e in public] and all(
            len(getattr(a, "cards", ())) == len(getattr(b, "cards", ()))
            for a, b in zip(swapped.events, game.events, strict=True)
        ):
            twin = swapped
    return twin


def test_what_a_seat_cannot_see_changes_nothing_for_it():
    different = []

    @given(new_games(), st.integers(0, 15))
    def check(game, moves):
        chooser = random.Random(moves)
        for _ in zip(range(moves), random_moves(game, moves), strict=False):
            pass
        seat = game.turn
        twin = twin_of(game, seat, chooser)
        assert twin.view(seat) == game.view(seat)
        assert advise(twin.view(seat)) == advise(game.view(seat))
        different.append(any(twin.hand(s) != game.hand(s) for s in range(game.players)))

    check()
    assert sum(different) > len(different) / 2
