"""Arrows, shading and lettering, as all boards use them."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
)

LEGIBLE = 8  # pixels of font size


def paint_arrow(painter: QPainter, path: QPainterPath, colour: QColor, width: float) -> None:
    """A path with an arrowhead at its end."""
    pen = QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
    painter.strokePath(path, pen)
    painter.save()
    painter.translate(path.currentPosition())
    painter.rotate(-path.angleAtPercent(1))
    for side in (-1, 1):
        barb = QPainterPath(QPointF(0, 0))
        barb.lineTo(-3 * width, side * 2.4 * width)
        painter.strokePath(barb, pen)
    painter.restore()


def shaded(start: QPointF, end: QPointF, *colours: QColor) -> QLinearGradient:
    gradient = QLinearGradient(start, end)
    gradient.setStops(list(zip((0.0, 0.35, 1.0), colours, strict=True)))
    return gradient


def paint_label(painter: QPainter, box: QRectF, text: str, colour: QColor, size: float) -> None:
    font = QFont(painter.font())
    font.setBold(True)
    font.setPixelSize(round(size))
    if (width := QFontMetricsF(font).horizontalAdvance(text)) > box.width():
        font.setPixelSize(max(LEGIBLE, int(size * box.width() / width)))
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
