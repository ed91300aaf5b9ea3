"""Help that shows moves without making them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from hanoi_gui.core.job import Job
from hanoi_gui.core.move import Move, Position
from hanoi_gui.core.puzzle import Goals
from hanoi_gui.core.solution import Solution
from hanoi_gui.models.board_model import BoardModel
from hanoi_gui.models.help_policy import HelpPolicy
from hanoi_gui.models.solutions import Solutions


class Hints(QObject):
    given = Signal(object)  # a list of moves
    ways_counted = Signal(object)  # the Ways from the board

    def __init__(
        self, parent: QObject, board: BoardModel, solutions: Solutions, policy: HelpPolicy
    ) -> None:
        super().__init__(parent)
        self._board, self._solutions, self._policy = board, solutions, policy

    def show_next_move(self) -> None:
        self._board.take_over()
        if self._policy.allowed:
            self._solutions.with_way(self._give_first)

    def show_best_moves(self) -> None:
        """Every move that begins a shortest solution."""
        self._search(self._board.puzzle.best_moves, self._give)

    def count_ways(self) -> None:
        self._search(self._board.puzzle.count_ways, self.ways_counted.emit)

    def _search(
        self, search: Callable[[Position, Goals, Job], object], then: Callable[[Any], None]
    ) -> None:
        if self._policy.allowed:
            work = partial(search, self._board.position, self._board.problem.goals)
            self._solutions.work_here(work, then)

    def _give_first(self, way: Solution[Any]) -> None:
        if way.length:
            self._give([way.move_at(1)])

    def _give(self, moves: list[Move]) -> None:
        self._policy.note_use()
        self.given.emit(moves)
