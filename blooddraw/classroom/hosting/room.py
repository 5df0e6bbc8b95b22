"""A running class, and the teacher's powers over it. No message from a client reaches those."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from contextlib import ExitStack

from msgspec.structs import replace

from blooddraw.classroom import protocol as p
from blooddraw.classroom.hosting.course import Course
from blooddraw.classroom.hosting.games import Games
from blooddraw.classroom.hosting.journal import Journal
from blooddraw.classroom.hosting.ledger import Ledger, Line
from blooddraw.classroom.hosting.limits import Pacing
from blooddraw.classroom.hosting.register import Register
from blooddraw.classroom.hosting.state import ClassState, Stage, Student, TableState, results_of
from blooddraw.classroom.hosting.studies import Studies
from blooddraw.classroom.results import ClassResult
from blooddraw.learning.plans import Activity
from blooddraw.learning.progress import Mistake

TICK_SECONDS = 0.1
#: After a crash, a game's clock is behind by at most this much.
CLOCK_SAVING_SECONDS = 5


class Room:
    def __init__(
        self,
        state: ClassState,
        journal: Journal,
        students: Iterable[Student] = (),
        tables: Iterable[TableState] = (),
        pacing: Pacing | None = None,
    ) -> None:
        self.state = state
        self.ledger = Ledger(state, students, journal)
        self.register = Register(self.ledger)
        self.studies = Studies(self.ledger)
        self.games = Games(self.ledger, tables, pacing or Pacing())
        self.course = Course(self.ledger, self.studies, self.games)
        #: The mistake whose example the projector shows.
        self.projected: Mistake | None = None
        #: Let go of when the room closes.
        self.held = ExitStack()
        for student in self.ledger.students.values():
            if not self.studies.mend(student):
                self.course.begin_again(student)

    @property
    def code(self) -> str:
        return self.state.code

    @property
    def students(self) -> list[Student]:
        return list(self.ledger.students.values())

    def knows(self, token: str) -> bool:
        return self.register.with_token(token) is not None

    def door(self) -> p.Door:
        return self.register.door()

    def results(self) -> ClassResult:
        return results_of(self.state, self.students)

    async def run(self) -> None:
        """Keep the tables moving, until cancelled."""
        saved_at = self.ledger.clock
        while True:
            await asyncio.sleep(TICK_SECONDS)
            await self.tick()
            if self.ledger.clock > saved_at + CLOCK_SAVING_SECONDS:
                saved_at = self.ledger.clock
                if any(map(self.ledger.is_connected, self.ledger.students)):
                    self.ledger.save_class()

    async def tick(self) -> None:
        await self.games.keep_moving()

    async def close(self) -> None:
        await self.ledger.journal.close()
        self.held.close()

    # Students coming and going.

    def connect(self, student: Student, line: Line) -> None:
        self.ledger.dismiss(student.number, "opened-elsewhere")
        presence = self.ledger.presence[student.number]
        presence.line, presence.active_at, presence.seat_wanted = line, self.ledger.clock, False
        self.course.bring_along(student)
        if table := self.games.table_of(student):
            table.welcome_back(student)

    def disconnect(self, student: Student, line: Line) -> None:
        presence = self.ledger.presence[student.number]
        if presence.line is line:
            presence.line, presence.left_at = None, self.ledger.clock

    def sign_out(self, student: Student, why: p.Why = "signed-out") -> None:
        """A name with no work behind it is freed, since it may have been picked by mistake."""
        self.ledger.dismiss(student.number, why)
        student.token_digest = ""
        if student.has_work:
            self.ledger.save(student)
        else:
            self.games.unseat(student)
            self.ledger.forget(student)

    def now(self, student: Student) -> p.Now:
        table = self.games.table_of(student)
        return p.Now(
            student.name,
            self.state.plan.title,
            self.state.region,
            student.assignment,
            self.state.paused,
            self.course.wishes(student),
            covered=table is not None and table.seat_of(student) in table.covered,
            can_review=table is not None and self.games.can_review(table),
        )

    # The teacher's powers.

    def advance(self) -> None:
        self.go_to(self.state.stage.position + 1)

    def go_to(self, position: int) -> None:
        """Start the plan's activity at `position`. Past the last one, the plan is over."""
        self.pause(False)
        self.course.lead_class_to(self.course.stage_at(position))

    def start(self, activity: Activity) -> None:
        """Start an activity outside the plan, which then goes on from where it was."""
        self.pause(False)
        self.course.lead_class_to(self.course.stage_at(self.state.stage.position, activity))

    def leave_to_own_pace(self) -> None:
        """Until the teacher next starts something, each student goes through the plan alone."""
        self.state.self_paced, self.state.locked = True, False
        self.state.stage = Stage()
        self.pause(False)

    def change_plan(self, position: int, activity: Activity) -> None:
        activities = list(self.state.plan.activities)
        activities[position] = activity
        self.state.plan = replace(self.state.plan, activities=tuple(activities))
        self.ledger.save_class()

    def pause(self, paused: bool) -> None:
        # Reading the clock brings it up to this moment, before it stops or starts.
        self.state.clock = self.ledger.clock
        self.state.paused = paused
        if not paused:
            self.projected = None
        self.ledger.save_class()
        for number in self.ledger.students:
            self.ledger.wake(number)

    def project(self, mistake: Mistake) -> None:
        """Pause every screen, and show an example on the projector until the pause ends."""
        self.pause(True)
        self.projected = mistake

    def lock(self, locked: bool) -> None:
        self.state.locked = locked
        self.ledger.save_class()

    def call_time(self) -> None:
        """End every game with the scores as they stand."""
        ended = self.state.stage = replace(self.state.stage, deadline=self.ledger.clock)
        self.ledger.save_class()
        for student in self.students:
            if student.stage.key == ended.key:
                student.stage = ended
                self.ledger.save(student)
        self.games.call_time()

    def rename(self, student: Student, name: str) -> None:
        """Raises `TurnedAway`."""
        self.register.rename(student, name)
        if table := self.games.table_of(student):
            table.seats_changed()

    def remove(self, student: Student) -> None:
        """Their answers stay in the results, and their seat can be given back."""
        self.games.unseat(student)
        student.removed, student.given_back = True, False
        self.ledger.assign(student, p.Waiting("", "ahead"))
        self.sign_out(student, "removed")

    def give_back(self, student: Student) -> None:
        """Let the next sign-in with this name go on where the student left off."""
        self.ledger.dismiss(student.number, "signed-out")
        self.ledger.presence[student.number].seat_wanted = False
        student.token_digest, student.given_back, student.removed = "", True, False
        self.ledger.save(student)

    def end(self) -> None:
        self.state.ended = True
        self.ledger.save_class()
        for number in self.ledger.students:
            self.ledger.dismiss(number, "class-ended")
