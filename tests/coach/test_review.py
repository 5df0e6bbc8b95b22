from itertools import islice

import pytest
from hypothesis import given, settings

from blooddraw.coach import advise, make_bot
from blooddraw.coach.review import judge_move, key_moments
from blooddraw.engine import RULES, Ask, Deliver, Game, IllegalMove
from tests.coach.tables import after_karl_asks_for_sevens, tables, turns
from tests.positions import stacked


@settings(max_examples=6)
@given(tables())
def test_a_move_that_the_coach_advised_is_never_faulted(table):
    for game in islice(turns(*table), 0, None, 3):
        view = game.view(game.turn)
        assert not judge_move(view, make_bot("expert").choose(view)).faulted


def test_a_missed_sure_thing_is_faulted_whether_or_not_the_guess_was_lucky():
    lucky, unlucky = after_karl_asks_for_sevens("4A+"), after_karl_asks_for_sevens("1O-")
    verdict = judge_move(lucky.view(0), Ask(1, "4+"))
    assert verdict == judge_move(unlucky.view(0), Ask(1, "4+"))
    assert (verdict.kind, verdict.best.move) == ("sure-missed", Ask(1, "7+"))
    assert judge_move(lucky.view(0), Ask(1, "7+")).kind == "sure-taken"


def test_asking_again_for_what_was_just_handed_over_is_sure_to_fail():
    game = stacked("7O+ 3O- 1A+ 2O- 4O+ 5O+ 5A+", "7B+ 1B+ 2O+ 2A+ 4O- 5B- 6A-")
    game.play(Ask(1, "7+"))
    assert judge_move(game.view(0), Ask(1, "7+")).kind == "sure-to-fail"
    with pytest.raises(IllegalMove):
        judge_move(game.view(0), Ask(1, "6-"))


def test_a_worse_delivery_matters_more():
    view = stacked(
        "7O+ 7A+ 7B+ 7AB+ 4O+ 5O+ 5A+",
        "1O+ 1B+ 2O+ 2A+ 4O- 5B- 6A-",
        rules="clinic",
        wards=[["A+", "A+", "O-", "AB+"]],
    ).view(0)
    perfect, short, none = (
        judge_move(view, Deliver(beds)) for beds in [(0, 1, None, 3), (0, 1, 2, 3), (None,) * 4]
    )
    assert not perfect.faulted
    assert short.kind == none.kind == "bag-misplaced"
    assert none.weight > short.weight


def decisions(level, seed):
    game = Game(RULES["blood-draw"], 3, seed)
    while not game.over:
        view = game.view(game.turn)
        move = make_bot("medium" if game.turn else level, seed).choose(view)
        if not game.turn:
            yield len(game.record().moves) + 1, view, move
        game.play(move)


def test_the_three_moments_are_different_faults_in_the_order_played():
    faults_shown = 0
    for seed in range(4):
        made = list(decisions("easy", seed))
        moments = key_moments(made)
        assert [moment.number for moment in moments] == sorted(m.number for m in moments)
        faults = [v for _, view, move in made if (v := judge_move(view, move)).faulted]
        shown = [moment.verdict for moment in moments if moment.verdict.faulted]
        lessons = {verdict.best.move.wanted for verdict in faults}
        assert len({v.best.move.wanted for v in shown}) == len(shown) == min(len(lessons), 3)
        assert not faults or max(faults, key=lambda verdict: verdict.weight) in shown
        faults_shown += len(shown)
    assert faults_shown >= 6


def test_a_player_who_follows_the_hints_is_shown_good_moments():
    moments = key_moments(decisions("expert", 2))
    assert [moment.verdict.faulted for moment in moments] == [False] * 3
    assert all(moment.move == advise(moment.view)[0].move for moment in moments)
