"""The numbers by which asks are ranked. Each is scaled to lie near the range 0 to 1."""

from collections import Counter
from typing import NamedTuple

from blooddraw.coach.odds import Odds
from blooddraw.engine import Ask
from blooddraw.engine.cards import SET_SIZE


class PositionFeatures(NamedTuple):
    constant: float
    pile: float
    pile_nearly_gone: float
    pile_of_0: float
    pile_of_1: float
    pile_of_2: float
    pile_of_3: float
    #: These two hold if each turn from now on draws one card.
    i_follow_last_draw: float
    i_make_last_draw: float
    players: float
    stops_with_pile: float
    my_lead: float
    sets_in_play: float
    my_cards: float
    my_threes: float
    my_secret_sets: float
    my_told_sets: float
    draw_would_complete: float
    best_chance: float
    table_keenness: float


class AskFeatures(NamedTuple):
    chance: float
    known_hit: float
    known_miss: float
    i_hold_two: float
    i_hold_three: float
    tells_a_secret: float
    my_untold_cards: float
    secret_times_chance: float
    would_complete: float
    cards_expected: float
    expected_in_pile: float
    none_in_pile: float
    best_rival_chance: float
    known_with_rivals: float
    expected_with_rivals: float
    target_cards: float
    target_unknown_cards: float
    target_room: float
    target_plays_next: float
    target_played_last: float
    target_lead: float
    target_keenness: float
    would_empty_target: float
    share_of_my_hand: float


def position_features(odds: Odds, chances: dict[Ask, float]) -> PositionFeatures:
    reading, view = odds.reading, odds.reading.view
    pile, others = view.pile_size, reading.others()
    held = Counter(card.set for card in view.hand)
    threes = [name for name, count in held.items() if count == 3]
    secrets = sum(not reading.known[view.turn][name] for name in held)
    return PositionFeatures(
        constant=1,
        pile=pile / 40,
        pile_nearly_gone=1 / (1 + pile),
        pile_of_0=pile == 0,
        pile_of_1=pile == 1,
        pile_of_2=pile == 2,
        pile_of_3=pile == 3,
        i_follow_last_draw=pile % view.players == 0,
        i_make_last_draw=pile % view.players == 1,
        players=(view.players - 3) / 2,
        stops_with_pile=view.rules.end == "empty-pile",
        my_lead=(len(view.sets[view.turn]) - max(len(view.sets[seat]) for seat in others)) / 5,
        sets_in_play=len(odds.unplaced) / 14,
        my_cards=len(view.hand) / 10,
        my_threes=len(threes) / 4,
        my_secret_sets=secrets / 7,
        my_told_sets=(len(held) - secrets) / 7,
        draw_would_complete=sum(map(odds.pile_share, threes)) / max(pile, 1),
        best_chance=max(chances.values()),
        table_keenness=sum(map(reading.keen, others)) / len(others),
    )


def ask_features(odds: Odds, chances: dict[Ask, float], ask: Ask) -> AskFeatures:
    reading, view = odds.reading, odds.reading.view
    me, target, name = view.turn, ask.target, ask.wanted
    held, told = len(view.held(name)), reading.known[me][name]
    unplaced, known = odds.unplaced[name], reading.known[target][name]
    with_rivals = SET_SIZE - held - unplaced - known
    share, piled = odds.share(target, name), odds.pile_share(name)
    rivals = (Ask(seat, name) for seat in range(view.players) if seat != target)
    seats_on = (target - me) % view.players
    return AskFeatures(
        chance=chances[ask],
        known_hit=known > 0,
        known_miss=reading.will_fail(ask) or not (known or unplaced),
        i_hold_two=held == 2,
        i_hold_three=held == 3,
        tells_a_secret=not told,
        my_untold_cards=(held - told) / 3,
        secret_times_chance=0 if told else chances[ask],
        would_complete=0 if with_rivals else share**unplaced,
        cards_expected=(known + unplaced * share) / 3,
        expected_in_pile=unplaced * piled / 3,
        none_in_pile=(1 - piled) ** unplaced,
        best_rival_chance=max(chances.get(rival, 0) for rival in rivals),
        known_with_rivals=with_rivals / 3,
        expected_with_rivals=unplaced * (1 - share - piled) / 3,
        target_cards=view.hand_sizes[target] / 10,
        target_unknown_cards=reading.unknown[target] / 10,
        target_room=reading.room[target][name] / 5,
        target_plays_next=seats_on == 1,
        target_played_last=seats_on == view.players - 1,
        target_lead=(len(view.sets[target]) - len(view.sets[me])) / 5,
        target_keenness=reading.keen(target),
        would_empty_target=view.hand_sizes[target] <= max(known, 1),
        share_of_my_hand=held / len(view.hand),
    )
