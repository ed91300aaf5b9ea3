"""Pictures as files: PNG, SVG and PDF."""

import sys
from collections.abc import Callable
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication, QGraphicsView

from hanoi_gui.core.errors import InputError, LimitError
from hanoi_gui.core.files import replacing
from hanoi_gui.core.language import excerpt, tr
from hanoi_gui.drawing.diagrams.diagram import CENTRE, Diagram, Look, font, write_wrapped

SUFFIXES = (".png", ".svg", ".pdf")
CAPTION_HEIGHT = 3.1  # in ems
_LONGEST_SIDE = 2**14  # pixels


class Picture(NamedTuple):
    size: QSize
    paint: Callable[[QPainter], None]


def start_without_display() -> None:
    """Fonts need an application. Only under X11 and Wayland would that ask for a display."""
    if QApplication.instance() is None:
        platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
        QApplication(["hanoi", *platform])


def room_below_caption(size: QSize, look: Look) -> QSizeF:
    return QSizeF(size.width(), size.height() - look.em * (CAPTION_HEIGHT + 0.5))


def paint_caption(painter: QPainter, width: float, text: str, look: Look) -> None:
    em = look.em
    box = QRectF(em * 0.7, em * 0.2, width - em * 1.4, em * (CAPTION_HEIGHT - 0.4))
    write_wrapped(painter, box, text, font(em * 1.05), look.theme.text, CENTRE)


def picture_of(diagram: Diagram, look: Look, size: QSize) -> Picture:
    """A diagram below its caption. The picture is larger than `size` if the diagram needs it."""
    top = look.em * CAPTION_HEIGHT
    needed = QSize(ceil(diagram.size.width()), round(diagram.size.height() + top + look.em / 2))
    size = size.expandedTo(needed)

    def paint(painter: QPainter) -> None:
        painter.fillRect(0, 0, size.width(), size.height(), look.theme.surface)
        paint_caption(painter, size.width(), diagram.caption, look)
        painter.translate((size.width() - needed.width()) // 2, top)
        diagram.paint(painter, QRectF(0, 0, diagram.size.width(), diagram.size.height()))

    return Picture(size, paint)


class PlotDiagram(Diagram):
    """A pyqtgraph widget that is not on the screen, painted as lines and text."""

    def __init__(self, plot: QGraphicsView, caption: str, room: QSizeF) -> None:
        self._plot, self.caption, self.size = plot, caption, room
        plot.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        plot.resize(room.toSize())
        plot.show()
        # Axes settle on their widths only once they have been painted.
        plot.grab()
        plot.grab()
        plot.hide()

    def paint(self, painter: QPainter, exposed: QRectF) -> None:
        self._plot.scene().render(painter, exposed, exposed)


def image_of(picture: Picture) -> QImage:
    if max(picture.size.width(), picture.size.height()) > _LONGEST_SIDE:
        raise LimitError(tr("This picture is too large for pixels: save it as SVG or PDF."))
    image = QImage(picture.size, QImage.Format.Format_RGB32)
    _paint_on(image, picture)
    return image


def save_picture(picture: Picture, path: Path) -> None:
    """Write the format that the suffix names, whole or not at all."""
    data = QBuffer()
    data.open(QBuffer.OpenModeFlag.WriteOnly)
    match path.suffix.lower():
        case ".png":
            QImageWriter(data, b"png").write(image_of(picture))
        case ".svg":
            svg = QSvgGenerator()
            svg.setOutputDevice(data)
            svg.setSize(picture.size)
            svg.setViewBox(QRectF(0, 0, picture.size.width(), picture.size.height()))
            svg.setResolution(96)
            _paint_on(svg, picture)
        case ".pdf":
            pdf = QPdfWriter(data)
            pdf.setResolution(96)
            points, exact = QSizeF(picture.size) * 0.75, QPageSize.SizeMatchPolicy.ExactMatch
            pdf.setPageSize(QPageSize(points, QPageSize.Unit.Point, "", exact))
            pdf.setPageMargins(QMarginsF())
            _paint_on(pdf, picture)
        case _:
            raise InputError(
                tr(
                    "The name “{name}” must end in one of these: {suffixes}.",
                    name=excerpt(path.name),
                    suffixes=", ".join(SUFFIXES),
                )
            )
    with replacing(path) as stream:
        stream.write(data.data().data())


def _paint_on(device: QPaintDevice, picture: Picture) -> None:
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        picture.paint(painter)
