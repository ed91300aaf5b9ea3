"""Fills the Challenges menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

if TYPE_CHECKING:
    from hanoi_gui.ui.window import MainWindow


class Challenges(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._menu = window.commands.menus["challenges"]
