"""The small interface between a front end and a table, wherever the game is really held."""

from __future__ import annotations

from typing import Protocol

from msgspec import Struct

from blooddraw.engine import Deliver, Event, GameRecord, Move, View
from blooddraw.storage.settings import Level, Seat

__all__ = ["Level", "Seat", "Table", "TableInfo", "Update"]


class TableInfo(Struct, frozen=True, kw_only=True):
    seats: tuple[Seat, ...]
    #: Several people share this screen, so a curtain must hide each hand from the others.
    shared_screen: bool = False
    hints_allowed: bool = True
    #: Clinic shows each patient as typing-test results in place of a type.
    typing_tests: bool = False
    #: Orders the facts that finished sets bring. It says nothing about the deal.
    facts_seed: int = 0


class Update(Struct, frozen=True):
    """What has happened since the last update, as `view.seat` saw it, and the position after."""

    events: tuple[Event, ...]
    view: View
    #: The events are old ones, met on resuming or reconnecting: log them without acting them out.
    catching_up: bool = False
    seconds_left: float | None = None
    #: Set when the table has changed, as when a latecomer takes a bot's seat.
    info: TableInfo | None = None


class Table(Protocol):
    @property
    def info(self) -> TableInfo: ...

    @property
    def backlog(self) -> int:
        """How many updates are waiting. A front end that has fallen behind should hurry."""

    async def next_update(self) -> Update:
        """Wait for the next update. The first holds the whole game so far."""

    async def play(self, move: Move, *, helped: bool = False) -> None:
        """Raises `IllegalMove`. What the move did arrives as an update."""

    async def solve(self, number: int, delivery: Deliver, *, helped: bool = False) -> None:
        """Count a private try at the game's delivery `number` (from 0) towards mastery."""

    async def record(self) -> GameRecord | None:
        """The whole game, once it is over and its hands may be shown. Until then, None."""
