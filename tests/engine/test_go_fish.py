"""Where Go Fish differs."""

from dataclasses import replace

import pytest

from blooddraw.engine import RULES, Ask, Game
from blooddraw.engine import events as ev
from tests.positions import kinds, random_moves, stacked, written

RULE = RULES["go-fish"]


def fish(*hands, **options):
    return stacked(*hands, rules="go-fish", **options)


@pytest.mark.parametrize(("players", "each"), [(2, 7), (3, 7), (4, 5), (6, 5)])
def test_the_deal(players, each):
    assert Game(RULE, players, 1).pile_size == 52 - players * each


def test_the_ace_is_low():
    numbers = [RULE.deck.card(card).number for card in ("AS", "2H", "10H", "KC")]
    assert numbers == [1, 2, 10, 13]


def test_drawing_the_rank_asked_for_is_shown_and_earns_another_ask():
    game = fish("QS", "", pile="QH")
    assert game.play(Ask(1, "Q"))[-1] == ev.TurnBegan(0, 0, "drew-wanted")
    assert written(game.view(1).history[-2].cards) == ["QH"]


def test_completing_another_book_earns_no_ask():
    game = fish("QS KS KH KD", "", pile="KC")
    game.play(Ask(1, "Q"))
    assert (game.scores, game.turn) == ((1, 0), 1)


def test_an_empty_hand_draws_one_card_only_when_its_ask_comes():
    game = fish("QS", "QH 2S 2H 2D 2C", "", "", pile="KS KH")
    game.play(Ask(1, "Q"))
    assert game.hand(1) == ()
    assert kinds(game.play(Ask(2, "Q")))[-2:] == ["TurnBegan", "Drew"]
    assert (game.turn, written(game.hand(1))) == (1, ["KH"])


def test_the_turn_passes_left_when_nobody_else_holds_a_card():
    game = fish("QS KS JS", "QH KH JH 2S 2H 2D 2C", pile="9S")
    game.play(Ask(1, "Q"))
    game.play(Ask(1, "K"))
    assert ev.TurnBegan(1, 0, "nobody-to-ask") in game.play(Ask(1, "J"))
    assert (game.turn, written(game.hand(1))) == (1, ["9S"])


def test_either_kind_of_draw_ends_it_and_the_last_cards_book_counts():
    endings = set()
    for seed in range(120):
        game = Game(RULE, 2 + seed % 5, seed)
        *_, (_, events) = random_moves(game, seed)
        last = max(at for at, event in enumerate(events) if isinstance(event, ev.Drew))
        assert game.pile_size == 0
        assert sum(game.scores) == kinds(game.events).count("SetLaid")
        endings.add((events[last].why, "SetLaid" in kinds(events[last:])))
    assert endings == {("miss", True), ("miss", False), ("empty-hand", False)}


def test_the_last_set_ending_plays_out_every_book():
    game = Game(replace(RULE, end="last-set"), 6, 1)
    list(random_moves(game))
    assert sum(game.scores) == 13
