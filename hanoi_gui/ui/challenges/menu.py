"""Fills the Challenges menu. The rest of this package is loaded when it is first needed."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from hanoi_gui.core.language import tr

if TYPE_CHECKING:
    from hanoi_gui.ui.challenges.scores import Scores
    from hanoi_gui.ui.challenges.sitting import Sitting
    from hanoi_gui.ui.window import MainWindow


class Challenges(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._menu = window, window.commands.menus["challenges"]
        self.actions: dict[str, QAction] = {}
        self._add("atDistance", tr("Start at a &Distance…"), self._ask_for_distance)
        self._add("ladder", tr("&Ladder…"), lambda: self.scores.show_ladder())
        self._add("bests", tr("Personal &Bests…"), lambda: self.scores.show_bests())
        self._menu.addSeparator()
        self._add("problemSet", tr("Run a &Problem Set…"), self._ask_for_set)
        self._add("skipProblem", tr("&Skip This Problem"), lambda: self.sitting.skip())
        self._add("endSet", tr("&End the Set…"), lambda: self.sitting.ask_to_end())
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

    def _add(self, name: str, text: str, slot: Callable[[], object]) -> None:
        action = self.actions[name] = self._menu.addAction(text)
        action.setObjectName(name)
        action.triggered.connect(lambda: slot())

    def _show_running(self, running: bool) -> None:
        self._running = running
        for name, action in self.actions.items():
            action.setEnabled(running == (name in ("skipProblem", "endSet")))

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
