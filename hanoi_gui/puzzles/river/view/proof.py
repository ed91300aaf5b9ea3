"""The state graph of an impossible crossing: all that can be reached, and the goal apart."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from hanoi_gui.core.language import tr
from hanoi_gui.puzzles.river.graph import Graph
from hanoi_gui.puzzles.river.rules import Banks
from hanoi_gui.views.painting import paint_label
from hanoi_gui.views.theme import Theme

Layers = Sequence[Sequence[Banks]]

_HEADING = 24  # pixels
_GOAL_WIDTH = 84
_TALLEST_NODE = 28
_LEGIBLE_NODE = 14


def paint_proof(
    painter: QPainter,
    rect: QRectF,
    graph: Graph,
    layers: Layers,
    goals: Sequence[Banks],
    here: Banks,
    theme: Theme,
) -> None:
    """`layers` are the positions at each distance from the start, and `here` is one of them."""
    painter.fillRect(rect, theme.backdrop)
    reached, apart = rect.adjusted(8, 2, -_GOAL_WIDTH - 8, -6), rect.adjusted(0, 2, 0, -6)
    apart.setLeft(rect.right() - _GOAL_WIDTH)
    headings = tr("Every position within reach (left bank’s M, C, boat)"), tr("Goal")
    for area, heading in zip((reached, apart), headings, strict=True):
        line = QRectF(area.left(), area.top(), area.width(), _HEADING)
        paint_label(painter, line, heading, theme.muted, 12)
        area.setTop(line.bottom())
    painter.setPen(QPen(theme.muted, 1, Qt.PenStyle.DashLine))
    painter.drawLine(QLineF(apart.topLeft(), apart.bottomLeft()))

    nodes = place_nodes(reached, layers)
    painter.setPen(QPen(theme.muted, 1.2))
    ends = ((a, b) for a in nodes for b in graph[a] if a < b)
    painter.drawLines([QLineF(nodes[a].center(), nodes[b].center()) for a, b in ends])
    for banks, box in nodes.items():
        if banks == here:
            _paint_node(painter, box, banks, theme.accent, theme.on_accent)
        else:
            _paint_node(painter, box, banks, theme.surface, theme.text)
    for banks, box in place_nodes(apart, [goals]).items():
        _paint_node(painter, box, banks, theme.bad, theme.on_accent)


def place_nodes(room: QRectF, layers: Layers) -> dict[Banks, QRectF]:
    """A column for each layer. A long graph winds to and fro, in as many bands as suit it best."""
    aspect = 0.6 + 0.37 * max(len(str(banks)) for layer in layers for banks in layer)

    def tallest(columns: int) -> list[int]:
        firsts = range(0, len(layers), columns)
        return [max(map(len, layers[first : first + columns])) for first in firsts]

    def node_height(columns: int) -> float:
        across, down = room.width() / columns / aspect, room.height() / sum(tallest(columns))
        return min(across * 0.84, down * 0.8, _TALLEST_NODE)

    choices = [ceil(len(layers) / bands) for bands in range(1, len(layers) + 1)]
    legible = (columns for columns in choices if node_height(columns) > _LEGIBLE_NODE + 2)
    columns = next(legible, None) or max(choices, key=node_height)
    height, bands = node_height(columns), tallest(columns)
    pitch = min(room.height() / sum(bands), height * 2)
    nodes = {}
    for distance, layer in enumerate(layers):
        band, column = divmod(distance, columns)
        column = columns - 1 - column if band % 2 else column
        x = room.left() + room.width() * (column + 0.5) / columns
        middle = sum(bands[:band]) + (bands[band] - sum(bands)) / 2
        for row, banks in enumerate(layer):
            y = room.center().y() + pitch * (middle + row - (len(layer) - 1) / 2)
            nodes[banks] = QRectF(0, 0, height * (aspect if height >= _LEGIBLE_NODE else 1), height)
            nodes[banks].moveCenter(QPointF(x, y))
    return nodes


def _paint_node(painter: QPainter, box: QRectF, banks: Banks, fill: QColor, ink: QColor) -> None:
    painter.setPen(QPen(ink, 0.8))
    painter.setBrush(fill)
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    if box.height() >= _LEGIBLE_NODE:
        paint_label(painter, box, str(banks), ink, box.height() * 0.6)
