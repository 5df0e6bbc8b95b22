"""The three bots. None keeps anything between moves, so a resumed game plays on the same."""

from dataclasses import dataclass

from blooddraw.coach.advice import advise
from blooddraw.coach.deliveries import MISTAKES, deliveries_believing
from blooddraw.coach.memory import Memory
from blooddraw.engine import Ask, Deliver, IllegalMove, Move, View
from blooddraw.engine.chance import Chance
from blooddraw.engine.clinic import best_deliveries

LEVELS = ("easy", "medium", "expert")

#: How often the easy bot stops to think about what it has heard.
_EASY_RECALL = 0.25
#: How often a bot delivers by one of the students' wrong rules.
_SLIPS = {"easy": 0.7, "medium": 0.25, "expert": 0.0}


@dataclass(frozen=True)
class Bot:
    level: str
    seed: int

    def choose(self, view: View) -> Move:
        """Raises `IllegalMove` if the view's seat has no move to make."""
        if not view.my_turn:
            raise IllegalMove("game-over" if view.over else "not-your-turn")
        chance = Chance("bot", self.seed, view.seat, len(view.history))
        if view.delivering:
            return self._deliver(view, view.delivering, chance)
        if self.level == "expert":
            return advise(view)[0].move
        return self._ask(view, chance)

    def _ask(self, view: View, chance: Chance) -> Ask:
        asks = [move for move in view.legal_moves() if isinstance(move, Ask)]
        forgets = self.level == "easy" and chance.fraction() >= _EASY_RECALL
        if forgets and view.pile_size:
            return chance.pick(asks)
        # With no pile even a forgetful bot recalls refusals, or the game might never end.
        memory = Memory(view)
        sure = [] if forgets else [ask for ask in asks if memory.will_succeed(ask)]
        return chance.pick(sure or [ask for ask in asks if not memory.will_fail(ask)] or asks)

    def _deliver(self, view: View, set_name: str, chance: Chance) -> Deliver:
        if chance.fraction() >= _SLIPS[self.level]:
            return best_deliveries(set_name, view.ward)[0]
        belief = chance.pick(list(MISTAKES.values()))
        return chance.pick(deliveries_believing(belief, set_name, view.ward))


def make_bot(level: str, seed: int = 0) -> Bot:
    if level not in LEVELS:
        raise ValueError(f"{level!r} is not a bot level. Use one of: {', '.join(LEVELS)}.")
    return Bot(level, seed)
