import shutil
import sys
from dataclasses import replace

import pytest

from bench.coach_sim import Simulator
from blooddraw.coach import make_bot
from blooddraw.coach.features import AskFeatures, PositionFeatures, ask_features, position_features
from blooddraw.coach.odds import Odds, Reading
from blooddraw.coach.ranking import ranker_name, rankers
from blooddraw.engine import RULES, Game


def test_every_table_has_weights_for_every_feature():
    for rules in RULES.values():
        for players in range(2, rules.max_players + 1):
            units = rankers()[ranker_name(rules, players)]
            assert {(len(unit.position), len(unit.ask)) for unit in units} == {
                (len(PositionFeatures._fields), len(AskFeatures._fields))
            }


@pytest.mark.skipif(sys.platform == "win32" or not shutil.which("cc"), reason="needs a C compiler")
def test_the_tuning_simulator_sees_what_the_coach_sees():
    simulator = Simulator(optimize=False)
    for rules, players in [
        (RULES["blood-draw"], 2),
        (RULES["blood-draw"], 5),
        (replace(RULES["go-fish"], end="last-set"), 3),
    ]:
        game = Game(rules, players, 1, dealer=players - 1)
        while not game.over:
            view = game.view(game.turn)
            odds = Odds(Reading(view))
            chances = {ask: odds.chance(ask.target, ask.wanted) for ask in view.legal_moves()}
            features = [*map(float, position_features(odds, chances))]
            features += [float(f) for ask in chances for f in ask_features(odds, chances, ask)]
            assert simulator.features(game.record()) == pytest.approx(features, abs=0.01)
            game.play(make_bot("easy" if game.turn else "medium").choose(view))
