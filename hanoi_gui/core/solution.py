"""A plan to the goal, together with what is known about how short it is."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic

from hanoi_gui.core.move import MoveT, Position
from hanoi_gui.core.plan import Plan


class Basis(StrEnum):
    """Why a solution is thought to be short."""

    THEOREM = "theorem"
    SEARCH = "search"
    PRESUMED = "presumed"  # believed optimal, without an accepted proof
    HEURISTIC = "heuristic"  # legal and short; a shorter one may well exist


@dataclass(frozen=True, eq=False, repr=False)
class Solution(Generic[MoveT]):
    """Moves to the goal. No solution is shorter than `lower_bound`."""

    plan: Plan[MoveT]
    basis: Basis
    lower_bound: int

    @classmethod
    def shortest(cls, plan: Plan[MoveT], basis: Basis) -> Solution[MoveT]:
        return cls(plan, basis, plan.length)

    @property
    def length(self) -> int:
        return self.plan.length

    @property
    def proven(self) -> bool:
        """Whether a theorem or a finished search shows that nothing is shorter."""
        return self.basis in (Basis.THEOREM, Basis.SEARCH)

    def move_at(self, number: int) -> MoveT:
        """The move with this number, counting from 1."""
        return self.plan.move_at(number)

    def position_at(self, index: int) -> Position:
        """The position after `index` moves."""
        return self.plan.position_at(index)

    def after(self, count: int) -> Solution[MoveT]:
        """What is left once `count` moves are played. The rest of a shortest way is shortest."""
        rest = self.plan.between(count, self.length)
        if not rest.length and not self.proven:
            return Solution.shortest(rest, Basis.THEOREM)
        return Solution(rest, self.basis, max(self.lower_bound - count, min(rest.length, 1)))

    def __iter__(self) -> Iterator[MoveT]:
        return iter(self.plan)

    def __repr__(self) -> str:
        return f"<Solution: {self.length} moves, {self.basis}>"
