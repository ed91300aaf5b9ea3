"""The Challenges menu. Each of its parts is loaded when it is first needed."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QBoxLayout, QWidget

from hanoi_gui.catalog import DEFAULT_KIND, kind_of
from hanoi_gui.models.board_model import BoardModel
from hanoi_gui.models.help_policy import HelpPolicy
from hanoi_gui.models.messages import Notice
from hanoi_gui.models.preferences import Preferences
from hanoi_gui.models.solutions import Solutions
from hanoi_gui.ui.dialogs.opener import DialogOpener

if TYPE_CHECKING:
    from hanoi_gui.ui.challenges.scores import Scores
    from hanoi_gui.ui.challenges.set_runner import SetRunner


class Challenges(QObject):
    def __init__(
        self,
        parent: QObject,
        board: BoardModel,
        solutions: Solutions,
        policy: HelpPolicy,
        dialogs: DialogOpener,
        preferences: Preferences,
        board_view: QWidget,
        above_board: QBoxLayout,
    ) -> None:
        super().__init__(parent)
        self._board, self._solutions, self._policy = board, solutions, policy
        self._dialogs, self._preferences = dialogs, preferences
        self._board_view, self._above_board = board_view, above_board
        board.played.connect(self._played)

    @cached_property
    def scores(self) -> Scores:
        from hanoi_gui.ui.challenges.scores import Scores

        return Scores(self._board, self._policy, self._dialogs, self._board_view.setFocus)

    @cached_property
    def set_runner(self) -> SetRunner:
        from hanoi_gui.ui.challenges.set_runner import SetRunner

        models = self._board, self._solutions, self._policy
        return SetRunner(self, *models, self._dialogs, self._board_view, self._above_board)

    def reward(self) -> Notice | None:
        return self.scores.reward()

    def ask_for_distance(self) -> None:
        problem = self._board.problem
        prompt = kind_of(problem.puzzle).distance_prompt() or DEFAULT_KIND.distance_prompt()
        assert prompt
        dialog = prompt(self._dialogs.parent, problem, self._solutions.memory, self._preferences)
        dialog.posed.connect(self._board.begin)
        self._dialogs.show(dialog)

    def ask_for_set(self) -> None:
        from hanoi_gui.ui.challenges.set_dialog import SetDialog

        dialog = SetDialog(self._dialogs.parent, self._preferences)
        dialog.prepared.connect(self.set_runner.begin)
        self._dialogs.show(dialog)

    def end_set(self) -> None:
        """If one is running, so that the user's own game is back on the board."""
        if self._policy.in_exam:
            self.set_runner.end()

    def _played(self) -> None:
        if self._board.solved and not self._policy.in_exam:
            self.scores.take_finish()
