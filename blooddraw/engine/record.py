"""The game record: enough to replay a game exactly, with no seed."""

from msgspec import Struct

from blooddraw.engine.clinic import Ward
from blooddraw.engine.moves import Ask, Deliver
from blooddraw.engine.rules import Rules

RECORD_VERSION = 1


class TimeCalled(Struct, frozen=True, tag="time"):
    """Stands among the moves at the point where a time limit ran out."""


class GameRecord(Struct, frozen=True, kw_only=True):
    version: int = RECORD_VERSION
    rules: Rules
    players: int
    dealer: int
    #: Each round of the draw for dealer, as (seat, card) pairs.
    dealer_draw: tuple[tuple[tuple[int, str], ...], ...]
    #: Top card first.
    deck: tuple[str, ...]
    wards: tuple[Ward, ...]
    moves: tuple[Ask | Deliver | TimeCalled, ...]
