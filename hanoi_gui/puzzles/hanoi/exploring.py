"""A full breadth-first search from one position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hanoi_gui.core.job import Job
from hanoi_gui.core.move import Position
from hanoi_gui.core.survey import Survey

if TYPE_CHECKING:
    from hanoi_gui.puzzles.hanoi.puzzle import Hanoi


def explore(puzzle: Hanoi, start: Position, job: Job) -> Survey:
    raise NotImplementedError
