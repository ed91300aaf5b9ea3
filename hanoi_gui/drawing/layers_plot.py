"""How many positions lie at each distance."""

from collections.abc import Sequence
from html import escape

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from hanoi_gui.core.language import number, tr
from hanoi_gui.drawing.theme import Theme, faded, theme_of

_MOST_BARS = 1024


class LayersPlot(pg.PlotWidget):  # type: ignore[misc]
    """A bar for each distance. Past `_MOST_BARS`, a bar shows the widest of several layers."""

    _layers: Sequence[int] = ()
    _theme: Theme | None = None

    def __init__(self, parent: QWidget | None = None) -> None:
        axes = {side: _CountAxis(side) for side in ("left", "bottom")}
        super().__init__(parent, enableMenu=False, axisItems=axes)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.getPlotItem().setContentsMargins(4, 10, 14, 4)
        self.setAccessibleName(tr("Positions at each distance"))

    def show_layers(self, layers: Sequence[int], theme: Theme | None = None) -> None:
        """Draw in the colours of `theme`, or else follow the palette."""
        self._layers, self._theme = layers, theme
        theme = theme or theme_of(self.palette())
        self.clear()
        self.setBackground(theme.surface)
        for side, title in (("left", tr("Positions")), ("bottom", tr("Distance"))):
            axis = self.getAxis(side)
            axis.setPen(theme.muted)
            axis.setTextPen(theme.text)
            axis.setLabel(escape(title))
            axis.enableAutoSIPrefix(False)
        firsts = np.arange(0, len(layers), -(-len(layers) // _MOST_BARS))
        heights = np.maximum.reduceat(np.array(layers, float), firsts)
        edges = np.append(firsts, len(layers)) - 0.5
        outline, fill = pg.mkPen(theme.accent), faded(theme.accent, 0.45)
        self.plot(edges, heights, stepMode="center", fillLevel=0, pen=outline, brush=fill)
        self.setRange(xRange=edges[[0, -1]], yRange=(0, heights.max() * 1.05), padding=0)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self._layers:
            self.show_layers(self._layers, self._theme)
        super().changeEvent(event)


class _CountAxis(pg.AxisItem):  # type: ignore[misc]
    """Ticks at a few round, whole numbers, written out in the local style."""

    def tickSpacing(self, low: float, high: float, size: float) -> list[tuple[int, int]]:
        room = 40 if self.orientation == "left" else 30 + 10 * len(number(round(high)))
        least = (high - low) * room / max(size, room)
        steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
        return [(next(step for step in steps if step >= least), 0)]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        return [number(round(value)) for value in values]
