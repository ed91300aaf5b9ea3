"""Everything that was played on one problem, with undo and redo across restarts."""

from typing import Any

from hanoi_gui.core.attempt import Attempt, Segment
from hanoi_gui.core.move import Position
from hanoi_gui.core.puzzle import Problem


class History:
    """A restart begins a new attempt and keeps the old one, which is what lets it be undone."""

    def __init__(self, problem: Problem[Any]) -> None:
        self.problem = problem
        self.attempts = [Attempt(problem.start)]
        self.current = 0  # the place in `attempts` of the one on the board
        self.helped = False  # whether a hint, the coach or the solver had a part

    @property
    def attempt(self) -> Attempt:
        return self.attempts[self.current]

    @property
    def position(self) -> Position:
        return self.attempt.position_at(self.attempt.cursor)

    @property
    def can_undo(self) -> bool:
        return self.attempt.cursor > 0 or self.current > 0

    @property
    def can_redo(self) -> bool:
        return self.attempt.cursor < self.attempt.length or self.current + 1 < len(self.attempts)

    def add(self, segment: Segment, *, same_run: bool = False) -> None:
        """Play a segment. With `same_run`, one undo takes it back together with the last one."""
        self.cut()
        if not (same_run and self.attempt.lengthen(segment.plan)):
            self.attempt.add(segment)

    def cut(self) -> None:
        """Forget all that could be redone."""
        self.attempt.cut()
        del self.attempts[self.current + 1 :]

    def restart(self) -> None:
        self.cut()
        self.attempts.append(Attempt(self.problem.start))
        self.current += 1

    def undo(self) -> None:
        if self.attempt.cursor > 0:
            self.attempt.undo()
        elif self.current > 0:
            self.current -= 1

    def redo(self) -> None:
        if self.attempt.cursor < self.attempt.length:
            self.attempt.redo()
        elif self.can_redo:
            self.current += 1

    def copy(self) -> "History":
        """A snapshot that another thread can read while play goes on."""
        twin = History(self.problem)
        twin.attempts = [attempt.copy() for attempt in self.attempts]
        twin.current, twin.helped = self.current, self.helped
        return twin
