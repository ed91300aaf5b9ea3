"""Giving the pegs the names that a teacher's slides use."""

from PySide6.QtWidgets import QWidget

from hanoi_gui.core.language import tr
from hanoi_gui.core.move import NO_NAMES
from hanoi_gui.core.names import name_pegs
from hanoi_gui.models.board_model import BoardModel
from hanoi_gui.views.prompt import Prompt


class RenameDialog(Prompt):
    def __init__(self, parent: QWidget, model: BoardModel) -> None:
        explanation = tr("An empty field keeps the letter. The keys stay the same.")
        super().__init__(parent, tr("Rename Pegs"), explanation)
        self._model = model
        self.names = {
            peg: self.add_field(tr("Peg {peg}", peg=peg), model.names.get(peg, ""))
            for peg in model.puzzle.places
        }
        for peg, field in self.names.items():
            field.setPlaceholderText(peg)

    def apply(self) -> None:
        typed = [field.text().strip() or peg for peg, field in self.names.items()]
        renamed = typed != list(self.names)
        self._model.set_names(name_pegs(typed, self._model.puzzle) if renamed else NO_NAMES)
