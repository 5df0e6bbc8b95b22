"""Why an ask stands where it does, as data. Each kind states a fact about the position."""

from typing import Literal

from msgspec import Struct

from blooddraw.coach.odds import Odds
from blooddraw.engine import Ask, View
from blooddraw.engine.cards import SET_SIZE

Kind = Literal[
    # The target surely has the set, and this is how the player can tell.
    "asked",
    "collected",
    "showed",
    "no-pile",
    "counted",
    # The target surely has none, and a miss would draw a card, or would not.
    "draw",
    "hopeless",
    # An ask for the `other` set is sure to work, but would tell the table what the player holds.
    "sure-can-wait",
    # An ask for the `other` set is sure to work, but not sure to finish it.
    "sure-wont-finish",
    # `rival` surely has the same set, though perhaps not all the rest of it.
    "rival-has-some",
    # `rival` is likelier to have the same set, and still ranks lower.
    "rival-likelier",
    # The table knows already that the player holds this set.
    "no-secret",
    # The player holds three.
    "one-away",
    # The target had none, and has drawn `count` cards since.
    "drawn-since",
    # No ask has a better chance.
    "likeliest",
    # The player holds two.
    "pair",
    # `count` cards of the set have not been seen.
    "unseen",
]


#: A likelier player for the same set is worth a word when the gap is at least this.
_NOTICEABLE = 0.03


class Reason(Struct, frozen=True):
    kind: Kind
    count: int = 0
    other: str = ""
    rival: int | None = None
    #: The ask is sure to work and to finish the set.
    completes: bool = False


def surely_completes(odds: Odds, ask: Ask, chances: dict[Ask, float]) -> bool:
    memory = odds.reading
    placed = len(memory.view.held(ask.wanted)) + max(memory.known[ask.target][ask.wanted], 1)
    return chances[ask] == 1 and (placed == SET_SIZE or _only_place(memory.view, ask, chances))


def explain(odds: Odds, ask: Ask, chances: dict[Ask, float], best: bool) -> Reason:
    """`chances` holds every legal ask. Only the `best` ask is defended against the others."""
    memory, view = odds.reading, odds.reading.view
    if chances[ask] == 0:
        return Reason("draw" if view.pile_size else "hopeless")
    if chances[ask] < 1:
        return _explain_guess(odds, ask, chances, best)
    kind: Kind = "counted"
    if memory.will_succeed(ask):
        kind = memory.clue[ask.target][ask.wanted]
    elif _only_place(view, ask, chances):
        kind = "no-pile"
    return Reason(kind, completes=surely_completes(odds, ask, chances))


def _explain_guess(odds: Odds, ask: Ask, chances: dict[Ask, float], best: bool) -> Reason:
    memory, view = odds.reading, odds.reading.view
    told, held = memory.known[view.turn], len(view.held(ask.wanted))
    sure = [other.wanted for other, chance in chances.items() if chance == 1]
    rival = max((other for other in chances if other.wanted == ask.wanted), key=chances.__getitem__)
    if best and chances[rival] == 1:
        return Reason("rival-has-some", rival=rival.target)
    if best and chances[rival] >= chances[ask] + _NOTICEABLE:
        return Reason("rival-likelier", rival=rival.target)
    if best and sure:
        secrets = [name for name in sure if not told[name]]
        kind: Kind = "sure-can-wait" if secrets else "sure-wont-finish"
        return Reason(kind, other=(secrets or sure)[0])
    if held == SET_SIZE - 1:
        return Reason("one-away")
    if chances[ask] == max(chances.values()) > min(chances.values()):
        return Reason("likeliest")
    if told[ask.wanted]:
        return Reason("no-secret")
    if drawn := memory.drawn_since[ask.target].get(ask.wanted):
        return Reason("drawn-since", drawn)
    return Reason("pair") if held == 2 else Reason("unseen", odds.unplaced[ask.wanted])


def _only_place(view: View, ask: Ask, chances: dict[Ask, float]) -> bool:
    """Whether the rest of the set can be nowhere but with the target."""
    rivals = (other for other in chances if other.wanted == ask.wanted and other != ask)
    return not view.pile_size and not any(chances[other] for other in rivals)
