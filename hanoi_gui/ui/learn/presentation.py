"""Presentation mode: the board beside one view, full screen, stepped with a clicker."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QDockWidget, QWidget

from hanoi_gui.core.language import tr
from hanoi_gui.teaching.scope import NotApplicableError
from hanoi_gui.teaching.steps import split_of
from hanoi_gui.ui.learn.dock import LearnDock

if TYPE_CHECKING:
    from hanoi_gui.ui.learn.menu import Learn
    from hanoi_gui.ui.window import MainWindow

_SHARE_OF_SCREEN = 0.52


class Presentation(QObject):
    def __init__(self, learn: Learn, window: MainWindow) -> None:
        super().__init__(window)
        self._learn, self._window = learn, window
        self._layout = QByteArray()
        self._dock: LearnDock | None = None
        self._no_title = QWidget(window)
        self._no_title.hide()
        self._keys = [
            self._key(Qt.Key.Key_PageDown, self._step),
            self._key(Qt.Key.Key_PageUp, self._step_back),
            self._key(Qt.Key.Key_Escape, self._leave),
        ]

    def toggle(self) -> None:
        if self._window.presenting:
            self._leave()
            return
        window, current = self._window, self._learn.current
        self._layout = window.saveState()
        window.set_presenting(True)
        window.installEventFilter(self)
        for key in self._keys:
            key.setEnabled(True)
        self._learn.open(current.name if current else self._first_view())
        window.say(tr("Page Down and Page Up step, Ctrl+1 to Ctrl+6 choose a view, Esc leaves."))

    def show_only(self, dock: LearnDock) -> None:
        self._restore_title()
        self._dock = dock
        for other in self._window.findChildren(QDockWidget):
            other.setVisible(other is dock)
        dock.setFloating(False)
        dock.setTitleBarWidget(self._no_title)
        self._share_screen()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._share_screen()
        elif event.type() == QEvent.Type.Close:
            self._leave()  # so that the layout from before is the one that is remembered
        return False

    def _step(self) -> None:
        if self._dock:
            self._dock.view.step()

    def _step_back(self) -> None:
        if self._dock:
            self._dock.view.step_back()

    def _first_view(self) -> str:
        """Three Steps or, for a puzzle that has none, the one view that serves them all."""
        try:
            split_of(self._window.model.problem, self._window.model.position)
        except NotApplicableError:
            return "graph"
        return "steps"

    def _leave(self) -> None:
        window = self._window
        window.removeEventFilter(self)
        for key in self._keys:
            key.setEnabled(False)
        self._restore_title()
        if self._dock:
            self._dock.hide()
        self._dock = None
        window.set_presenting(False)
        window.restoreState(self._layout)
        window.say("", aloud=False)

    def _restore_title(self) -> None:
        if self._dock:
            self._dock.setTitleBarWidget(None)  # type: ignore[arg-type]

    def _share_screen(self) -> None:
        if self._dock:
            width = round(self._window.width() * _SHARE_OF_SCREEN)
            self._window.resizeDocks([self._dock], [width], Qt.Orientation.Horizontal)

    def _key(self, key: Qt.Key, slot: Callable[[], object]) -> QShortcut:
        shortcut = QShortcut(key, self._window)
        shortcut.activated.connect(slot)
        return shortcut
