"""Blood Draw's rules and rulings, each from a position."""

from dataclasses import replace

import pytest

from blooddraw.engine import RULES, Ask, Deliver, Game, IllegalMove
from blooddraw.engine import events as ev
from tests.positions import kinds, random_moves, stacked, written

RULE = RULES["blood-draw"]


def random_play(players=3, rules=RULE, games=40):
    for seed in range(games):
        game = Game(rules, players, seed)
        for view, events in random_moves(game, seed):
            yield game, view, events


def test_the_deck_has_each_type_at_each_number():
    assert len(set(RULE.deck.cards)) == 56
    assert len(RULE.deck.sets) == 14
    assert written(RULE.deck.cards_of("7+")) == ["7O+", "7A+", "7B+", "7AB+"]


def test_the_highest_card_deals_and_only_those_tied_draw_again():
    longest = 0
    for seed in range(200):
        game = Game(RULE, 5, seed)
        rounds, drawing = game.events[0].rounds, list(range(5))
        for drawn in rounds:
            assert [seat for seat, _ in drawn] == drawing
            highest = max(card.number for _, card in drawn)
            drawing = [seat for seat, card in drawn if card.number == highest]
        assert drawing == [game.dealer]
        assert game.turn == (game.dealer + 1) % 5
        longest = max(longest, len(rounds))
    assert longest >= 3


@pytest.mark.parametrize(("players", "each"), [(2, 7), (3, 7), (4, 5), (5, 5)])
def test_cards_are_dealt_one_at_a_time_from_the_dealers_left(players, each):
    deck = Game(RULE, players, 1).record().deck
    game = Game(RULE, players, dealer=1, deck=deck)
    for step in range(players):
        hand = game.hand((2 + step) % players)
        assert set(written(hand)) == set(deck[step : players * each : players])
    assert game.pile_size == 56 - players * each


def test_one_seed_gives_one_deal_everywhere():
    game = Game(RULE, players=3, seed=7)
    assert (game.dealer, written(game.hand(0))) == (
        2,
        ["1B+", "3B-", "4AB-", "5B-", "6AB+", "6A-", "7A+"],
    )


def test_a_successful_ask_takes_every_card_and_may_go_to_the_same_player_again():
    game = stacked("7O+", "7A+ 7B+", "")
    events = game.play(Ask(1, "7+"))
    assert written(events[1].cards) == ["7A+", "7B+"]
    assert events[-1] == ev.TurnBegan(0, 0, "got-cards")
    assert Ask(1, "7+") in game.legal_moves()


def test_drawing_the_set_asked_for_ends_the_turn():
    game = stacked("7O+", "", pile="7A+")
    assert game.play(Ask(1, "7+"))[-1] == ev.TurnBegan(1, 0, "missed")
    assert "7A+" in written(game.hand(0))


@pytest.mark.parametrize("wanted", ["7+", "3-"])
def test_a_draw_that_completes_any_set_earns_another_ask(wanted):
    game = stacked("7O+ 7A+ 7B+ 3O-", "", pile="7AB+")
    assert game.play(Ask(1, wanted))[-2:] == [
        ev.SetLaid(0, "7+"),
        ev.TurnBegan(0, 0, "completed-set"),
    ]
    assert game.scores == (1, 0)


def test_nobody_else_sees_a_drawn_card():
    game = stacked("7O+", "", pile="7A+")
    game.play(Ask(1, "7+"))
    assert written(game.view(0).history[-2].cards) == ["7A+"]
    assert game.view(1).history[-2] == game.view(None).history[-2] == ev.Drew(0, 1, (), "miss")


def test_everyone_knows_asks_answers_cards_handed_over_and_sizes():
    game = stacked("7O+ 7A+", "7B+ 7AB+", "")
    events = game.play(Ask(1, "7+"))
    view = game.view(2)
    assert list(view.history[-4:]) == events
    assert (view.hand_sizes, view.pile_size, view.sets) == ((5, 5, 7), 35, (("7+",), (), ()))


def test_a_set_in_the_deal_goes_down_at_once():
    game = stacked("", "2O- 2A- 2B- 2AB-")
    assert game.scores == (0, 1)
    assert len(game.hand(1)) == 3


