"""Skills, the mistakes that have names, and mastery, which counts only unaided first tries."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Literal, get_args

from msgspec import Struct, structs

Skill = Literal[
    "blood",
    "abo",
    "rh",
    "typing",
    "matching",
    "reasons",
    "donation",
    "pregnancy",
    "plasma",
    "inheritance",
    "world",
]
Mistake = Literal[
    "identical-only",
    "direction-reversed",
    "antigen-antibody-swapped",
    "o-negative-takes-all",
    "born-with-anti-d",
    "clumping-means-absent",
    "plasma-like-red-cells",
    "dominant-means-common",
]
Level = Literal["new", "learning", "close", "mastered"]

SKILLS: tuple[Skill, ...] = get_args(Skill)
CORE_SKILLS = SKILLS[: SKILLS.index("donation") + 1]
MISTAKES: tuple[Mistake, ...] = get_args(Mistake)

#: Mastery looks at this many of the latest tries, so that early slips are forgiven.
RECENT_TRIES = 5
MASTERED = 4


class Attempt(Struct, frozen=True):
    """A first try at a question, or at a decision in a game."""

    skill: Skill
    correct: bool
    aided: bool = False
    mistake: Mistake | None = None


class Mastery(Struct, frozen=True, omit_defaults=True):
    """One student's standing in one skill. All but `aided` count unaided tries only."""

    tries: int = 0
    right: int = 0
    recent: tuple[bool, ...] = ()
    aided: int = 0
    mistakes: dict[Mistake, int] = {}

    @property
    def level(self) -> Level:
        if not self.tries:
            return "new"
        if sum(self.recent) >= MASTERED:
            return "mastered"
        return "close" if sum(self.recent) == MASTERED - 1 else "learning"

    def after(self, attempt: Attempt) -> Mastery:
        if attempt.aided:
            return structs.replace(self, aided=self.aided + 1)
        mistakes = dict(self.mistakes)
        if attempt.mistake:
            mistakes[attempt.mistake] = mistakes.get(attempt.mistake, 0) + 1
        recent = (*self.recent, attempt.correct)[-RECENT_TRIES:]
        return Mastery(self.tries + 1, self.right + attempt.correct, recent, self.aided, mistakes)


def tally(
    attempts: Iterable[Attempt], before: Mapping[Skill, Mastery] | None = None
) -> dict[Skill, Mastery]:
    """Mastery by skill after these attempts, oldest first."""
    mastery = dict(before or {})
    for attempt in attempts:
        mastery[attempt.skill] = mastery.get(attempt.skill, Mastery()).after(attempt)
    return mastery


def weakest_first(mastery: Mapping[Skill, Mastery], skills: Iterable[Skill]) -> list[Skill]:
    """Skills with recent misses come before untried ones, and mastered ones come last."""

    def strength(skill: Skill) -> tuple[float, int]:
        standing = mastery.get(skill, Mastery())
        # An imagined hit and miss put an untried skill in the middle.
        return (sum(standing.recent) + 1) / (len(standing.recent) + 2), standing.tries

    return sorted(skills, key=strength)
