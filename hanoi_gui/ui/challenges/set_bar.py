"""The row above the board while a problem set runs. Unlike a banner, it cannot be dismissed."""

from collections.abc import Callable

from PySide6.QtWidgets import QHBoxLayout, QWidget

from hanoi_gui.core.language import tr
from hanoi_gui.views.widgets import announce, label, push_button


class SetBar(QWidget):
    def __init__(self, go_on: Callable[[], None], end: Callable[[], None]) -> None:
        super().__init__()
        self.setObjectName("problemSetBar")
        self.text = label(bold=True, wrap=True)
        self.next_button = push_button(tr("Next Problem"), go_on)
        self.next_button.setAutoDefault(True)  # so that Enter presses it
        self.end_button = push_button(tr("End the Set…"), end)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(12, 6, 8, 6)
        layout.addWidget(self.text, 1)
        layout.addWidget(self.next_button)
        layout.addWidget(self.end_button)

    def show_state(self, text: str, *, waiting: bool, last: bool) -> None:
        self.text.setText(text)
        self.next_button.setText(tr("Finish") if last else tr("Next Problem"))
        self.next_button.setEnabled(waiting)
        if waiting:
            self.next_button.setFocus()
        self.show()
        announce(self, text)
