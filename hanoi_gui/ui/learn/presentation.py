"""Presentation mode: the board beside one view, full screen, stepped with a clicker."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from hanoi_gui.core.language import tr
from hanoi_gui.models.messages import Messages
from hanoi_gui.ui.layout import Layout
from hanoi_gui.ui.learn.menu import Learn


class Presentation(QObject):
    def __init__(
        self, learn: Learn, layout: Layout, messages: Messages, board_area: QWidget
    ) -> None:
        super().__init__(learn)
        self._learn, self._layout = learn, layout
        self._messages, self._board_area = messages, board_area
        self._keys = [
            QShortcut(Qt.Key.Key_PageDown, board_area, self._step),
            QShortcut(Qt.Key.Key_PageUp, board_area, self._step_back),
            QShortcut(Qt.Key.Key_Escape, board_area, self.toggle),
        ]
        layout.presenting_changed.connect(self._follow)

    def toggle(self) -> None:
        learn, current = self._learn, self._learn.current
        learn.remember()
        self._layout.set_presenting(not self._layout.presenting)
        if self._layout.presenting:
            learn.show(current.name if current else learn.first_topic())

    def _follow(self, presenting: bool) -> None:
        for key in self._keys:
            key.setEnabled(presenting)
        self._board_area.setFocus()
        keys = tr("Page Down and Page Up step, Ctrl+1 to Ctrl+6 choose a view, Esc leaves.")
        self._messages.say(keys if presenting else "", aloud=presenting)

    def _step(self) -> None:
        if dock := self._learn.current:
            dock.view.step()

    def _step_back(self) -> None:
        if dock := self._learn.current:
            dock.view.step_back()
