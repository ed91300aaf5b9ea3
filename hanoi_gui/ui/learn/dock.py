"""The dock of a teaching view, which keeps it up to date only while it can be seen."""

from __future__ import annotations

import time
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QDockWidget

from hanoi_gui.ui.models.playback import Playback

if TYPE_CHECKING:
    from hanoi_gui.ui.learn.view import LearnView
    from hanoi_gui.ui.window import MainWindow

_MILLISECONDS_IN_AUTOPLAY = 25


class Pacer(QObject):
    """Refreshes one view in each turn of the event loop, so that many never hold it up."""

    def __init__(self, parent: QObject, playback: Playback) -> None:
        super().__init__(parent)
        self._playback = playback
        self._waiting: list[LearnDock] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._serve)

    def ask(self, dock: LearnDock) -> None:
        if dock not in self._waiting:
            self._waiting.append(dock)
        if not self._timer.isActive():
            self._timer.start(0)

    def _serve(self) -> None:
        if not self._waiting:
            return
        dock = self._waiting.pop(0)
        self._timer.start(_MILLISECONDS_IN_AUTOPLAY if self._playback.playing else 0)
        if dock.in_sight:
            dock.view.refresh()


class LearnDock(QDockWidget):
    def __init__(self, window: MainWindow, name: str, title: str, pacer: Pacer) -> None:
        super().__init__(title, window)
        self.setObjectName(f"{name}Dock")
        self.name, self._window, self._pacer = name, window, pacer
        self.in_sight = False  # a dock behind another's tab is "visible" to Qt all the same
        self.shown_at = 0.0
        self.visibilityChanged.connect(self._follow)

    @cached_property
    def view(self) -> LearnView:
        view: LearnView = import_module(f"hanoi_gui.ui.learn.{self.name}").View(self._window)
        view.setObjectName(f"{self.name}View")
        view.setAccessibleName(self.windowTitle())
        view.restyled.connect(self._ask)
        self.setWidget(view)
        view.show()
        return view

    def _follow(self, in_sight: bool) -> None:
        if in_sight == self.in_sight:
            return
        self.in_sight = in_sight
        self.view.set_in_sight(in_sight)
        if in_sight:
            self.shown_at = time.monotonic()
            self._window.model.updated.connect(self._ask)
            self.view.refresh()
        else:
            self._window.model.updated.disconnect(self._ask)

    def _ask(self) -> None:
        self._pacer.ask(self)
