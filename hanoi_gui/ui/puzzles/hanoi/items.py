"""The things on a Hanoi board. They only paint themselves."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from hanoi_gui.drawing.hanoi import paint_arrow, paint_disc
from hanoi_gui.drawing.theme import LIGHT, Theme, faded


class BoardItem(QGraphicsObject):
    def __init__(self, name: str, layer: int) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setZValue(layer)
        self.outline = QRectF()
        self.theme = LIGHT

    def reshape(self, outline: QRectF, theme: Theme) -> None:
        self.prepareGeometryChange()
        self.outline, self.theme = outline, theme
        self.update()

    def boundingRect(self) -> QRectF:
        return self.outline

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class DiscItem(BoardItem):
    def __init__(self, disc: int) -> None:
        # A moving disc is smaller than all that it lands on, so the smaller ones go in front.
        super().__init__(f"disc{disc}", layer=1000 - disc)
        self._disc = disc
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def draw(self, painter: QPainter) -> None:
        paint_disc(painter, self.outline.adjusted(1, 0, -1, 0), self._disc)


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


class HintItem(BoardItem):
    """Arrows along the flights of the hinted moves."""

    def __init__(self) -> None:
        super().__init__("hintArrows", layer=2000)
        self.paths: Sequence[QPainterPath] = ()

    def show_paths(self, paths: Sequence[QPainterPath], theme: Theme) -> None:
        self.paths = paths
        outline = QRectF()
        for path in paths:
            outline |= path.boundingRect().adjusted(-16, -16, 16, 16)
        self.reshape(outline, theme)

    def draw(self, painter: QPainter) -> None:
        for path in self.paths:
            paint_arrow(painter, path, faded(self.theme.backdrop, 0.8), 5)
            paint_arrow(painter, path, self.theme.accent, 3.5)
