"""The one animation that a scene has under way."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation


class Animation(QVariantAnimation):
    """Starting a motion finishes the one before, so no piece is ever left in mid-air."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.reduced = False  # the user wants pieces to jump, not to fly
        self._show: Callable[[float], None] | None = None
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(QEasingCurve.Type.InOutSine)
        self.valueChanged.connect(self._frame)
        self.finished.connect(self.finish)

    @property
    def running(self) -> bool:
        return self._show is not None

    def run(self, seconds: float, show: Callable[[float], None]) -> None:
        """Call `show` with an eased progress from 0 to 1. Its last call is always with 1."""
        self.finish()
        milliseconds = round(seconds * 1000)
        if self.reduced or not milliseconds:
            show(1.0)
            return
        self.setDuration(milliseconds)
        self.start()
        self._show = show
        show(0.0)

    def finish(self) -> None:
        if show := self._show:
            self.abandon()
            show(1.0)

    def abandon(self) -> None:
        """Stop where it is, for a caller that takes the piece on from there."""
        self._show = None
        self.stop()

    def _frame(self, progress: float) -> None:
        if self._show:
            self._show(progress)
