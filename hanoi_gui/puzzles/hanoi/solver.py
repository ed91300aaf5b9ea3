"""Chooses the solver that fits a problem."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hanoi_gui.core.job import Job
from hanoi_gui.core.move import Position
from hanoi_gui.core.plan import Plan
from hanoi_gui.core.puzzle import Goals
from hanoi_gui.core.solution import Basis, Solution
from hanoi_gui.puzzles.hanoi import three_pegs
from hanoi_gui.puzzles.hanoi.rules import Move

if TYPE_CHECKING:
    from hanoi_gui.puzzles.hanoi.puzzle import Hanoi


def solve(puzzle: Hanoi, start: Position, goals: Goals, job: Job) -> Solution[Move]:
    if puzzle.pegs != 3:
        raise NotImplementedError
    ways = (three_pegs.shortest(puzzle.rules, start, goal) for goal in goals)
    best = min(ways, key=lambda block: block.length)
    return Solution.shortest(Plan.of_block(puzzle, start, best), Basis.THEOREM)
