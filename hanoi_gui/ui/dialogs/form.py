"""What the New Puzzle dialog asks of a puzzle's form."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from hanoi_gui.core.puzzle import Problem
from hanoi_gui.ui.widgets import label


class PuzzleForm(QWidget):
    """The controls that pose one kind of puzzle. The dialog shows its distance or its error."""

    changed = Signal()
    said = Signal(str)  # a message for the dialog to show

    def __init__(self, problem: Problem[Any], memory: int) -> None:
        """`problem`, of this form's kind, is what it shows at first."""
        super().__init__()
        self.memory = memory

    @staticmethod
    def title() -> str:
        """The name of the kind, on its tab."""
        raise NotImplementedError

    def problem(self) -> Problem[Any]:
        """What the controls say now; or `InputError`."""
        raise NotImplementedError


def control_row(*controls: QWidget, then: QWidget | None = None) -> QHBoxLayout:
    """A form's top row: each control after its accessible name, and perhaps a button."""
    row = QHBoxLayout()
    for control in controls:
        row.addWidget(label(control.accessibleName()))
        row.addWidget(control)
        row.addSpacing(12)
    if then:
        row.addWidget(then)
    row.addStretch()
    return row
