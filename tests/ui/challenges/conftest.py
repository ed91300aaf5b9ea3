import pytest
from PySide6.QtGui import QAction


@pytest.fixture
def choose():
    """Chooses an entry of the Challenges menu, and returns the dialog that it opens."""

    def choose(player, name):
        player.window.findChild(QAction, name).trigger()
        return player.dialog()

    return choose
