"""Tune the coach's ranking from random weights, and write blooddraw/coach/weights.json.

    python -m bench.coach_tune [RANKER ...]

All four rankers take about 25 minutes on one core. The deals come from the simulator's own
shuffle, so no deal that bench/coach.py measures is among them.
"""

import argparse
from dataclasses import replace

import msgspec

from bench.coach_sim import Simulator
from blooddraw.coach.ranking import WEIGHTS_FILE, Unit, ranker_name, rankers
from blooddraw.engine import RULES, Rules
from blooddraw.engine.rules import ENDINGS, MIN_PLAYERS

SEED = 1
GAMES = {
    "blood-table": 1_600_000,
    "blood-duel": 2_000_000,
    "fish-table": 250_000,
    "fish-duel": 120_000,
}
#: A game's usual ending is played this many times for each time that the other one is.
USUAL_ENDING_WEIGHT = 4


def tables_for(name: str) -> list[tuple[Rules, int]]:
    """Clinic's asks are Blood Draw's, so it needs no tables of its own."""
    return [
        (replace(rules, end=end), players)
        for rules in (RULES["blood-draw"], RULES["go-fish"])
        for players in range(MIN_PLAYERS, rules.max_players + 1)
        for end in ENDINGS
        for _ in range(USUAL_ENDING_WEIGHT if end == rules.end else 1)
        if ranker_name(rules, players) == name
    ]


def save(tuned: dict[str, list[Unit]]) -> None:
    """One unit a line."""
    blocks = [
        f'"{name}": [\n' + ",\n".join(msgspec.json.encode(unit).decode() for unit in units) + "\n]"
        for name, units in sorted(tuned.items())
    ]
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(blocks) + "\n}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the coach's ranking.")
    parser.add_argument("names", nargs="*", metavar="RANKER", help=", ".join(GAMES))
    names = parser.parse_args().names or list(GAMES)
    if unknown := set(names) - set(GAMES):
        parser.error(f"no ranker is called {min(unknown)}. Use any of: {', '.join(GAMES)}")
    simulator = Simulator()
    tuned = dict(rankers()) if WEIGHTS_FILE.exists() else {}
    for name in names:
        tuned[name] = simulator.tune(tables_for(name), GAMES[name], SEED)
        save(tuned)
        print(f"{name}: tuned on {GAMES[name]:,} games", flush=True)


if __name__ == "__main__":
    main()
