"""Asks for a random position exactly so many moves from the goal."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QComboBox

from hanoi_gui.core.errors import InputError
from hanoi_gui.core.job import Job, Progress
from hanoi_gui.core.language import number, tr
from hanoi_gui.core.puzzle import Problem
from hanoi_gui.puzzles.catalog import make_problem
from hanoi_gui.puzzles.hanoi.puzzle import Hanoi
from hanoi_gui.puzzles.hanoi.rules import Rules
from hanoi_gui.puzzles.hanoi.wording import rules_name
from hanoi_gui.ui.dialogs.prompt import Prompt, number_in
from hanoi_gui.ui.models.errand import Errand
from hanoi_gui.ui.numbers import read_number
from hanoi_gui.ui.puzzles.hanoi.scene import MOST_DISCS, MOST_PEGS
from hanoi_gui.ui.widgets import complain, named, set_tone

if TYPE_CHECKING:
    from hanoi_gui.ui.window import MainWindow

_FIRST_DISTANCE = 7
_USUAL = Hanoi(discs=5)


class DistanceDialog(Prompt):
    def __init__(self, window: MainWindow) -> None:
        explanation = tr("You get a random position exactly that many moves from the goal.")
        super().__init__(window, tr("Start at a Distance"), explanation)
        self._window = window
        self._search = Errand(self)
        self._search.progressed.connect(self._show_progress)
        self._search.failed.connect(self._refuse)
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
        self._search.cancel()
        try:
            problem, distance = self._problem(), self._distance()
        except InputError as error:
            self._refuse(error)
            return

        def draw(job: Job) -> Problem[Any]:
            start = problem.puzzle.start_at_distance(problem.goals, distance, Random(), job)
            return Problem(problem.puzzle, start, problem.goals)

        self._window.preferences.set("distance", self.distance.text())
        self._search.run(draw, self._pose, self._window.model.memory)

    def _problem(self) -> Problem[Any]:
        """The goal on the board is kept as long as the puzzle is."""
        problem = make_problem(
            discs=number_in(self.discs, 1, MOST_DISCS),
            pegs=number_in(self.pegs, 3, MOST_PEGS),
            rules=list(Rules)[self.rules.currentIndex()],
        )
        current = self._window.model.problem
        return current if current.puzzle == problem.puzzle else problem

    def _distance(self) -> int:
        distance = read_number(self.distance.text())
        if distance is None or distance < 1:
            raise InputError(tr("The number of moves must be a whole number from 1 up."))
        return distance

    def _show_progress(self, progress: Progress | None) -> None:
        if progress:
            self.message.setText(progress.text)
            set_tone(self.message, "muted")

    def _refuse(self, error: Exception) -> None:
        complain(self.message, str(error))

    def _pose(self, problem: Problem[Any]) -> None:
        self.done(self.DialogCode.Accepted)
        self._window.begin(problem)
