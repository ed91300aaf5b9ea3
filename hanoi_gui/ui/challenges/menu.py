"""The Challenges menu. The rest of this package is loaded when it is first needed."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

if TYPE_CHECKING:
    from hanoi_gui.ui.challenges.scores import Scores
    from hanoi_gui.ui.challenges.sitting import Sitting
    from hanoi_gui.ui.window import MainWindow


class Challenges(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        window.commands.bind(
            atDistance=self._ask_for_distance,
            ladder=lambda: self.scores.show_ladder(),
            bests=lambda: self.scores.show_bests(),
            problemSet=self._ask_for_set,
            skipProblem=lambda: self.sitting.skip(),
            endSet=lambda: self.sitting.ask_to_end(),
        )
        self._show_running(False)
        window.model.played.connect(self._played)
        # Connected before anybody saves the game, which must be the user's own again by then.
        window.closing.connect(self._close)

    @cached_property
    def scores(self) -> Scores:
        from hanoi_gui.ui.challenges.scores import Scores

        return Scores(self._window)

    @cached_property
    def sitting(self) -> Sitting:
        from hanoi_gui.ui.challenges.sitting import Sitting

        sitting = Sitting(self._window)
        sitting.toggled.connect(self._show_running)
        return sitting

    def _show_running(self, running: bool) -> None:
        self._running = running
        commands = self._window.commands
        commands.enable(skipProblem=running, endSet=running)
        commands.enable(
            **dict.fromkeys(("atDistance", "ladder", "bests", "problemSet"), not running)
        )

    def _played(self) -> None:
        if self._window.model.solved and not self._window.model.unaided:
            self.scores.take_finish()

    def _ask_for_distance(self) -> None:
        from hanoi_gui.ui.challenges.distance_dialog import DistanceDialog

        self._window.present(DistanceDialog(self._window))

    def _ask_for_set(self) -> None:
        from hanoi_gui.ui.challenges.set_dialog import SetDialog

        dialog = SetDialog(self._window, self._window.preferences)
        dialog.prepared.connect(self.sitting.begin)
        self._window.present(dialog)

    def _close(self) -> None:
        if self._running:
            self.sitting.close()
