"""Three Steps: the cards in the dock, and the brackets on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QSignalBlocker, QSizeF

from hanoi_gui.core.language import tr
from hanoi_gui.drawing.diagrams.diagram import Diagram, Look
from hanoi_gui.drawing.diagrams.steps import StepsDiagram
from hanoi_gui.teaching.scope import NotApplicableError, hanoi_of
from hanoi_gui.teaching.steps import Split, split_of
from hanoi_gui.ui.learn.bracket import Overlay
from hanoi_gui.ui.learn.view import DiagramView
from hanoi_gui.ui.puzzles.hanoi.stage import Stage

if TYPE_CHECKING:
    from hanoi_gui.ui.window import MainWindow


class View(DiagramView):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._overlay: Overlay | None = None
        self._cards: StepsDiagram | None = None
        self._drawn: object = None
        self.level = self.add_level_box(tr("Level"))
        self.level.setToolTip(tr("Each step is three steps in its turn."))
        self.level.valueChanged.connect(self.refresh)
        self.level.valueChanged.connect(self._mark_board)

    def diagram(self, look: Look, room: QSizeF) -> Diagram:
        puzzle = hanoi_of(self.model.problem)
        with QSignalBlocker(self.level):
            self.level.setMaximum(max(puzzle.discs - 1, 1))
        # The cards stay the same for a whole step, and their three boards are slow to paint.
        drawn = puzzle, self._split(), look, room
        if not self._cards or drawn != self._drawn:
            self._cards, self._drawn = StepsDiagram(*drawn), drawn
        return self._cards

    def choose(self, point: QPointF) -> None:
        cards = self.canvas.diagram
        if isinstance(cards, StepsDiagram) and (step := cards.step_at(point)):
            self.go_to(step.result, step.left)

    def set_in_sight(self, in_sight: bool) -> None:
        # The brackets keep pace with the discs, however seldom the cards are drawn.
        if in_sight:
            self.model.updated.connect(self._mark_board)
            self._mark_board()
        else:
            self.model.updated.disconnect(self._mark_board)
            self._clear_board()

    def _split(self) -> Split:
        return split_of(self.model.problem, self.model.position, self.level.value())

    def _mark_board(self) -> None:
        stage = self.main_window.board.board_scene
        if self._overlay and self._overlay.stage is not stage:
            self._clear_board()
        try:
            self.require_unrecorded()
            split = self._split()
        except NotApplicableError:
            return
        assert isinstance(stage, Stage)
        if not self._overlay:
            self._overlay = Overlay(stage)
            stage.arranged.connect(self._mark_board)
        self._overlay.show_split(split, self.model.position, self.look._replace(theme=stage.theme))

    def _clear_board(self) -> None:
        if self._overlay:
            self._overlay.stage.arranged.disconnect(self._mark_board)
            self._overlay.remove()
            self._overlay = None
