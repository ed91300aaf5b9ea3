import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QListWidget, QProgressBar, QPushButton, QWidget

from hanoi_gui.core.job import DEFAULT_MEMORY
from hanoi_gui.drawing.layers_plot import LayersPlot
from hanoi_gui.puzzles.catalog import make_problem
from hanoi_gui.ui.dialogs.explore import ExploreDialog
from hanoi_gui.ui.models.task import Task


@pytest.fixture
def open_dialog(qtbot):
    window = QWidget()
    qtbot.addWidget(window)

    def open_dialog(wait=True, **options):
        problem = make_problem(**options)
        dialog = ExploreDialog(window, problem.puzzle, problem.start, DEFAULT_MEMORY)
        dialog.show()
        if wait:
            qtbot.waitUntil(dialog.findChild(QProgressBar).isHidden, timeout=20_000)
            qtbot.wait(1)  # widgets that join a shown layout appear in the next turn
        return dialog

    return open_dialog


def texts(dialog):
    return [label.text() for label in dialog.findChildren(QLabel) if not label.isHidden()]


def button(dialog, text):
    return next(each for each in dialog.findChildren(QPushButton) if each.text() == text)


def test_the_survey_is_shown_and_a_farthest_position_can_be_chosen(qtbot, open_dialog):
    dialog = open_dialog(discs=2)
    assert {"9", "2.00", "3 (by a theorem)", "Farthest positions: 4"} <= set(texts(dialog))
    (curve,) = dialog.findChild(LayersPlot).listDataItems()
    assert list(curve.yData) == [1, 2, 2, 4]
    chosen = []
    dialog.position_chosen.connect(chosen.append)
    qtbot.mouseClick(button(dialog, "Set as Goal"), Qt.MouseButton.LeftButton)
    qtbot.keyClick(dialog.findChild(QListWidget), Qt.Key.Key_Down)
    qtbot.keyClick(dialog.findChild(QListWidget), Qt.Key.Key_Return)
    assert chosen == ["BA", "BB"]


def test_a_refusal_is_shown_inline(open_dialog):
    dialog = open_dialog(discs=30, pegs=4)
    assert any("the most that fits is 16 discs" in text for text in texts(dialog))
    assert button(dialog, "Set as Goal").isHidden()


@pytest.mark.parametrize("how", ["cancel", "close"])
def test_leaving_stops_the_search(qtbot, open_dialog, how):
    dialog = open_dialog(wait=False, discs=12, rules="linear")
    task = dialog.findChild(Task)
    assert task.isRunning()
    if how == "cancel":
        qtbot.mouseClick(button(dialog, "Cancel"), Qt.MouseButton.LeftButton)
    else:
        dialog.close()
    assert task.isFinished()
    assert not dialog.isVisible()


def test_a_million_layers_keep_their_peak_in_few_bars(qtbot):
    plot = LayersPlot()
    qtbot.addWidget(plot)
    plot.show_layers([1] * 2**19 + [500] + [1] * (2**19 - 1))
    (curve,) = plot.listDataItems()
    assert (len(curve.yData), max(curve.yData)) == (1024, 500)
