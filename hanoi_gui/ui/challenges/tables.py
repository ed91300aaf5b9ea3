"""The ladder and the personal bests, each as a table of problems to play."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from hanoi_gui.catalog import fits
from hanoi_gui.challenges.bests import Bests, Score
from hanoi_gui.challenges.ladder import next_rung, rungs
from hanoi_gui.core.language import excerpt, number, tr
from hanoi_gui.core.numbers import clock_time
from hanoi_gui.core.puzzle import Problem
from hanoi_gui.views.prompt import dialog_buttons
from hanoi_gui.views.widgets import label, named

_LONGEST_POSITION = 16
_PADDING = QSize(24, 7)
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ProblemTable(QDialog):
    """The first `text_columns` are words, and the others numbers."""

    chosen = Signal(object)  # a Problem

    def __init__(
        self, parent: QWidget, title: str, columns: Sequence[str], text_columns: int
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._problems: list[Problem[Any]] = []
        self._numeric = range(text_columns, len(columns))
        self.message = label(tone="muted", wrap=True)
        self.table = named(QTreeWidget(), title)
        self.table.setRootIsDecorated(False)
        self.table.setUniformRowHeights(True)
        self.table.setAllColumnsShowFocus(True)
        self.table.setHeaderLabels(columns)
        self._align(self.table.headerItem())
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.header().setStretchLastSection(False)
        self.table.header().setSectionResizeMode(text_columns - 1, QHeaderView.ResizeMode.Stretch)
        self.table.itemDoubleClicked.connect(self.accept)
        buttons = dialog_buttons(self, tr("Close"))
        self.play = buttons.addButton(tr("Start Playing"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.play.setDefault(True)
        self.play.setEnabled(False)
        layout = QVBoxLayout(self)
        layout.addWidget(self.table, 1)
        layout.addWidget(self.message)
        layout.addWidget(buttons)
        self.resize(660, 520)

    def add(self, problem: Problem[Any], cells: Sequence[str], *, current: bool = False) -> None:
        item = QTreeWidgetItem(self.table, cells)
        self._align(item)
        metrics = self.fontMetrics()
        for column, text in enumerate(cells):
            item.setSizeHint(column, metrics.size(0, text) + _PADDING)
        if current or not self._problems:
            self.table.setCurrentItem(item)
        self._problems.append(problem)
        self.play.setEnabled(True)

    def accept(self) -> None:
        problem = self._problems[self.table.currentIndex().row()]
        super().accept()
        self.chosen.emit(problem)

    def _align(self, item: QTreeWidgetItem) -> None:
        for column in self._numeric:
            item.setTextAlignment(column, _RIGHT)


def ladder_table(parent: QWidget, bests: Bests) -> ProblemTable:
    columns = (tr("Rung"), tr("Puzzle"), tr("Best possible"), *_score_titles())
    dialog = ProblemTable(parent, tr("Ladder"), columns, text_columns=2)
    following = next_rung(bests)
    for rung in rungs():
        best = bests.get(rung.problem)
        mark = "" if not best else " ★" if best.moves == rung.shortest else " ✓"
        cells = (number(rung.number) + mark, rung.problem.puzzle.title(), number(rung.shortest))
        dialog.add(rung.problem, (*cells, *_score_cells(best)), current=rung == following)
    progress = tr(
        "Climbed: {climbed} of {rungs}. A star marks a rung solved in the fewest moves possible.",
        climbed=sum(rung.problem in bests for rung in rungs()),
        rungs=len(rungs()),
    )
    dialog.message.setText(progress + " " + tr("Games with help do not count."))
    return dialog


def bests_table(parent: QWidget, bests: Bests) -> ProblemTable:
    columns = (tr("Puzzle"), tr("Start"), tr("Goal"), *_score_titles())
    dialog = ProblemTable(parent, tr("Personal Bests"), columns, text_columns=3)
    for problem, best in reversed(bests.items()):
        if fits(problem):
            ends = (excerpt(e, _LONGEST_POSITION) for e in (problem.start, " ".join(problem.goals)))
            dialog.add(problem, (problem.puzzle.title(), *ends, *_score_cells(best)))
    how = tr("Every puzzle that you solve is listed here.")
    dialog.message.setText(how + " " + tr("Games with help do not count."))
    return dialog


def _score_titles() -> tuple[str, str]:
    return tr("Fewest moves"), tr("Fastest time")


def _score_cells(best: Score | None) -> tuple[str, str]:
    return (number(best.moves), clock_time(best.seconds)) if best else ("", "")
