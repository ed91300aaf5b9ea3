"""Puts work off until the window has been seen."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

# A key is offered to the widgets in this way before Qt looks for its shortcut.
_INPUT = (QEvent.Type.ShortcutOverride, QEvent.Type.MouseButtonPress)


class AfterFirstFrame(QObject):
    """Does `work` once: after `widgets` have been painted, or before any input reaches them."""

    def __init__(self, parent: QObject, work: Callable[[], None], *widgets: QWidget) -> None:
        super().__init__(parent)
        self._work, self._widgets = work, widgets
        for widget in widgets:
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, self, self._do_work)
        elif event.type() in _INPUT:
            self._do_work()
        return False

    def _do_work(self) -> None:
        widgets, self._widgets = self._widgets, ()
        for widget in widgets:
            widget.removeEventFilter(self)
        if widgets:
            self._work()
