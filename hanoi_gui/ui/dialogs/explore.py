"""A full search from one position: its progress, and then what it found."""

from functools import partial
from importlib import import_module
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QListWidget,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from hanoi_gui.core.job import Job, Progress
from hanoi_gui.core.language import excerpt, number, rounded, tr
from hanoi_gui.core.move import Position
from hanoi_gui.core.puzzle import Puzzle
from hanoi_gui.core.survey import Survey
from hanoi_gui.ui.models.task import Task, stop_tasks
from hanoi_gui.ui.widgets import announce, label, push_button

_BAR_STEPS = 1000


class ExploreDialog(QDialog):
    """The search begins as the dialog is made, and stops when it is closed."""

    position_chosen = Signal(str)  # one of the farthest, to be played to

    def __init__(
        self, parent: QWidget, puzzle: Puzzle[Any], position: Position, memory: int
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Explore"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        heading = tr(
            "{puzzle}: distances from {position}", puzzle=puzzle.title(), position=excerpt(position)
        )
        self._status = label(tr("Searching…"), wrap=True)
        self._bar = QProgressBar(maximum=0, textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self._play = push_button(tr("Set as Goal"), self._choose)
        self._close = push_button(tr("Cancel"), self.reject)

        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(self._play)
        buttons.addWidget(self._close)
        self._play.hide()
        self._body = QVBoxLayout()
        self._body.addWidget(self._status)
        self._body.addWidget(self._bar)
        layout = QVBoxLayout(self)
        layout.addWidget(label(heading, bold=True, wrap=True))
        layout.addLayout(self._body, stretch=1)
        layout.addLayout(buttons)
        self.setMinimumWidth(480)

        task = Task(self, partial(_explore, puzzle, position), memory)
        task.progressed.connect(self._show_progress)
        task.succeeded.connect(self._show_survey)
        task.failed.connect(self._show_refusal)
        task.start()

    def done(self, result: int) -> None:
        stop_tasks(self)
        super().done(result)

    def _show_progress(self, progress: Progress) -> None:
        self._status.setText(progress.text)
        self._bar.setMaximum(0 if progress.fraction is None else _BAR_STEPS)
        self._bar.setValue(round((progress.fraction or 0) * _BAR_STEPS))

    def _show_refusal(self, error: Exception) -> None:
        self._finish(str(error))
        self._body.addWidget(label(str(error), tone="bad", wrap=True))

    def _show_survey(self, survey: Survey) -> None:
        from hanoi_gui.drawing.layers_plot import LayersPlot

        self._finish(tr("The search is finished."))
        plot = LayersPlot()
        plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        plot.show_layers(survey.layers)
        below = QHBoxLayout()
        below.setSpacing(24)
        below.addLayout(_facts(survey))
        below.addLayout(self._farthest_list(survey), stretch=1)
        self._body.addWidget(plot, stretch=1)
        self._body.addLayout(below)
        self._play.show()
        self._play.setDefault(True)
        self.setTabOrder(self._farthest, self._play)
        self.setTabOrder(self._play, self._close)
        self._farthest.setFocus()
        self._grow()

    def _farthest_list(self, survey: Survey) -> QVBoxLayout:
        shown, count = len(survey.farthest), survey.layers[-1]
        title = (
            tr("Farthest positions: {count}", count=count)
            if shown == count
            else tr("Farthest positions: {shown} of {count}", shown=shown, count=count)
        )
        self._farthest = QListWidget()
        self._farthest.setAccessibleName(title)
        self._farthest.setFixedHeight(5 * self.fontMetrics().lineSpacing())
        self._farthest.addItems(list(survey.farthest))
        self._farthest.setCurrentRow(0)
        self._farthest.itemDoubleClicked.connect(self._play.click)
        column = QVBoxLayout()
        column.setSpacing(4)
        column.addWidget(label(title, tone="muted"))
        column.addWidget(self._farthest)
        column.addStretch()
        return column

    def _finish(self, outcome: str) -> None:
        self._status.hide()
        self._bar.hide()
        self._close.setText(tr("Close"))
        announce(self, outcome)

    def _grow(self) -> None:
        """Make room for the results around the same centre, without leaving the screen."""
        room, frame = self.screen().availableGeometry(), self.geometry()
        centre = frame.center()
        frame.setWidth(max(frame.width(), 680))
        frame.setHeight(max(frame.height(), 500))
        frame.moveCenter(centre)
        frame.moveLeft(max(room.left(), min(frame.left(), room.right() - frame.width())))
        frame.moveTop(max(room.top() + 30, min(frame.top(), room.bottom() - frame.height())))
        self.setGeometry(frame)

    def _choose(self) -> None:
        self.position_chosen.emit(self._farthest.currentItem().text())


def _explore(puzzle: Puzzle[Any], position: Position, job: Job) -> Survey:
    survey = puzzle.explore(position, job)
    # Importing pyqtgraph takes long enough to stall the window's own thread.
    import_module("hanoi_gui.drawing.layers_plot")
    return survey


def _facts(survey: Survey) -> QFormLayout:
    facts = {
        tr("Positions"): number(survey.positions),
        tr("Radius"): number(survey.radius),
        tr("Mean distance"): number(rounded(survey.mean, 2)),
        tr("God’s number"): _gods_number(survey),
    }
    form = QFormLayout()
    form.setHorizontalSpacing(12)
    form.setVerticalSpacing(6)
    for name, value in facts.items():
        form.addRow(label(name, tone="muted"), label(value))
    return form


def _gods_number(survey: Survey) -> str:
    match survey.gods_number_basis:
        case "theorem":
            return tr("{moves} (by a theorem)", moves=survey.gods_number)
        case "search":
            return tr("{moves} (by a search)", moves=survey.gods_number)
        case "literature":
            return tr("{moves} (as published)", moves=survey.gods_number)
    return tr("at least {moves}", moves=survey.radius)
