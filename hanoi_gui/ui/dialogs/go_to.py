"""Jumping to an exact move."""

from PySide6.QtWidgets import QWidget

from hanoi_gui.core.language import number, tr
from hanoi_gui.ui.dialogs.prompt import Prompt, number_in
from hanoi_gui.ui.models.board import BoardModel

_SECONDS_TO_WATCH = 1.2


class GoToDialog(Prompt):
    def __init__(self, parent: QWidget, model: BoardModel) -> None:
        explanation = tr("From 0 to {last}. A power such as 2^10 will do.", last=model.length)
        super().__init__(parent, tr("Go to Move"), explanation)
        self._model = model
        self.field = self.add_field(tr("Move"), number(model.cursor))
        self.field.selectAll()

    def apply(self) -> None:
        self._model.seek(number_in(self.field, 0, self._model.length), _SECONDS_TO_WATCH)
