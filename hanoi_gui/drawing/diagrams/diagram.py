"""What all diagrams share."""

from abc import ABC, abstractmethod
from functools import lru_cache
from threading import get_ident
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPainter, QPen

from hanoi_gui.core.move import NO_NAMES, Names, Position
from hanoi_gui.drawing.theme import Theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

_SMALLEST_TEXT = 8  # pixels
_LONGEST_NAME = 16


class Look(NamedTuple):
    theme: Theme
    em: float  # the size of ordinary text, in pixels; every other length follows it
    names: Names = NO_NAMES

    def peg(self, peg: str) -> str:
        name = self.names.get(peg, peg)
        return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


class Diagram(ABC):
    """One view of one moment, laid out for the room that it is given."""

    caption: str  # what it shows, in a sentence or two
    size: QSizeF  # larger than the room where the reader has to scroll
    focus: QRectF | None = None  # what should then be in sight

    @abstractmethod
    def paint(self, painter: QPainter, exposed: QRectF) -> None:
        """Paint at least what lies in `exposed`, with no background."""

    def position_at(self, point: QPointF) -> Position | None:
        """The position that a point stands for."""
        return None


def font(size: float, *, bold: bool = False, mono: bool = False) -> QFont:
    # A font keeps state as it is used, so threads must not share one.
    return _font(max(_SMALLEST_TEXT, int(size)), bold, mono, get_ident())


@lru_cache(maxsize=256)
def _font(pixels: int, bold: bool, mono: bool, thread: int) -> QFont:
    result = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont) if mono else QFont()
    result.setPixelSize(pixels)
    result.setBold(bold)
    return result


def text_width(text: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(text)


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    face: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, made smaller and at last cut short if it is too wide for its box."""
    if len(text) > 1 and (width := text_width(text, face)) > box.width():
        face = QFont(face)
        face.setPixelSize(max(_SMALLEST_TEXT, int(face.pixelSize() * box.width() / width)))
        text = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 2)
    painter.setFont(face)
    painter.setPen(colour)
    painter.drawText(box, align | Qt.TextFlag.TextDontClip, text)


def write_wrapped(
    painter: QPainter,
    box: QRectF,
    text: str,
    face: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """A paragraph, made smaller until it fits its box."""
    flags, face = align | Qt.TextFlag.TextWordWrap, QFont(face)
    while face.pixelSize() > _SMALLEST_TEXT:
        needed = QFontMetricsF(face).boundingRect(box, flags, text)
        if needed.height() <= box.height() and needed.width() <= box.width():
            break
        face.setPixelSize(int(face.pixelSize() * 0.92))
    painter.setFont(face)
    painter.setPen(colour)
    painter.drawText(box, flags, text)


def plate(
    painter: QPainter, box: QRectF, fill: QColor, rim: QColor | None = None, width: float = 1
) -> None:
    """A box with round corners."""
    radius = min(8, box.height() / 4)
    painter.setPen(QPen(rim, width) if rim else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(fill)
    painter.drawRoundedRect(box, radius, radius)


def rows_within(exposed: QRectF, top: float, height: float, count: int) -> range:
    """Which of `count` rows, laid from `top` down, need painting."""
    first, last = (exposed.top() - top) // height, (exposed.bottom() - top) // height
    return range(max(0, int(first)), min(count, int(last) + 1))


def clamp(value: float, lowest: float, highest: float) -> float:
    return max(lowest, min(value, highest))
