"""How long the table lingers over each thing that happens."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress

from blooddraw.storage.settings import Pace

_STRETCH: dict[Pace, float] = {"slow": 1.6, "normal": 1.0, "fast": 0.4, "instant": 0.0}


class Pacer:
    def __init__(self, pace: Callable[[], Pace], watched: Callable[[], bool]) -> None:
        """`watched` says whether the table is in sight. While it is not, the game waits."""
        self._pace = pace
        self._watched = watched
        self._skipping = asyncio.Event()
        #: Set while the table has fallen behind its host.
        self.hurried = False

    @property
    def stretch(self) -> float:
        return 0 if self.hurried or self._skipping.is_set() else _STRETCH[self._pace()]

    def skip(self) -> None:
        self._skipping.set()

    def stop_skipping(self) -> None:
        self._skipping.clear()

    async def pause(self, seconds: float) -> None:
        if self.stretch:
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(self._skipping.wait(), seconds * self.stretch)
        await self.until_watched()

    async def until_watched(self) -> None:
        while not self._watched():
            await asyncio.sleep(0.1)
