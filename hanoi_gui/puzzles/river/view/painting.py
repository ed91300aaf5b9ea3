"""Painting a river crossing: the landscape, the boat and the people."""

from math import sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

from hanoi_gui.core.move import Names, Position
from hanoi_gui.puzzles.river.puzzle import River
from hanoi_gui.puzzles.river.rules import LEFT, RIGHT, Banks, Kind, Party
from hanoi_gui.puzzles.river.view.layout import Layout
from hanoi_gui.puzzles.river.wording import headcounts
from hanoi_gui.views.painting import paint_label, shaded, smooth
from hanoi_gui.views.theme import LIGHT, Theme, faded


class _Nature(NamedTuple):
    grass: QColor
    sand: QColor
    shallows: QColor
    depths: QColor


_BY_DAY = _Nature(*map(QColor, ("#dcebc4", "#f1e2b8", "#b4def0", "#86c3e6")))
_BY_NIGHT = _Nature(*map(QColor, ("#26372d", "#4a4635", "#21455f", "#183350")))
_ROBE, _HAT, _FACE = QColor("#2a72c4"), QColor("#2465b3"), QColor("#f3dfc4")
_FUR, _HORN = QColor("#cf4a1f"), QColor("#f7cf4a")
_WHITE, _INK = LIGHT.surface, LIGHT.text
_FANG = ((-3, 46.5), (3, 46.5), (0, 52.5))
_DETAILED = 22  # pixels of height, below which a figure has no face and no letter


def paint_board(
    painter: QPainter, rect: QRectF, puzzle: River, position: Position, theme: Theme, names: Names
) -> None:
    with smooth(painter):
        layout, banks = Layout(rect, puzzle), Banks.of(position)
        paint_landscape(painter, layout, theme)
        paint_boat(painter, layout.hull(banks.boat == RIGHT), theme)
        for side in (LEFT, RIGHT):
            party = banks.party(side, puzzle.pairs)
            paint_headcounts(painter, layout, side, party, theme)
            for kind in Kind:
                for number in range(party[kind]):
                    paint_figure(painter, layout.place(side, kind, number), kind)


def paint_landscape(painter: QPainter, layout: Layout, theme: Theme) -> None:
    nature, water = _BY_NIGHT if theme.dark else _BY_DAY, layout.water
    painter.fillRect(layout.rect, nature.grass)
    painter.fillPath(_between_shores(layout, 0.055), nature.sand)
    flow = shaded(
        water.topLeft(), water.topRight(), nature.shallows, nature.depths, nature.shallows
    )
    painter.fillPath(_between_shores(layout, 0.0), flow)
    if layout.thumbnail:
        return
    scatter, size = Random(5), water.width() * 0.03
    pen = QPen(faded(_WHITE, 0.13 if theme.dark else 0.5), max(1.0, size / 7))
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    for row in range(1, 14):
        x = water.left() + water.width() * (0.08 + (row * 0.27 + scatter.random() * 0.1) % 0.7)
        y = water.top() + water.height() * row / 14
        ripple = QPainterPath(QPointF(x, y))
        for wave in (0, 2):
            ripple.quadTo(x + (wave + 1) * size, y + size * 0.7, x + (wave + 2) * size, y)
        painter.strokePath(ripple, pen)


def paint_headcounts(
    painter: QPainter, layout: Layout, side: str, party: Party, theme: Theme
) -> None:
    for kind, text in zip(Kind, headcounts(party), strict=True):
        if party[kind] and not layout.thumbnail:
            paint_label(painter, layout.caption(side, kind), text, theme.text, layout.text_size)


