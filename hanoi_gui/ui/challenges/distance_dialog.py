"""Asks for a random position exactly so many moves from the goal."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QComboBox

from hanoi_gui.core.errors import InputError
from hanoi_gui.core.job import Job, Progress
from hanoi_gui.core.language import number, tr
from hanoi_gui.core.puzzle import Problem, whole_number
from hanoi_gui.puzzles.catalog import make_problem
from hanoi_gui.puzzles.hanoi.puzzle import Hanoi
from hanoi_gui.puzzles.hanoi.rules import Rules
from hanoi_gui.puzzles.hanoi.wording import rules_name
from hanoi_gui.ui.dialogs.prompt import Prompt
from hanoi_gui.ui.models.task import Task
from hanoi_gui.ui.numbers import read_number
from hanoi_gui.ui.puzzles.hanoi.scene import MOST_DISCS, MOST_PEGS
from hanoi_gui.ui.widgets import announce, named, set_tone

if TYPE_CHECKING:
    from PySide6.QtWidgets import QLineEdit

    from hanoi_gui.ui.window import MainWindow

_FIRST_DISTANCE = 7
_USUAL = Hanoi(discs=5)


class DistanceDialog(Prompt):
    def __init__(self, window: MainWindow) -> None:
        explanation = tr("You get a random position exactly that many moves from the goal.")
        super().__init__(window, tr("Start at a Distance"), explanation)
        self._window = window
        self._search: Task | None = None
        shown = window.model.puzzle if isinstance(window.model.puzzle, Hanoi) else _USUAL
        last = window.preferences.get("distance", number(_FIRST_DISTANCE))
        self.distance = self.add_field(tr("Moves"), last)
        self.discs = self.add_field(tr("Discs"), number(shown.discs))
        self.pegs = self.add_field(tr("Pegs"), number(shown.pegs))
        self.rules = named(QComboBox(), tr("Rules"))
        self.rules.addItems([rules_name(rules) for rules in Rules])
        self.rules.setCurrentIndex(list(Rules).index(shown.rules))
        self.fields.addRow(tr("Rules"), self.rules)
        self.message.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.distance.selectAll()

    def accept(self) -> None:
        """The dialog stays until the search has an answer, and Cancel stops it."""
        if self._search:
            self._search.cancel()
            self._search = None
        try:
            problem, distance = self._problem(), self._distance()
        except InputError as error:
            self._refuse(error)
            return

        def draw(job: Job) -> Problem[Any]:
            start = problem.puzzle.start_at_distance(problem.goals, distance, Random(), job)
            return Problem(problem.puzzle, start, problem.goals)

        self._window.preferences.set("distance", self.distance.text())
        self._search = task = Task(self, draw, self._window.model.memory)
        task.progressed.connect(self._show_progress)
        task.succeeded.connect(self._pose)
        task.failed.connect(self._refuse)
        self._show_progress(Progress(tr("Searching…")))
        task.start()
        task.deliver_if_quick()

    def _problem(self) -> Problem[Any]:
        """The goal on the board is kept as long as the puzzle is."""
        problem = make_problem(
            discs=_count(self.discs, tr("The number of discs"), 1, MOST_DISCS),
            pegs=_count(self.pegs, tr("The number of pegs"), 3, MOST_PEGS),
            rules=list(Rules)[self.rules.currentIndex()],
        )
        current = self._window.model.problem
        return current if current.puzzle == problem.puzzle else problem

    def _distance(self) -> int:
        distance = read_number(self.distance.text())
        if distance is None or distance < 1:
            raise InputError(tr("The number of moves must be a whole number from 1 up."))
        return distance

    def _show_progress(self, progress: Progress) -> None:
        self.message.setText(progress.text)
        set_tone(self.message, "muted")

    def _refuse(self, error: Exception) -> None:
        self._search = None
        self.message.setText(str(error))
        set_tone(self.message, "bad")
        announce(self.message, str(error))

    def _pose(self, problem: Problem[Any]) -> None:
        self.done(self.DialogCode.Accepted)
        self._window.begin(problem)


def _count(field: QLineEdit, what: str, lowest: int, highest: int) -> int:
    value = read_number(field.text())
    return whole_number(field.text() if value is None else value, what, lowest, highest)
