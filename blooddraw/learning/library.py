"""The content in use: the built-in YAML, read only as each part is first needed."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
import yaml

from blooddraw.learning.reference import Fact, Source, Term

if TYPE_CHECKING:
    from blooddraw.learning.lessons import Lesson, Question

T = TypeVar("T")

_PACKAGE = Path(__file__).parent.parent
BUILT_IN = _PACKAGE / "content" if (_PACKAGE / "content").is_dir() else _PACKAGE.parent / "content"


class Library:
    def __init__(self, pack: Path | None = None) -> None:
        self.pack = pack
        self._words: dict[str, dict[str, Any]] = {}

    @cached_property
    def sources(self) -> dict[str, Source]:
        return self._entries("sources", Source)

    @cached_property
    def facts(self) -> dict[str, Fact]:
        return self._entries("facts", Fact)

    @cached_property
    def glossary(self) -> dict[str, Term]:
        return self._entries("glossary", Term)

    @cached_property
    def lessons(self) -> dict[str, Lesson]:
        from blooddraw.learning.lessons import Lesson

        return self._entries("lessons", Lesson)

    @cached_property
    def questions(self) -> dict[str, Question]:
        from blooddraw.learning.lessons import Question

        return self._entries("questions", Question)

    def words(self, section: str) -> dict[str, Any]:
        if section not in self._words:
            self._words[section] = self._read(BUILT_IN / "words" / f"{section}.yaml")
        return self._words[section]

    def take_problems(self) -> list[str]:
        """Problems met in the teacher's pack since the last call, each as one line."""
        return []

    def _entries(self, folder: str, kind: type[T]) -> dict[str, T]:
        return {
            key: msgspec.convert(value, kind)
            for path in sorted((BUILT_IN / folder).glob("*.yaml"))
            for key, value in self._read(path).items()
        }

    def _read(self, path: Path) -> dict[str, Any]:
        entries: dict[str, Any] = yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
        entries.pop("version")
        return entries


_current = Library()


def library() -> Library:
    return _current


def use_pack(folder: Path | None) -> None:
    global _current
    _current = Library(folder)