def paint_boat(painter: QPainter, hull: QRectF, theme: Theme) -> None:
    left, top, width, height = hull.left(), hull.top(), hull.width(), hull.height()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(_INK, 0.16))
    painter.drawEllipse(hull.adjusted(width * 0.06, height * 0.7, -width * 0.06, 0))
    rim = QPainterPath(hull.topLeft() + QPointF(width * 0.02, height * 0.08))
    rim.quadTo(hull.center().x(), top + height * 0.42, left + width * 0.98, top + height * 0.08)
    body, keel = QPainterPath(rim), top + height * 0.88
    body.quadTo(left + width * 0.93, keel, left + width * 0.76, keel)
    body.lineTo(left + width * 0.24, keel)
    body.quadTo(QPointF(left + width * 0.07, keel), rim.pointAtPercent(0))
    wood = theme.wood
    planks = shaded(hull.topLeft(), hull.bottomLeft(), wood.lighter(130), wood, wood.darker(130))
    painter.fillPath(body, planks)
    pen = QPen(wood.lighter(160), height * 0.11, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
    painter.strokePath(rim, pen)


def paint_figure(painter: QPainter, box: QRectF, kind: Kind) -> None:
    """The two kinds differ in outline and letter as well as in colour."""
    detailed = box.height() >= _DETAILED
    painter.save()
    # Figures are drawn 100 units tall, with x = 0 down their middle.
    painter.translate(box.center().x(), box.top())
    painter.scale(box.height() / 100, box.height() / 100)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(_INK, 0.18))
    painter.drawEllipse(QRectF(-27, 90, 54, 9))
    (_paint_missionary if kind == Kind.MISSIONARY else _paint_cannibal)(painter, detailed)
    if detailed:
        paint_label(painter, QRectF(-20, 58, 40, 30), kind.name[0], _WHITE, 25)
    painter.restore()


def _paint_missionary(painter: QPainter, detailed: bool) -> None:
    robe = QPainterPath(QPointF(-24, 95))
    robe.cubicTo(-24, 60, -18, 42, 0, 42)
    robe.cubicTo(18, 42, 24, 60, 24, 95)
    painter.fillPath(robe, _lit(_ROBE))
    painter.setBrush(_WHITE)
    painter.drawRoundedRect(QRectF(-10, 42, 20, 10), 4, 4)
    painter.setBrush(_FACE)
    painter.drawEllipse(QPointF(0, 32), 15, 15)
    painter.setBrush(_HAT)
    painter.drawRoundedRect(QRectF(-13, 5, 26, 18), 9, 9)
    painter.drawEllipse(QRectF(-25, 17, 50, 8))
    if detailed:
        painter.setBrush(_INK)
        for x in (-5.5, 5.5):
            painter.drawEllipse(QPointF(x, 32), 1.9, 1.9)
        smile = QPainterPath(QPointF(-4, 38.5))
        smile.quadTo(0, 42, 4, 38.5)
        painter.strokePath(smile, QPen(_INK, 1.4, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))


def _paint_cannibal(painter: QPainter, detailed: bool) -> None:
    """A hungry ogre, who resembles no people."""
    for sign in (-1, 1):
        horn = QPainterPath(QPointF(sign * 8, 21))
        horn.quadTo(sign * 16, 16, sign * 20, 5)
        horn.quadTo(sign * 26, 18, sign * 19, 29)
        painter.fillPath(horn, _HORN.darker(112))
        painter.setBrush(_FUR.darker(130))
        painter.drawEllipse(QPointF(sign * 12, 91), 9, 5)
    painter.setBrush(_lit(_FUR))
    painter.drawRoundedRect(QRectF(-25, 17, 50, 75), 22, 22)
    if not detailed:
        return
    painter.setBrush(_INK)
    painter.drawChord(QRectF(-14, 37, 28, 19), 0, -180 * 16)
    for x in (-9, 9):
        painter.setBrush(_WHITE)
        painter.drawEllipse(QPointF(x, 34), 6, 6)
        painter.drawPolygon(QPolygonF([QPointF(x * 0.8 + dx, y) for dx, y in _FANG]))
        painter.setBrush(_INK)
        painter.drawEllipse(QPointF(x * 0.9, 33), 2.7, 2.7)


def _lit(colour: QColor) -> QLinearGradient:
    return shaded(QPointF(-25, 0), QPointF(25, 0), colour.lighter(118), colour, colour.darker(120))


def _between_shores(layout: Layout, wider: float) -> QPainterPath:
    """The river with its winding shores, made `wider` by that much of its width on each side."""
    water, steps = layout.water, 48
    points = []
    for edge, sign, order in ((water.left(), -1, 1), (water.right(), 1, -1)):
        for step in range(steps + 1)[::order]:
            bend = 0.018 * sin(step * 0.22 + sign) + 0.008 * sin(step * 0.5 + wider * 30)
            x = edge + water.width() * (bend + sign * (wider - 0.02))
            points.append(QPointF(x, water.top() + water.height() * step / steps))
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    return path
