"""A point in a game: all that a view needs to know."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hanoi_gui.core.move import Position
from hanoi_gui.core.plan import Plan
from hanoi_gui.core.puzzle import Problem


class Moment(NamedTuple):
    problem: Problem[Any]
    position: Position
    played: Sequence[Plan[Any]] = ()  # what led here, latest first
    ahead: Plan[Any] | None = None  # the shortest way on, if it is known

    @classmethod
    def along(cls, problem: Problem[Any], plan: Plan[Any], index: int) -> "Moment":
        """After `index` moves of a solution."""
        played, ahead = plan.between(0, index), plan.between(index, plan.length)
        return cls(problem, played.end, [played], ahead)
