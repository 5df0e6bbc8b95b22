"""Why an ask stands where it does, as data. Each kind states a fact about the position."""

from typing import Literal

from msgspec import Struct

from blooddraw.coach.odds import Odds
from blooddraw.engine import Ask
from blooddraw.engine.cards import SET_SIZE

Kind = Literal[
    # The target surely has the set, and this is how the player can tell.
    "asked",
    "collected",
    "showed",
    "counted",
    # The target surely has none.
    "quiet-draw",
    "draw",
    "hopeless",
    # Another ask is sure to work, but would tell the table about a set and not finish it.
    "sure-can-wait",
    # The table knows already that the player holds this set.
    "no-secret",
    # The player holds three.
    "one-away",
    # The target had none, and has drawn `count` cards since.
    "drawn-since",
    # No ask has a better chance.
    "likeliest",
    # A likelier ask would tell the table about a set of which the player holds more.
    "guards-more",
    # The player holds two.
    "pair",
    # `count` cards of the set have not been seen.
    "unseen",
]


class Reason(Struct, frozen=True):
    kind: Kind
    count: int = 0
    #: The ask is sure to work and to finish the set.
    completes: bool = False


def surely_completes(odds: Odds, ask: Ask, chances: dict[Ask, float]) -> bool:
    if chances[ask] < 1:
        return False
    memory = odds.reading
    held = len(memory.view.held(ask.wanted))
    if held + max(memory.known[ask.target][ask.wanted], 1) == SET_SIZE:
        return True
    rivals = (other for other in chances if other.wanted == ask.wanted and other != ask)
    return not memory.view.pile_size and not any(chances[other] for other in rivals)


def explain(odds: Odds, ask: Ask, chances: dict[Ask, float], best: bool) -> Reason:
    """`chances` holds every legal ask. Only the `best` ask is defended against the others."""
    memory, view = odds.reading, odds.reading.view
    if chances[ask] == 1:
        completes = surely_completes(odds, ask, chances)
        if memory.will_succeed(ask):
            return Reason(memory.clue[ask.target][ask.wanted], completes=completes)
        return Reason("counted", completes=completes)

    def secret(name: str) -> bool:
        return not memory.known[view.turn][name]

    if chances[ask] == 0:
        if not view.pile_size:
            return Reason("hopeless")
        return Reason("draw" if secret(ask.wanted) else "quiet-draw")
    held = len(view.held(ask.wanted))
    likeliest = max(chances, key=chances.__getitem__)
    sure = [other for other, chance in chances.items() if chance == 1]
    if best and sure and all(secret(o.wanted) and o.wanted != ask.wanted for o in sure):
        return Reason("sure-can-wait")
    if held == SET_SIZE - 1:
        return Reason("one-away")
    if chances[ask] == chances[likeliest] > min(chances.values()):
        return Reason("likeliest")
    if not secret(ask.wanted):
        return Reason("no-secret")
    likelier = chances[likeliest] > chances[ask]
    if best and likelier and secret(likeliest.wanted) and len(view.held(likeliest.wanted)) > held:
        return Reason("guards-more")
    if drawn := memory.drawn_since[ask.target].get(ask.wanted):
        return Reason("drawn-since", drawn)
    return Reason("pair") if held == 2 else Reason("unseen", odds.unplaced[ask.wanted])
