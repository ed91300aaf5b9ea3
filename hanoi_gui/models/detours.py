"""Tells which hand moves are detours, once the distances before and after them are known."""

from collections import deque

from hanoi_gui.core.attempt import Segment
from hanoi_gui.core.solution import Solution
from hanoi_gui.models.solver_worker import Place, SolverWorker

_LONGEST_BACKLOG = 64  # each may cost a search


class DetourJudge:
    def __init__(self, solver: SolverWorker) -> None:
        self._solver = solver
        self._waiting: deque[tuple[Segment, Place, Place]] = deque(maxlen=_LONGEST_BACKLOG)

    def add(self, after: int, move: Segment) -> None:
        self._waiting.append((move, Place(after, move.plan.start), Place(after + 1, move.plan.end)))

    def places(self) -> list[Place]:
        """Where distances are still wanted."""
        return [place for _, *places in self._waiting for place in places]

    def judge(self) -> list[int]:
        """Mark the moves that are now proved to be detours, and return their numbers."""
        found = []
        for entry in list(self._waiting):
            move, origin, result = entry
            before, after = self._solver.answer(origin), self._solver.answer(result)
            if before is not None and after is not None:
                self._waiting.remove(entry)
            if isinstance(before, Solution) and isinstance(after, Solution):
                move.detour = after.lower_bound >= before.length
                if move.detour:
                    found.append(result.after)
        return found
