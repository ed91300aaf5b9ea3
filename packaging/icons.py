"""The app's icon in the formats of Windows and macOS, made from the one SVG."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from hanoi_gui.core.files import resource

_SIDE = 1024


def write_icon(path: Path) -> Path:
    """Write a .ico or a .icns. Pillow adds the smaller sizes that each holds."""
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(resource("icons/hanoi-gui.svg"))).render(painter)
    Image.frombytes("RGBA", (_SIDE, _SIDE), bytes(image.constBits())).save(path)
    return path