def both_hands_emptied(pile=""):
    game = stacked("7O+ 7A+ 1O+ 1A+ 1B+", "7B+ 2O+ 2A+ 2B+ 2AB+", "1AB+", "7AB+", pile=pile)
    game.play(Ask(2, "1+"))
    game.play(Ask(3, "7+"))
    return game, game.play(Ask(1, "7+"))


def test_the_player_asked_refills_first_and_the_asker_still_asks_again():
    game, events = both_hands_emptied("3O+ 3A+ 4O+ 4A+ 5O+ 5A+ 5B+ 6O+ 6A+ 6B+")
    assert written(game.hand(1)) == ["3O+", "3A+", "4O+", "4A+", "5O+"]
    assert written(game.hand(0)) == ["5A+", "5B+", "6O+", "6A+", "6B+"]
    assert events[-1] == ev.TurnBegan(0, 0, "got-cards")


def test_a_set_in_a_refill_goes_down_at_once():
    game, events = both_hands_emptied("3O+ 3A+ 3B+ 3AB+ 5O+")
    assert ev.SetLaid(1, "3+") in events
    assert written(game.hand(1)) == ["5O+"]


def test_a_refill_takes_what_is_left():
    short = [
        game.pile_size
        for game, _, events in random_play(4)
        for event in events
        if isinstance(event, ev.Drew) and event.why == "empty-hand" and event.count < 5
    ]
    assert short
    assert set(short) == {0}


def test_with_no_pile_a_failed_ask_passes_to_the_nearest_player_with_cards():
    skipped = 0
    for game, before, events in random_play(5, games=10):
        if not before.pile_size and "Refused" in kinds(events):
            assert kinds(events) == ["Asked", "Refused", "TurnBegan"]
            left = [(before.seat + step) % 5 for step in range(1, 5)]
            assert game.turn == next(seat for seat in left if before.hand_sizes[seat])
            skipped += game.turn != left[0]
    assert skipped


def test_a_player_who_is_out_keeps_their_sets_and_cannot_be_asked():
    game, out = next(
        (game, event.seat)
        for game, _, events in random_play(4)
        for event in events
        if isinstance(event, ev.WentOut) and game.scores[event.seat]
    )
    kept = game.scores[out]
    with pytest.raises(IllegalMove, match="no cards"):
        game.play(Ask(out, game.hand(game.turn)[0].set))
    list(random_moves(game))
    assert (game.scores[out], sum(game.scores)) == (kept, 14)


def test_ties_share_the_win():
    game = next(game for game, _, _ in random_play(2) if game.scores == (7, 7))
    assert game.winners == (0, 1)


def test_the_empty_pile_ending_stops_after_the_ask_that_empties_it():
    for game, _, events in random_play(3, replace(RULE, end="empty-pile"), games=10):
        assert game.over == (game.pile_size == 0)
        assert game.over == isinstance(events[-1], ev.GameEnded)


def test_calling_time_lets_the_scores_stand():
    game = stacked("", "2O- 2A- 2B- 2AB-")
    assert game.call_time() == [ev.GameEnded("time", (0, 1), (1,))]
    assert Game.replay(game.record()).events == game.events
    with pytest.raises(IllegalMove, match="over"):
        game.play(Ask(1, "1+"))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Ask(0, "7+"), "ask-yourself"),
        (Ask(2, "7+"), "no-such-seat"),
        (Ask(-1, "7+"), "no-such-seat"),
        (Ask(1, "8+"), "no-such-set"),
        (Ask(1, "6-"), "set-not-held"),
        (Ask(1, "2-"), "set-is-down"),
        (Deliver((0, 1, 2, 3)), "nothing-to-deliver"),
        ("7+", "not-a-move"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, reason):
    game = stacked("7O+", "6O- 2O- 2A- 2B- 2AB-")
    before = game.record(), game.view(0)
    with pytest.raises(IllegalMove) as refused:
        game.play(move)
    assert refused.value.reason == reason
    assert (game.record(), game.view(0)) == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 6}, "2 to 5 players"),
        ({"players": 2, "dealer": 2}, "dealer must be a seat"),
        ({"players": 2, "deck": ["7A+"]}, "lacks 1O\\+"),
        ({"players": 2, "deck": ["7A+", "7A+"]}, "7A\\+ more than once"),
        ({"players": 2, "deck": ["QS"]}, "not a card in this deck"),
    ],
)
def test_a_bad_set_up_names_the_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        Game(RULE, **options)
