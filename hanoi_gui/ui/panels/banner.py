"""A notice above the board. Unlike a dialog, it never stops play."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout

from hanoi_gui.core.language import tr
from hanoi_gui.ui.widgets import announce, label, push_button, set_tone, tool_button

Offer = tuple[str, Callable[[], object]]  # a button's text, and what it does


class Notice(NamedTuple):
    tone: Literal["plain", "good", "warning", "bad"]
    title: str
    text: str = ""
    offers: Sequence[Offer] = ()


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.notice: Notice | None = None
        self.buttons: list[QPushButton] = []
        self.close_action = QAction(tr("Dismiss"), self)
        self.close_action.triggered.connect(self.dismiss)
        self._title, self._text = label(bold=True, wrap=True), label(wrap=True)
        self._offers = QHBoxLayout()
        self._offers.setSpacing(6)
        self._offers.addStretch()
        words = QVBoxLayout()
        words.setSpacing(3)
        words.addWidget(self._title)
        words.addWidget(self._text)
        words.addLayout(self._offers)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(12, 8, 4, 8)
        layout.addLayout(words, 1)
        layout.addWidget(tool_button(self.close_action), 0, Qt.AlignmentFlag.AlignTop)
        self.hide()

    def post(self, notice: Notice) -> None:
        self.dismiss()
        self.notice = notice
        self._title.setText(notice.title)
        self._text.setText(notice.text)
        self._text.setVisible(bool(notice.text))
        for place, (text, on_click) in enumerate(notice.offers):
            button = push_button(text, on_click)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._offers.insertWidget(place, button)
            self.buttons.append(button)
        set_tone(self, notice.tone)
        self.setAccessibleName(notice.title)
        self.show()
        announce(self, f"{notice.title} {notice.text}")

    def dismiss(self) -> None:
        self.notice = None
        self.hide()
        while self.buttons:
            button = self.buttons.pop()
            button.hide()
            button.deleteLater()
