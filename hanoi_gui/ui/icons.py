"""The app's own icons, in the colour of the text around them."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from hanoi_gui.core.files import resource

ICON_SIZE = 20


def icon(name: str, colour: QColor | None = None) -> QIcon:
    """A group of resources/icons/actions.svg, by its id."""
    return _icon(name, (colour or QGuiApplication.palette().text().color()).name())


@cache
def _icon(name: str, colour: str) -> QIcon:
    result = QIcon()
    for scale in (1, 2):
        pixmap = QPixmap(ICON_SIZE * scale, ICON_SIZE * scale)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            _sheet(colour).render(painter, name)
        result.addPixmap(pixmap)
    return result


@cache
def _sheet(colour: str) -> QSvgRenderer:
    drawing = resource("icons/actions.svg").read_bytes()
    return QSvgRenderer(drawing.replace(b"currentColor", colour.encode()))
