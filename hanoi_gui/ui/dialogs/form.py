"""What the New Puzzle dialog asks of a puzzle's form."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hanoi_gui.core.puzzle import Problem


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
