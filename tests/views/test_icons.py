from itertools import product

import pytest
from PySide6.QtWidgets import QToolButton

from hanoi_gui.views.theme import DARK, LIGHT


def boldest(button, background):
    """How far the button's strongest pixel stands out."""
    image = button.parentWidget().parentWidget().grab().toImage()
    box = button.geometry().translated(button.parentWidget().pos())
    points = product(range(box.left(), box.right()), range(box.top(), box.bottom()))
    return max(abs(image.pixelColor(*p).lightness() - background.lightness()) for p in points)


@pytest.mark.parametrize(("name", "theme"), [("light", LIGHT), ("dark", DARK)])
def test_a_disabled_button_looks_it(launch, name, theme):
    player = launch()
    player.window.appearance.choose(name)
    buttons = player.window.toolbar.findChildren(QToolButton)
    (undo,) = [b for b in buttons if b.defaultAction().objectName() == "undo"]
    disabled = boldest(undo, theme.window)
    player.type("ac")
    assert 0 < disabled < boldest(undo, theme.window) / 2
