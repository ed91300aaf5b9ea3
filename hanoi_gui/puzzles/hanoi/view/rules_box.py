"""The choice of rules, as Hanoi's dialogs offer it."""

from PySide6.QtWidgets import QComboBox

from hanoi_gui.core.language import tr
from hanoi_gui.puzzles.hanoi.rules import Rules
from hanoi_gui.puzzles.hanoi.wording import rules_name
from hanoi_gui.views.widgets import named


class RulesBox(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        named(self, tr("Rules"))
        self.addItems([rules_name(rules) for rules in Rules])

    def value(self) -> Rules:
        return list(Rules)[self.currentIndex()]

    def set_value(self, rules: Rules) -> None:
        self.setCurrentIndex(list(Rules).index(rules))
