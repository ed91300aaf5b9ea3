"""The Learn menu. Nothing else of the teaching views is loaded until one is asked for."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QTabBar

from hanoi_gui.ui.learn.dock import LearnDock, Pacer

if TYPE_CHECKING:
    from hanoi_gui.ui.learn.exports import Exports
    from hanoi_gui.ui.learn.presentation import Presentation
    from hanoi_gui.ui.window import MainWindow

_SHARE_OF_WINDOW = 0.46
# Each is a module here with a class `View`, and has a command such as "learnSteps".
_VIEWS = {
    name: f"learn{name.title()}"
    for name in ("steps", "stack", "tree", "counter", "graph", "growth")
}


class Learn(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._pacer = Pacer(self, window.playback)
        self.docks: dict[str, LearnDock] = {}
        self._unplaced: set[str] = set()  # a presentation has no other dock to be a tab beside
        window.commands.bind(
            **{command: partial(self.open, name) for name, command in _VIEWS.items()},
            present=lambda: self.presentation.toggle(),
            exportBoard=lambda: self.exports.board(),
            exportView=self._export_view,
            exportAnimation=lambda: self.exports.animation(),
        )
        # The window restores its layout next, and these docks with it.
        for name in window.preferences.get("learn", "").split():
            if name in _VIEWS:
                self._dock(name)
        self._unplaced.clear()
        self._update_actions()

    @property
    def current(self) -> LearnDock | None:
        """Of the views in sight, the one that came into it last."""
        shown = [dock for dock in self.docks.values() if dock.in_sight]
        return max(shown, key=lambda dock: dock.shown_at, default=None)

    def open(self, name: str) -> LearnDock:
        window, first = self._window, self.current is None
        dock = self._dock(name)
        if name in self._unplaced and not window.presenting:
            self._place(dock)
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

    def _export_view(self) -> None:
        if self.current:
            self.exports.view(self.current.view)

    def _dock(self, name: str) -> LearnDock:
        if name in self.docks:
            return self.docks[name]
        window = self._window
        title = window.commands[_VIEWS[name]].text()
        dock = self.docks[name] = LearnDock(window, name, title, self._pacer)
        dock.visibilityChanged.connect(self._update_actions)
        dock.visibilityChanged.connect(self._keep_tabs_readable)
        if not window.restoreDockWidget(dock):
            window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
            self._unplaced.add(name)
        return dock

    def _place(self, dock: LearnDock) -> None:
        """A new view is a tab beside the others, or beside the log, so the board keeps its room."""
        self._unplaced.remove(dock.name)
        neighbours = [self.current, *self.docks.values(), self._window.log_dock]
        docked = (d for d in neighbours if d and not d.isHidden() and not d.isFloating())
        if neighbour := next((other for other in docked if other is not dock), None):
            self._window.tabifyDockWidget(neighbour, dock)

    def _update_actions(self) -> None:
        self._window.commands.enable(exportView=self.current)

    def _keep_tabs_readable(self) -> None:
        """Qt would cut seven titles down to a letter each; let them scroll instead."""
        only_docks = Qt.FindChildOption.FindDirectChildrenOnly
        for tabs in self._window.findChildren(QTabBar, options=only_docks):
            tabs.setElideMode(Qt.TextElideMode.ElideNone)
            tabs.setUsesScrollButtons(True)

    def remember(self) -> None:
        """Which views are open: the window's layout can only restore docks that exist."""
        names = [name for name, dock in self.docks.items() if not dock.isHidden()]
        self._window.preferences.set("learn", " ".join(names))
