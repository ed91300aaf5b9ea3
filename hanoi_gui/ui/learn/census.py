"""Counts a problem's positions by their distance to the goal, in the background."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from hanoi_gui.core.errors import CancelledError, LimitError
from hanoi_gui.core.language import tr
from hanoi_gui.core.puzzle import Problem
from hanoi_gui.core.survey import Survey
from hanoi_gui.teaching.layered import survey_origin
from hanoi_gui.teaching.scope import NotApplicableError
from hanoi_gui.ui.models.errand import Errand

if TYPE_CHECKING:
    from hanoi_gui.ui.window import MainWindow


class Census(QObject):
    answered = Signal()

    def __init__(self, parent: QObject, window: MainWindow) -> None:
        super().__init__(parent)
        self._model, self._status = window.model, window.search_status
        self._asked: tuple[Problem[Any], int] | None = None
        self._answer: Survey | Exception | None = None
        self._counting = Errand(self)
        self._counting.progressed.connect(self._status.show_progress)
        self._counting.failed.connect(self._take)
        self._status.cancelled.connect(self._give_up)
        self._model.loaded.connect(self.rest)

    def survey(self) -> Survey:
        """Of the problem on the board; or `NotApplicableError`, which says why there is none."""
        problem, memory = self._model.problem, self._model.memory
        if self._asked != (problem, memory):
            self._asked, self._answer = (problem, memory), None
            work = partial(problem.puzzle.explore, survey_origin(problem))
            self._counting.run(work, self._take, memory)
        if isinstance(self._answer, Survey):
            return self._answer
        if isinstance(self._answer, LimitError):
            summary = tr("There are too many positions to draw or to count.")
            raise NotApplicableError(f"{summary} {self._answer}")
        raise NotApplicableError(str(self._answer or tr("Searching…")))

    def rest(self) -> None:
        """Stop counting. Only a finished count is kept."""
        if not isinstance(self._answer, Survey):
            self._asked = None
        self._counting.cancel()

    def _give_up(self) -> None:
        if self._asked and self._answer is None:
            self._counting.cancel()
            self._take(CancelledError(tr("The search was cancelled.")))

    def _take(self, answer: Survey | Exception) -> None:
        self._answer = answer
        self.answered.emit()
