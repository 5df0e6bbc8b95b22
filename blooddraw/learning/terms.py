"""Finding glossary terms in running text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from blooddraw.learning.library import Library, library
from blooddraw.learning.reference import Term

_WORD = re.compile(r"\w+(?:[-']\w+)*")


class Mention(NamedTuple):
    start: int
    end: int
    term: Term


def find_terms(text: str) -> Iterator[Mention]:
    """Whole words and phrases, in any case. The longest phrase wins."""
    phrases, longest = _phrases(library())
    words = list(_WORD.finditer(text))
    at = 0
    while at < len(words):
        for last in range(min(at + longest, len(words)) - 1, at - 1, -1):
            start, end = words[at].start(), words[last].end()
            if term := phrases.get(text[start:end].casefold()):
                yield Mention(start, end, term)
                at = last
                break
        at += 1


@lru_cache(maxsize=1)
def _phrases(content: Library) -> tuple[dict[str, Term], int]:
    phrases = {
        spelling.casefold().strip("!?. "): term
        for term in content.glossary.values()
        for spelling in (term.name, *term.also)
    }
    return phrases, max((len(_WORD.findall(phrase)) for phrase in phrases), default=1)
