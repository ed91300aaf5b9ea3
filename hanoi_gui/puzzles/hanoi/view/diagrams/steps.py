"""The three steps as cards, and the bracket that marks the discs of a step on a board."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from hanoi_gui.core.language import tr, tr_count
from hanoi_gui.core.move import Position
from hanoi_gui.core.numbers import compact
from hanoi_gui.puzzles.hanoi.puzzle import Hanoi
from hanoi_gui.puzzles.hanoi.teaching.growth import PROVEN
from hanoi_gui.puzzles.hanoi.teaching.steps import ACROSS, ASIDE, DONE, Split, Step
from hanoi_gui.puzzles.hanoi.view.layout import Layout
from hanoi_gui.puzzles.hanoi.view.painting import paint_board
from hanoi_gui.views.diagram import Diagram, Look
from hanoi_gui.views.painting import CENTRE, clamp, font, plate, write, write_wrapped
from hanoi_gui.views.theme import faded


def step_in_words(split: Split, which: int, look: Look) -> str:
    discs, peg = split.steps[which].discs, look.peg(split.steps[which].target)
    if which == ASIDE:
        return tr_count(
            "Move the smaller disc aside, to {peg}.",
            "Move the {count} smaller discs aside, to {peg}.",
            len(discs),
            peg=peg,
        )
    if which != ACROSS:
        return tr_count(
            "Move the smaller disc back on top, to {peg}.",
            "Move the {count} smaller discs back on top, to {peg}.",
            len(discs),
            peg=peg,
        )
    if len(discs) == 1:
        return tr("Move the largest, disc {disc}, to {peg}.", disc=discs[0], peg=peg)
    return tr(
        "Move discs {first}–{last} to {peg}, without using {aside}.",
        first=discs[0],
        last=discs[-1],
        peg=peg,
        aside=look.peg(split.steps[ASIDE].target),
    )


def sub_goal(split: Split, look: Look) -> str:
    if split.current is None:
        return tr("This position is not on the Frame–Stewart way.")
    if split.current == DONE:
        return tr("All three steps are done.")
    words = step_in_words(split, split.current, look)
    return tr("Step {step} of 3: {words}", step=split.current + 1, words=words)


def bracket_pen(layout: Layout, colour: QColor) -> QPen:
    line, cap, join = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(colour, clamp(layout.column_width / 45, 1.5, 4), line, cap, join)


def brackets(layout: Layout, position: Position, discs: range) -> QPainterPath:
    """A pair of brackets on each peg that holds some of `discs`; they always lie together."""
    larger, part = position[: len(position) - discs[-1]], position[::-1][discs[0] - 1 : discs[-1]]
    path = QPainterPath()
    for peg in sorted(set(part)):
        below, widest = larger.count(peg), discs[0] + part.rindex(peg)
        bottom = layout.disc_centre(peg, below).y() + layout.disc_height / 2 - 1
        top = bottom - max(part.count(peg) * layout.disc_height, 4)
        reach = layout.disc_shape(widest).width() / 2 + layout.column_width * 0.035
        for side in (-1, 1):
            x = layout.peg_x(peg) + side * reach
            tip = x - side * layout.column_width * 0.04
            path.moveTo(tip, top)
            for corner in ((x, top), (x, bottom), (tip, bottom)):
                path.lineTo(*corner)
    return path


class StepsDiagram(Diagram):
    """Each card has a step in words, and the board as that step leaves it."""

    def __init__(self, puzzle: Hanoi, split: Split, look: Look, room: QSizeF) -> None:
        self._puzzle, self._split, self._look = puzzle, split, look
        moves = [step.moves for step in split.steps]
        self.caption = tr(
            "Discs {first}–{last} from {source} to {target}. Moves: {sum}.",
            first=split.discs[0],
            last=split.discs[-1],
            source=look.peg(split.source),
            target=look.peg(split.target),
            sum=f"{' + '.join(map(compact, moves))} = {compact(sum(moves))}",
        )
        if puzzle.pegs > 3:
            self.caption += " " + (
                tr("This Frame–Stewart split is optimal.")
                if puzzle.pegs in PROVEN
                else tr("This Frame–Stewart split is presumed optimal.")
            )
        gap = look.em * 0.6
        height = clamp(room.height() / 3 - gap, look.em * 4.6, room.width() * 0.4)
        self._cards = [
            QRectF(gap, 2 + row * (height + gap), room.width() - 2 * gap, height)
            for row in range(3)
        ]
        self.size = QSizeF(room.width(), self._cards[-1].bottom() + 2)
        self.focus = self._cards[min(split.current or 0, 2)]

    def paint(self, painter: QPainter, exposed: QRectF) -> None:
        for which, card in enumerate(self._cards):
            if card.intersects(exposed):
                self._paint_card(painter, which, card)

    def step_at(self, point: QPointF) -> Step | None:
        pairs = zip(self._cards, self._split.steps, strict=True)
        return next((step for card, step in pairs if card.contains(point)), None)

    def _paint_card(self, painter: QPainter, which: int, card: QRectF) -> None:
        look, theme, em = self._look, self._look.theme, self._look.em
        step, current = self._split.steps[which], which == self._split.current
        if current:
            plate(painter, card, faded(theme.accent, 0.1), theme.accent, 2.5)
        else:
            plate(painter, card, theme.surface, theme.line)
        done = which < (self._split.current or 0)
        colour = theme.accent if current else theme.good if done else theme.muted
        inner = card.adjusted(em * 0.6, em * 0.5, -em * 0.5, -em * 0.5)
        words = QRectF(inner.topLeft(), QSizeF(inner.width() * 0.48, inner.height()))
        badge = QRectF(inner.topLeft(), QSizeF(em * 1.5, em * 1.5))
        plate(painter, badge, colour)
        write(painter, badge, str(which + 1), font(em, bold=True), theme.on_accent, CENTRE)
        count = QRectF(badge.right() + em / 2, badge.top(), words.width() - 2 * em, badge.height())
        moves = tr("Moves: {moves}", moves=compact(step.moves))
        write(painter, count, moves, font(em * 0.9), theme.muted)
        text = step_in_words(self._split, which, look)
        words.setTop(badge.bottom() + em * 0.2)
        write_wrapped(painter, words, text, font(em * 1.05, bold=current), theme.text)
        board = inner.adjusted(inner.width() * 0.5, 0, 0, 0)
        paint_board(painter, board, self._puzzle, step.result, theme, look.names)
        layout = Layout(board, self._puzzle)
        painter.strokePath(brackets(layout, step.result, step.discs), bracket_pen(layout, colour))
