"""Jumping to an exact move."""

from PySide6.QtWidgets import QWidget

from hanoi_gui.core.errors import InputError
from hanoi_gui.core.language import excerpt, number, tr
from hanoi_gui.ui.dialogs.prompt import Prompt
from hanoi_gui.ui.models.board import BoardModel
from hanoi_gui.ui.numbers import read_number

_SECONDS_TO_WATCH = 1.2


class GoToDialog(Prompt):
    def __init__(self, parent: QWidget, model: BoardModel) -> None:
        explanation = tr("From 0 to {last}. A power such as 2^10 will do.", last=model.length)
        super().__init__(parent, tr("Go to Move"), explanation)
        self._model = model
        self.field = self.add_field(tr("Move"), number(model.cursor))
        self.field.selectAll()

    def apply(self) -> None:
        index, last = read_number(self.field.text()), self._model.length
        if index is None or not 0 <= index <= last:
            raise InputError(
                tr(
                    "{name}: “{text}” is not a whole number from {lowest} to {highest}.",
                    name=tr("Move"),
                    text=excerpt(self.field.text()),
                    lowest=0,
                    highest=last,
                )
            )
        self._model.seek(index, _SECONDS_TO_WATCH)
