"""The table and the texts of the Growth view."""

from fractions import Fraction
from html import escape
from textwrap import fill

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from hanoi_gui.core.language import number, tr
from hanoi_gui.core.numbers import compact
from hanoi_gui.puzzles.hanoi.teaching import growth
from hanoi_gui.puzzles.hanoi.teaching.durations import duration
from hanoi_gui.views.diagram import Look
from hanoi_gui.views.painting import RIGHT, font


class GrowthTable(QTableWidget):
    """A row for each number of discs. A cell has the moves, and their time below them."""

    chosen = Signal(int, int)  # discs and pegs

    def __init__(self) -> None:
        titles = [*map(growth.pegs_title, growth.PEGS), tr("Fibonacci, naive")]
        super().__init__(growth.MOST_DISCS, len(titles))
        self.setAccessibleName(tr("Table"))
        self.setHorizontalHeaderLabels(
            [fill(title, 11, break_long_words=False) for title in titles]
        )
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setWordWrap(False)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setHighlightSections(False)
        self.cellDoubleClicked.connect(self._choose)

    def show_growth(self, look: Look, rate: Fraction, point: tuple[int, int] | None) -> None:
        face = font(look.em * 0.8)
        for row in growth.table():
            for column, count in enumerate((*row.moves.values(), row.fibonacci_calls)):
                item = QTableWidgetItem(f"{compact(count)}\n{duration(count / rate)}")
                item.setTextAlignment(RIGHT)
                item.setFont(face)
                item.setToolTip(number(count))
                self.setItem(row.discs - 1, column, item)
        self.verticalHeader().setDefaultSectionSize(round(look.em * 2.4))
        self.resizeColumnsToContents()
        self.clearSelection()
        if point:
            self.setCurrentCell(point[0] - 1, 0)

    def _choose(self, row: int, column: int) -> None:
        if column < len(growth.PEGS):
            self.chosen.emit(row + 1, growth.PEGS[column])


def proof() -> str:
    return "".join(
        (
            _paragraph(
                tr(
                    "Before the largest disc moves, all the others must go aside, and afterwards "
                    "they must come back. So the fewest moves for n discs are"
                )
            ),
            _formula("T(1) = 1,&nbsp; T(n) = 2T(n − 1) + 1"),
            _paragraph(
                tr(
                    "By induction, T(n) = 2ⁿ − 1. It holds for n = 1, "
                    "and if it holds for n − 1, then"
                )
            ),
            _formula("T(n) = 2(2<sup>n − 1</sup> − 1) + 1 = 2<sup>n</sup> − 1"),
            _paragraph(
                tr(
                    "The naive recursion for Fibonacci numbers is exponential too, but only "
                    "because it repeats its work: a loop needs n − 1 additions. Hanoi has no such "
                    "shortcut, since the moves themselves are the answer."
                )
            ),
            _formula("F(n) = F(n − 1) + F(n − 2)"),
        )
    )


def legend() -> str:
    moves = 2**growth.LEGEND_DISCS - 1
    return "".join(
        (
            _paragraph(
                tr(
                    "Édouard Lucas published the puzzle in 1883, and a legend came with it. In a "
                    "temple at Benares, priests are moving 64 golden discs between three diamond "
                    "needles. When they finish, the world will end."
                )
            ),
            _formula(f"2<sup>64</sup> − 1 = {number(moves)}"),
            _paragraph(
                tr(
                    "At one move a second, that is about {time}. There is no hurry.",
                    time=duration(Fraction(moves)),
                )
            ),
        )
    )


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _formula(html: str) -> str:
    return f'<p align="center"><b>{html}</b></p>'
