"""How much each ask helps to win: one hidden layer over the features, tuned by simulation."""

from collections.abc import Sequence
from functools import cache
from operator import mul
from pathlib import Path

import msgspec

from blooddraw.coach.features import ask_features, position_features
from blooddraw.coach.odds import Odds
from blooddraw.engine import Ask, Rules

#: Written by bench/coach_tune.py.
WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class Unit(msgspec.Struct, frozen=True, array_like=True):
    position: tuple[float, ...]
    ask: tuple[float, ...]
    out: float


def ranker_name(rules: Rules, players: int) -> str:
    """Two players make a different game: with no pile, every ask works."""
    return f"{'blood' if rules.blood_cards else 'fish'}-{'duel' if players == 2 else 'table'}"


@cache
def rankers() -> dict[str, list[Unit]]:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[str, list[Unit]])


def scores(odds: Odds, chances: dict[Ask, float]) -> dict[Ask, float]:
    """Higher is better. Scores compare only with others from the same position."""
    view = odds.reading.view
    units = rankers()[ranker_name(view.rules, view.players)]
    position = position_features(odds, chances)
    bases = [_dot(unit.position, position) for unit in units]

    def score(ask: Ask) -> float:
        features = tuple(map(float, ask_features(odds, chances, ask)))
        sums = (base + _dot(unit.ask, features) for unit, base in zip(units, bases, strict=True))
        total = sum(unit.out * value for unit, value in zip(units, sums, strict=True) if value > 0)
        # Python versions differ in the last digits of a sum, and that must not break a tie.
        return round(total, 6)

    return {ask: score(ask) for ask in chances}


def _dot(weights: Sequence[float], features: Sequence[float]) -> float:
    total: float = sum(map(mul, weights, features))
    return total
