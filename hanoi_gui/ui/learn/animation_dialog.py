"""Saves a range of the timeline as an animated GIF, in the background."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QProgressBar,
    QWidget,
)

from hanoi_gui.core.errors import InputError
from hanoi_gui.core.files import cannot_write
from hanoi_gui.core.job import Job, Progress
from hanoi_gui.core.language import number, tr
from hanoi_gui.core.plan import Plan
from hanoi_gui.drawing.animation import MOST_MOVES, require_short, save_animation
from hanoi_gui.drawing.diagrams.board import BoardDiagram
from hanoi_gui.drawing.diagrams.diagram import Look
from hanoi_gui.drawing.pictures import Picture, picture_of, room_below_caption
from hanoi_gui.drawing.theme import theme_of
from hanoi_gui.ui.dialogs.prompt import Prompt, number_in
from hanoi_gui.ui.learn.save_dialog import save_dialog
from hanoi_gui.ui.models.board import BoardModel
from hanoi_gui.ui.models.task import Task
from hanoi_gui.ui.widgets import complain, named

_SIZE = QSize(720, 480)
_EM = 17


class AnimationDialog(Prompt):
    """Closing it cancels the work, and leaves the file as it was."""

    saved = Signal(object)  # a Path

    def __init__(self, parent: QWidget, model: BoardModel) -> None:
        about = tr("A GIF of the timeline, with at most {limit} moves.", limit=MOST_MOVES)
        super().__init__(parent, tr("Export an Animation"), about)
        self.setObjectName("animationDialog")
        self._model, self._path = model, Path()
        # All of a short game; of a long one, what comes next.
        before = max(0, min(model.cursor, model.length - MOST_MOVES))
        last = min(before + MOST_MOVES, model.length)
        self.first = self.add_field(tr("First move"), number(before + 1))
        self.last = self.add_field(tr("Last move"), number(last))
        self.progress = named(QProgressBar(), tr("Progress"))
        self.fields.addRow(self.progress)
        self.progress.hide()

    def accept(self) -> None:
        try:
            self._ask_where(self._range())
        except InputError as error:
            self._fail(error)

    def _range(self) -> range:
        """The indexes of the frames; or `InputError`."""
        length = self._model.length
        if not length:
            raise InputError(tr("There are no moves on the timeline."))
        first = number_in(self.first, 1, length)
        indexes = range(first - 1, number_in(self.last, first, length) + 1)
        require_short(indexes)
        return indexes

    def _ask_where(self, indexes: range) -> None:
        dialog = save_dialog(self, [".gif"], partial(self._begin, indexes))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.open()

    def _begin(self, indexes: range, path: Path) -> None:
        model, self._path = self._model, path
        start, stop, played = indexes[0], indexes[-1], model.attempt.length
        plans = [plan for _, plan, _ in model.attempt.between(start, stop)]
        if model.pending and stop > played:
            plans.append(model.pending.between(max(start - played, 0), stop - played))
        look = Look(theme_of(self.palette()), _EM, model.names)
        task = Task(self, partial(_animate, plans, indexes, look, path))
        task.progressed.connect(self._show_progress)
        task.succeeded.connect(self._finish)
        task.failed.connect(self._fail)
        self._set_busy(True)
        task.start()

    def _set_busy(self, busy: bool) -> None:
        self.message.setVisible(not busy)
        self.progress.setVisible(busy)
        buttons = self.findChild(QDialogButtonBox)
        assert buttons
        for widget in (self.first, self.last, buttons.button(QDialogButtonBox.StandardButton.Ok)):
            widget.setEnabled(not busy)

    def _show_progress(self, progress: Progress) -> None:
        self.progress.setValue(round((progress.fraction or 0) * 100))

    def _finish(self) -> None:
        self.saved.emit(self._path)
        self.done(QDialog.DialogCode.Accepted)

    def _fail(self, error: Exception) -> None:
        self._set_busy(False)
        cause = cannot_write(self._path, error) if isinstance(error, OSError) else str(error)
        complain(self.message, cause)


def _animate(plans: Sequence[Plan[Any]], indexes: range, look: Look, path: Path, job: Job) -> None:
    puzzle, room = plans[0].puzzle, room_below_caption(_SIZE, look)
    plan = Plan.of_moves(puzzle, plans[0].start, chain(*plans))

    def picture_at(index: int) -> Picture:
        made = index - indexes[0]
        last = (index, plan.move_at(made)) if made else None
        board = BoardDiagram(puzzle, plan.position_at(made), last, look, room)
        return picture_of(board, look, _SIZE)

    save_animation(picture_at, indexes, path, job)
