"""The start and the goal side by side, for a form in which they are typed."""

from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from hanoi_gui.core.move import Position
from hanoi_gui.core.puzzle import Problem, Puzzle
from hanoi_gui.drawing.boards import paint_board
from hanoi_gui.drawing.theme import theme_of
from hanoi_gui.ui.widgets import label


class Preview(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._shown: tuple[Puzzle[Any], Position] | None = None
        self.setAccessibleName(name)
        self.setMinimumHeight(80)

    def show_position(self, puzzle: Puzzle[Any], position: Position) -> None:
        self._shown = puzzle, position
        self.setAccessibleDescription(puzzle.describe_position(position))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.backdrop)
            if self._shown:
                paint_board(painter, QRectF(self.rect()), *self._shown, theme)


class Previews(QGridLayout):
    """Each of the two fields under its accessible name and a picture of what it says."""

    def __init__(self, start: QWidget, goal: QWidget) -> None:
        super().__init__()
        self._pictures = [Preview(field.accessibleName()) for field in (start, goal)]
        for column, field in enumerate((start, goal)):
            self.addWidget(label(field.accessibleName(), bold=True), 0, column)
            self.addWidget(self._pictures[column], 1, column)
            self.addWidget(field, 2, column)
            self.setColumnStretch(column, 1)
        self.setRowStretch(1, 1)
        self.setHorizontalSpacing(14)

    def show_problem(self, problem: Problem[Any]) -> None:
        for picture, position in zip(self._pictures, (problem.start, *problem.goals), strict=False):
            picture.show_position(problem.puzzle, position)
