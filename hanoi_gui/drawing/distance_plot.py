"""The state graph as a histogram, for puzzles with too many positions to draw."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent

from hanoi_gui.core.figures import compact
from hanoi_gui.core.language import number, tr
from hanoi_gui.drawing.diagrams.diagram import Look, font, text_width
from hanoi_gui.drawing.layers_plot import LayersPlot
from hanoi_gui.drawing.theme import Theme


class DistancePlot(LayersPlot):
    """Positions by their distance to the goal, with a line at the one on the board."""

    chosen = Signal(int)  # a distance, by a double click

    def __init__(self, layers: Sequence[int], look: Look) -> None:
        super().__init__()
        self.caption = ""
        self._positions = sum(layers)
        self._line = pg.InfiniteLine(pen=pg.mkPen(look.theme.bad, width=3))
        for side in ("left", "bottom"):
            self.getAxis(side).setTickFont(font(look.em * 0.8))
            self.getAxis(side).label.setFont(font(look.em * 0.9))
        # Left to itself, an axis drops the labels that are too wide for its first guess.
        widest = text_width(number(max(layers)), font(look.em * 0.8))
        self.getAxis("left").setWidth(widest + look.em * 2.4)
        self.getAxis("bottom").setHeight(look.em * 2.8)
        self.show_layers(layers, look.theme)

    def show_layers(self, layers: Sequence[int], theme: Theme | None = None) -> None:
        super().show_layers(layers, theme)
        self.addItem(self._line)

    def mark(self, distance: int | None, *, unsolvable: bool = False) -> None:
        self._line.setVisible(distance is not None)
        self._line.setValue(distance or 0)
        self.caption = tr(
            "{count} positions, by their distance to the goal.", count=compact(self._positions)
        )
        if unsolvable:
            self.caption += " " + tr("This puzzle cannot be solved.")
        if distance is not None:
            self.caption += " " + tr(
                "The line marks the board, at distance {moves}.", moves=distance
            )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit(round(self.getViewBox().mapSceneToView(event.position()).x()))
