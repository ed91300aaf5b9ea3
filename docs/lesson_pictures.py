"""Makes the pictures of teaching.md from the real window: `python docs/lesson_pictures.py`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hanoi_gui.core.history import History
from hanoi_gui.puzzles.catalog import make_problem
from hanoi_gui.ui.models.preferences import Preferences
from hanoi_gui.ui.window import MainWindow

IMAGES = Path(__file__).with_name("images")

# The view, the number of discs, and the moves made.
LESSON = (
    ("steps", 4, 7),
    ("stack", 4, 5),
    ("tree", 4, 5),
    ("counter", 4, 6),
    ("graph", 3, 3),
    ("growth", 64, 10**18),
)


def photograph(view, discs, moves):
    window = MainWindow(History(make_problem(discs=discs)), Preferences())
    window.appearance.choose("light")
    window.resize(1024, 768)
    window.show()
    while window.model.best is None:
        QTest.qWait(20)
    window.learn.open(view)
    window.model.seek(moves, 0)
    QTest.qWait(300)
    window.grab().save(str(IMAGES / f"lesson-{view}.png"))
    window.hide()  # closing it would store its layout


def main():
    app = QApplication(["lesson", "-platform", "offscreen", "-style", "Fusion"])
    with tempfile.TemporaryDirectory() as home:
        os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = home  # a first launch
        for scene in LESSON:
            photograph(*scene)
    app.quit()


if __name__ == "__main__":
    main()
