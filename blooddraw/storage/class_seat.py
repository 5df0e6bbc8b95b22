"""Who last joined a class from this computer, so that they can return after a crash."""

from __future__ import annotations

import hashlib
import platform
import time

from msgspec import Struct

from blooddraw.storage.store import Store

SEAT_VERSION = 1
SEAT_SECONDS = 12 * 60 * 60


class ClassSeat(Struct, frozen=True, kw_only=True):
    version: int = SEAT_VERSION
    address: str
    token: str
    name: str
    joined_at: float


def seat_file() -> str:
    # A whole lab may share one home folder.
    machine = hashlib.sha256(platform.node().encode(errors="replace")).hexdigest()[:12]
    return f"seats/{machine}.json"


def recent_seat(store: Store) -> ClassSeat | None:
    seat = store.read(seat_file(), ClassSeat, SEAT_VERSION)
    return seat if seat and time.time() - seat.joined_at < SEAT_SECONDS else None


def keep_seat(store: Store, address: str, token: str, name: str) -> None:
    seat = ClassSeat(address=address, token=token, name=name, joined_at=time.time())
    store.write(seat_file(), seat)


def forget_seat(store: Store, token: str) -> None:
    """Unless another student has joined from this computer since."""
    seat = recent_seat(store)
    if seat and seat.token == token:
        store.delete(seat_file())
