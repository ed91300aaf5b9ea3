"""A slider over the whole game, however long."""

from PySide6.QtCore import QPointF, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF, QWheelEvent
from PySide6.QtWidgets import QSlider

from hanoi_gui.core.language import tr
from hanoi_gui.drawing.theme import theme_of
from hanoi_gui.ui.models.board import GLIDE_SECONDS, BoardModel

_MOST_TICKS = 2**20  # a slider counts in 32 bits
_HANDLE_RADIUS = 8  # as in resources/style.qss


class Timeline(QSlider):
    """What was played, then the pending plan, with a mark at each detour and illegal move."""

    def __init__(self, model: BoardModel) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._model = model
        self._scrubbing = False
        self.setObjectName("timeline")
        self.setAccessibleName(tr("Timeline"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.valueChanged.connect(self._seek)
        self.sliderPressed.connect(model.take_over)
        self.sliderReleased.connect(self._end_scrub)
        model.updated.connect(self._refresh)
        self._refresh()

    def marks(self) -> dict[int, QColor]:
        model, theme = self._model, theme_of(self.palette())
        marks = dict.fromkeys(model.shown_detours(), theme.warning)
        if model.attempt.fault:
            marks[model.length] = theme.bad
        return marks

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        span, length = self.width() - 2 * _HANDLE_RADIUS, max(self._model.length, 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            at_pixels = {span * index // length: colour for index, colour in self.marks().items()}
            for pixel, colour in at_pixels.items():
                x = _HANDLE_RADIUS + pixel
                painter.setBrush(colour)
                painter.drawPolygon(
                    QPolygonF([QPointF(x - 5, 0), QPointF(x + 5, 0), QPointF(x, 8)])
                )

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A stray turn of the wheel must not make the solver move.
        if self.hasFocus():
            super().wheelEvent(event)

    def _refresh(self) -> None:
        model = self._model
        ticks = min(model.length, _MOST_TICKS)
        with QSignalBlocker(self):
            self.setRange(0, ticks)
            self.setSingleStep(max(1, ticks // 1000))
            self.setPageStep(max(1, ticks // 10))
            self.setValue((model.cursor * ticks + model.length // 2) // max(model.length, 1))
        self.setEnabled(not model.unaided)
        self.update()

    def _seek(self, tick: int) -> None:
        # One scrub is one run in the history, so one undo takes it back.
        index = tick * self._model.length // max(self.maximum(), 1)
        by_one = abs(index - self._model.cursor) == 1 and not self.isSliderDown()
        self._model.seek(index, GLIDE_SECONDS if by_one else 0, same_run=self._scrubbing)
        self._scrubbing = self.isSliderDown()

    def _end_scrub(self) -> None:
        self._scrubbing = False
