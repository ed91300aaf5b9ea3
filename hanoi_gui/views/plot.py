"""Plots by pyqtgraph, which is slow to load: import this only when one is wanted."""

from collections.abc import Callable
from typing import Any

import pyqtgraph as pg
import shiboken6
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from hanoi_gui.views.diagram import Diagram


class Plot(pg.PlotWidget):  # type: ignore[misc]
    """A plot that cannot be panned, and that takes all its parts with it when it is deleted.

    What has no parent is freed whenever Python's collector runs, which may be in the middle of Qt's
    own work or on another thread. So add items once, and give them new data afterwards.
    """

    def __init__(self, name: str, **options: Any) -> None:
        super().__init__(enableMenu=False, **options)
        self.setAccessibleName(name)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        item = self.getPlotItem()
        item.ctrlMenu.setParent(self, item.ctrlMenu.windowFlags())  # made even if it is not wanted
        item.stateGroup.setParent(self)


class PlotDiagram(Diagram):
    """A plot as lines and text. Its widget exists only while it is painted."""

    def __init__(self, make: Callable[[], Plot], caption: str, room: QSizeF) -> None:
        self._make, self.caption, self.size = make, caption, room

    def paint(self, painter: QPainter, exposed: QRectF) -> None:
        plot = self._make()
        try:
            plot.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
            plot.resize(self.size.toSize())
            plot.show()
            # Axes settle on their widths only once they have been painted.
            plot.grab()
            plot.grab()
            plot.scene().render(painter, exposed, exposed)
        finally:
            shiboken6.delete(plot)
