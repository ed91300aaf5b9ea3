"""The corner of the status bar that shows long work, and stops it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QToolButton, QWidget

from hanoi_gui.core.job import Progress
from hanoi_gui.core.language import tr
from hanoi_gui.ui.widgets import label, named

_TICKS = 1000


class SearchStatus(QWidget):
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._text = label(tone="muted")
        self._bar = named(QProgressBar(textVisible=False), tr("Progress"))
        self._bar.setFixedSize(110, 12)
        self.cancel_button = QToolButton()
        self.cancel_button.setText(tr("Cancel"))
        self.cancel_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.cancel_button.setStyleSheet("padding: 0 4px; border-width: 1px")
        self.cancel_button.clicked.connect(self.cancelled)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self._text, self._bar, self.cancel_button):
            layout.addWidget(widget)
        self.hide()

    def show_progress(self, progress: Progress | None) -> None:
        self.setVisible(progress is not None)
        if progress:
            room = self.window().width() * 2 // 3
            text = self.fontMetrics().elidedText(progress.text, Qt.TextElideMode.ElideRight, room)
            self._text.setText(text)
            self._bar.setMaximum(0 if progress.fraction is None else _TICKS)
            self._bar.setValue(round((progress.fraction or 0) * _TICKS))
