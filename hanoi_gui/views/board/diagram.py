"""The board of any puzzle, as a diagram."""

from typing import Any

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from hanoi_gui.core.language import tr
from hanoi_gui.core.move import Move, Position
from hanoi_gui.core.puzzle import Puzzle
from hanoi_gui.views.diagram import BoardPainter, Diagram, Look


class BoardDiagram(Diagram):
    def __init__(
        self,
        paint: BoardPainter,
        puzzle: Puzzle[Any],
        position: Position,
        last: tuple[int, Move] | None,
        look: Look,
        room: QSizeF,
    ) -> None:
        """`last` is the move that led to the position, after its number."""
        self._puzzle, self._position, self._look, self.size = puzzle, position, look, room
        self._paint = paint
        self.caption = (
            tr("Move {number}: {move}", number=last[0], move=puzzle.describe(last[1], look.names))
            if last
            else puzzle.title()
        )

    def paint(self, painter: QPainter, exposed: QRectF) -> None:
        rect, look = QRectF(0, 0, self.size.width(), self.size.height()), self._look
        self._paint(painter, rect, self._puzzle, self._position, look.theme, look.names)
