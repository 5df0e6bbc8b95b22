from itertools import product

from hypothesis import given

from blooddraw.coach import deduce
from blooddraw.coach.memory import Memory
from blooddraw.coach.odds import Reading
from blooddraw.engine import RULES, Ask
from tests.coach.tables import count, tables, turns
from tests.positions import stacked

ME = "7O+ 7A+ 3O- 1A+ 2O- 4O+ 5O+"
KARL = "7B+ 1B+ 2O+ 2A+ 4O- 5B- 6A-"


@given(tables())
def test_what_is_deduced_is_true_of_the_real_hands(table):
    rules, players, _ = table
    for number, game in enumerate(turns(*table)):
        if number % 4 and game.pile_size > 3:
            continue
        deduction = deduce(game.view([*range(players), None][number % (players + 1)]))
        for name in rules.deck.sets:
            assert all(count(game, seat, name) for seat in deduction.holders(name))
            assert not any(count(game, seat, name) for seat in deduction.lacking(name))


def test_an_ask_shows_a_card_and_a_refusal_shows_none():
    game = stacked(ME, KARL, pile="6O+")
    game.play(Ask(1, "3-"))
    assert deduce(game.view(0)).lacking("3-") == (1,)
    assert deduce(game.view(1)).holders("3-") == (0,)
    assert deduce(game.view(0)).holders("3-") == ()


def test_a_draw_reopens_what_was_ruled_out():
    game = stacked(ME, KARL, pile="6O+ 6A+")
    game.play(Ask(1, "3-"))
    game.play(Ask(0, "2+"))
    deduction = deduce(game.view(0))
    assert deduction.lacking("3-") == deduction.holders("3-") == ()


def test_a_drawn_card_that_completes_a_set_reopens_nothing():
    game = stacked(ME, "2O+ 2A+ 2B+ 1B+ 4O- 5B- 6A-", pile="6O+ 2AB+")
    game.play(Ask(1, "3-"))
    game.play(Ask(0, "4-"))
    assert game.view(0).sets[1] == ("2+",)
    assert deduce(game.view(0)).lacking("3-") == (1,)


def test_a_hidden_draw_in_go_fish_is_not_the_rank_asked_for():
    game = stacked(
        "AS 2S 3S 4S 5S 6S 7S", "8S 9S 10S JS QS KS KH", pile="2H 9H 4H", rules="go-fish"
    )
    game.play(Ask(1, "A"))
    assert deduce(game.view(0)).lacking("A") == (1,)
    game.play(Ask(0, "K"))
    game.play(Ask(1, "3"))
    assert deduce(game.view(1)).lacking("K") == ()
    newest = Reading(game.view(1)).batches[0][-1]
    assert "3" not in newest.possible and "K" in newest.possible


def test_everyone_lacks_a_set_that_is_down():
    game = stacked("7O+ 7A+ 7B+ 7AB+ 2O- 4O+ 5O+", "1O+ 1B+ 2O+ 2A+ 4O- 5B- 6A-")
    assert deduce(game.view(None)).lacking("7+") == (0, 1)


def possible_holdings(memory, rival):
    """By brute force, each hand that the only rival could hold, beyond the known cards."""
    unplaced, room, known = memory.unplaced(), memory.room[rival], memory.known[rival]
    pile = memory.view.pile_size
    for piled in product(unplaced, repeat=pile):
        extra = {name: cards - piled.count(name) for name, cards in unplaced.items()}
        fits = all(0 <= cards <= 3 - known[name] for name, cards in extra.items())
        if fits and all(
            sum(cards for name, cards in extra.items() if room[name] <= newest) <= newest
            for newest in set(room.values())
        ):
            yield {name: cards + known[name] for name, cards in extra.items()}


def test_counting_finds_every_certainty_near_the_end():
    counted = 0
    for seed in range(12):
        for game in turns(RULES["blood-draw"], 2, seed):
            if not 0 < game.pile_size <= 3:
                continue
            view, rival = game.view(game.turn), 1 - game.turn
            memory, deduction = Memory(view), deduce(view)
            hands = list(possible_holdings(memory, rival))
            for name in memory.unplaced():
                assert deduction.holds(rival, name) == all(hand[name] for hand in hands)
                assert deduction.lacks(rival, name) == (not any(hand[name] for hand in hands))
                counted += deduction.holds(rival, name) and not memory.known[rival][name]
    assert counted >= 10
