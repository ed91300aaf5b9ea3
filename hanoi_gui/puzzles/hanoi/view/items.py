"""The things on a Hanoi board. They only paint themselves."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from hanoi_gui.puzzles.hanoi.view.painting import paint_disc
from hanoi_gui.views.board.items import BoardItem
from hanoi_gui.views.theme import faded


class DiscItem(BoardItem):
    def __init__(self, disc: int) -> None:
        # A moving disc is smaller than all that it lands on, so the smaller ones go in front.
        super().__init__(f"disc{disc}", layer=1000 - disc)
        self._disc = disc
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def draw(self, painter: QPainter) -> None:
        paint_disc(painter, self.outline, self._disc)


class PegItem(BoardItem):
    """A peg's column, which glows while the held disc may go there."""

    def __init__(self, peg: str) -> None:
        super().__init__(f"peg{peg}", layer=0)
        self.base_height = 0.0
        self.legal = self.aimed_at = self.focused = False

    def mark(self, legal: bool, aimed_at: bool, focused: bool) -> None:
        if (legal, aimed_at, focused) != (self.legal, self.aimed_at, self.focused):
            self.legal, self.aimed_at, self.focused = legal, aimed_at, focused
            self.update()

    def draw(self, painter: QPainter) -> None:
        area = self.outline.adjusted(3, 2, -3, -self.base_height)
        radius = min(14.0, area.width() / 6)
        if self.legal:
            glow = QLinearGradient(area.topLeft(), area.bottomLeft())
            glow.setColorAt(0, faded(self.theme.good, 0.08 if self.aimed_at else 0.02))
            glow.setColorAt(1, faded(self.theme.good, 0.38 if self.aimed_at else 0.2))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(glow)
            painter.setClipRect(area)
            painter.drawRoundedRect(area.adjusted(0, 0, 0, radius), radius, radius)
            painter.setClipping(False)
        if self.focused:
            painter.setPen(QPen(self.theme.accent, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(self.outline.adjusted(2, 1, -2, -1), radius, radius)
