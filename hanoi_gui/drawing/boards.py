"""A picture of any puzzle's position."""

from importlib import import_module
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi_gui.core.move import NO_NAMES, Names, Position
from hanoi_gui.core.puzzle import Puzzle
from hanoi_gui.drawing.theme import Theme


def paint_board(
    painter: QPainter,
    rect: QRectF,
    puzzle: Puzzle[Any],
    position: Position,
    theme: Theme,
    names: Names = NO_NAMES,
) -> None:
    """Paint into `rect`, of any size, with no background. Each kind has its own module here."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    kind = import_module(f"hanoi_gui.drawing.{puzzle.kind}")
    kind.paint_board(painter, rect, puzzle, position, theme, names)
    painter.restore()
