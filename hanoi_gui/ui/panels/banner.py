"""A notice above the board. Unlike a dialog, it never stops play."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout

from hanoi_gui.core.language import tr
from hanoi_gui.models.messages import Notice
from hanoi_gui.views.icons import icon
from hanoi_gui.views.widgets import announce, label, push_button, set_tone, tool_button

_GAP, _MARGINS_AND_CROSS = 6, 56


class Banner(QFrame):
    def __init__(self, dismiss: Callable[[], None]) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.buttons: list[QPushButton] = []
        self._close = QAction(tr("Dismiss"), self)
        self._close.triggered.connect(dismiss)
        self._title, self._text = label(bold=True, wrap=True), label(wrap=True)
        self._offers = QHBoxLayout()
        self._offers.setSpacing(_GAP)
        self._offers.addStretch()
        words = QVBoxLayout()
        words.setSpacing(3)
        words.addWidget(self._title)
        words.addWidget(self._text)
        words.addLayout(self._offers)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(12, 8, 4, 8)
        layout.addLayout(words, 1)
        layout.addWidget(tool_button(self._close), 0, Qt.AlignmentFlag.AlignTop)
        self.setMinimumWidth(200)
        self.hide()

    def show_notice(self, notice: Notice | None) -> None:
        self.hide()
        while self.buttons:
            button = self.buttons.pop()
            button.hide()
            button.deleteLater()
        if not notice:
            return
        self._close.setIcon(icon("close"))
        self._title.setText(notice.title)
        self._text.setText(notice.text)
        self._text.setVisible(bool(notice.text))
        for place, (text, on_click) in enumerate(notice.offers):
            button = push_button(text, on_click)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._offers.insertWidget(place, button)
            self.buttons.append(button)
        self._stack_offers()
        set_tone(self, notice.tone)
        self.setAccessibleName(notice.title)
        self.show()
        announce(self, f"{notice.title} {notice.text}")

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._close.setIcon(icon("close"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._stack_offers()

    def _stack_offers(self) -> None:
        """Buttons that do not fit side by side go one below the other."""
        wanted = sum(button.sizeHint().width() + _GAP for button in self.buttons)
        room = (self.parentWidget() or self).width() - _MARGINS_AND_CROSS
        direction = QHBoxLayout.Direction
        self._offers.setDirection(
            direction.LeftToRight if wanted <= room else direction.TopToBottom
        )
