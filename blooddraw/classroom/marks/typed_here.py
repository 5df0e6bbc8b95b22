"""Result codes that were typed on the marks screen, kept so that none is typed twice."""

from __future__ import annotations

from collections.abc import Callable

from msgspec import Struct

from blooddraw.storage.store import Store

VERSION = 1


class _Typed(Struct, frozen=True):
    version: int = VERSION
    lines: tuple[str, ...] = ()


def typed_here(store: Store, lesson: str) -> list[str]:
    return list((store.read(_file_of(lesson), _Typed, VERSION) or _Typed()).lines)


def change_typed(store: Store, lesson: str, change: Callable[[list[str]], list[str]]) -> None:
    with store.locked():
        store.write(_file_of(lesson), _Typed(lines=tuple(change(typed_here(store, lesson)))))


def _file_of(lesson: str) -> str:
    return f"typed-codes/{lesson}.json"
