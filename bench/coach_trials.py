"""What exact inference and search would add to the coach, against memory players.

    python -m bench.coach_trials [--games N]

It runs in the C simulator, where methods far too slow for a hint can still play many games.
Each method meets the same deals as the coach, and its gain is a 95% interval over those pairs.
"""

import argparse
import time

from bench.coach import BLOOD_DRAW, TARGETS, percent
from bench.coach_sim import Simulator
from blooddraw.coach.ranking import ranker_name, rankers

SEED = 2024
#: Label, method, samples, and the largest pile at which to search.
TRIALS = (
    ("Likeliest ask", "likeliest", 0, 0),
    ("Exact, all deals that fit", "exact", 100, 0),
    ("Exact, knowing how the others play", "exact-keen", 100, 0),
    ("Search, 2 deals", "search", 2, 56),
    ("Search, 32 deals, last 6 cards", "search", 32, 6),
)


def main() -> None:
    parser = argparse.ArgumentParser(description="Try exact inference and search.")
    parser.add_argument("--games", type=int, default=1200, help="for each method and table")
    games = parser.parse_args().games
    if games < 12:
        parser.error("--games must be at least 12")
    simulator = Simulator()
    for players in TARGETS:
        table = BLOOD_DRAW, players, rankers()[ranker_name(BLOOD_DRAW, players)]
        start = time.process_time()
        coach = simulator.shares(*table, 20 * games, SEED)
        cost = (time.process_time() - start) / len(coach)
        casual = simulator.shares(*table, 10 * games, SEED, against_memory=False)
        print(f"{players} players: the coach wins {percent(coach)}, n={len(coach)}")
        print(f"  Against random players it wins {percent(casual)}, n={len(casual)}")
        for label, *method in TRIALS:
            start = time.process_time()
            shares = simulator.shares(*table, games, SEED, *method)
            times = (time.process_time() - start) / games / cost
            gains = [share - usual for share, usual in zip(shares, coach, strict=False)]
            print(f"  {label:<36}gains {percent(gains)} for {times:.0f}x the time", flush=True)


if __name__ == "__main__":
    main()
