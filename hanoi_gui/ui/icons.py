"""The app's own icons, in the colour of the text around them."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from hanoi_gui.core.files import resource

ICON_SIZE = 20


def icon(name: str, colour: QColor | None = None) -> QIcon:
    """A group of resources/icons/actions.svg, by its id."""
    sharpest = max(screen.devicePixelRatio() for screen in QGuiApplication.screens())
    return _icon(name, (colour or QGuiApplication.palette().text().color()).name(), sharpest)


@cache
def _icon(name: str, colour: str, scale: float) -> QIcon:
    side = round(ICON_SIZE * scale)
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        _sheet(colour).render(painter, name)
    return QIcon(pixmap)


@cache
def _sheet(colour: str) -> QSvgRenderer:
    drawing = resource("icons/actions.svg").read_bytes()
    return QSvgRenderer(drawing.replace(b"currentColor", colour.encode()))
