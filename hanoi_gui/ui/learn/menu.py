"""Fills the Learn menu. Nothing else of the teaching views is loaded until one is asked for."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTabBar

from hanoi_gui.core.language import tr
from hanoi_gui.ui.learn.dock import LearnDock, Pacer

if TYPE_CHECKING:
    from hanoi_gui.ui.learn.exports import Exports
    from hanoi_gui.ui.learn.presentation import Presentation
    from hanoi_gui.ui.window import MainWindow

_SHARE_OF_WINDOW = 0.46


def _titles() -> dict[str, str]:
    """Each name is that of a module here, which has a class `View`."""
    return {
        "steps": tr("Three Steps"),
        "stack": tr("Call Stack"),
        "tree": tr("Paper Method"),
        "counter": tr("Binary Counter"),
        "graph": tr("State Graph"),
        "growth": tr("Growth"),
    }


class Learn(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._menu = window, window.commands.menus["learn"]
        self._pacer = Pacer(self, window.playback)
        self.docks: dict[str, LearnDock] = {}
        self.actions: dict[str, QAction] = {}
        for digit, (name, title) in enumerate(_titles().items(), 1):
            self._add(f"learn{name.title()}", title, partial(self.open, name), f"Ctrl+{digit}")
        self._menu.addSeparator()
        self._add("present", tr("&Presentation"), lambda: self.presentation.toggle(), "F5")
        self._menu.addSeparator()
        exports = [
            self._add("exportBoard", tr("Export the &Board as a Picture…"), self._export_board),
            self._add("exportView", tr("Export the &View as a Picture…"), self._export_view),
            self._add("exportAnimation", tr("Export an Ani&mation…"), self._export_animation),
        ]
        in_file = window.commands.menus["file"].actions()
        after_export = in_file[in_file.index(window.commands["export"]) + 1]
        window.commands.menus["file"].insertActions(after_export, exports)
        # The window restores its layout next, and these docks with it.
        for name in window.preferences.get("learn", "").split():
            if name in _titles():
                self._dock(name)
        self._update_actions()
        window.closing.connect(self._remember)

    @property
    def current(self) -> LearnDock | None:
        """Of the views in sight, the one that came into it last."""
        shown = [dock for dock in self.docks.values() if dock.in_sight]
        return max(shown, key=lambda dock: dock.shown_at, default=None)

    def open(self, name: str) -> LearnDock:
        window, first = self._window, self.current is None
        dock = self._dock(name)
        dock.show()
        dock.raise_()
        if window.presenting:
            self.presentation.show_only(dock)
        elif first and not dock.isFloating():
            width = max(dock.width(), round(window.width() * _SHARE_OF_WINDOW))
            window.resizeDocks([dock], [width], Qt.Orientation.Horizontal)
        return dock

    @cached_property
    def presentation(self) -> Presentation:
        from hanoi_gui.ui.learn.presentation import Presentation

        return Presentation(self, self._window)

    @cached_property
    def exports(self) -> Exports:
        from hanoi_gui.ui.learn.exports import Exports

        return Exports(self._window)

    def _export_board(self) -> None:
        self.exports.board()

    def _export_view(self) -> None:
        if self.current:
            self.exports.view(self.current.view)

    def _export_animation(self) -> None:
        self.exports.animation()

    def _add(self, name: str, text: str, slot: Callable[[], object], keys: str = "") -> QAction:
        action = self.actions[name] = self._menu.addAction(text)
        action.setObjectName(name)
        action.setShortcut(keys)
        action.triggered.connect(lambda: slot())
        self._window.addAction(action)  # so that its key works while the menu bar is hidden
        return action

    def _dock(self, name: str) -> LearnDock:
        if name in self.docks:
            return self.docks[name]
        window = self._window
        # A new view is a tab beside the others, or beside the log, so the board keeps its room.
        neighbours = [self.current, *self.docks.values(), window.log_dock]
        docked = (d for d in neighbours if d and not d.isHidden() and not d.isFloating())
        neighbour = next(docked, None)
        dock = self.docks[name] = LearnDock(window, name, _titles()[name], self._pacer)
        dock.visibilityChanged.connect(self._update_actions)
        dock.visibilityChanged.connect(self._keep_tabs_readable)
        if not window.restoreDockWidget(dock):
            window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
            if neighbour:
                window.tabifyDockWidget(neighbour, dock)
        return dock

    def _update_actions(self) -> None:
        self.actions["exportView"].setEnabled(self.current is not None)

    def _keep_tabs_readable(self) -> None:
        """Qt would cut seven titles down to a letter each; let them scroll instead."""
        only_docks = Qt.FindChildOption.FindDirectChildrenOnly
        for tabs in self._window.findChildren(QTabBar, options=only_docks):
            tabs.setElideMode(Qt.TextElideMode.ElideNone)
            tabs.setUsesScrollButtons(True)

    def _remember(self) -> None:
        names = [name for name, dock in self.docks.items() if not dock.isHidden()]
        self._window.preferences.set("learn", " ".join(names))
