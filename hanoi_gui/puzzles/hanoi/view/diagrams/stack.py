"""The program with its current line marked, and the stack of calls, newest on top."""

import re

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from hanoi_gui.core.language import tr
from hanoi_gui.puzzles.hanoi.puzzle import Hanoi
from hanoi_gui.puzzles.hanoi.teaching.listing import Style, program
from hanoi_gui.puzzles.hanoi.teaching.recursion import Call
from hanoi_gui.puzzles.hanoi.teaching.trace import Event, Frame, Line, State
from hanoi_gui.views.diagram import Diagram, Look, rows_within
from hanoi_gui.views.painting import CENTRE, RIGHT, clamp, font, plate, text_width, write
from hanoi_gui.views.theme import faded, piece_colours

_KEYWORDS = re.compile(r'"(?:\\.|[^"\\])*"|\b(def|if|return|void|int|char)\b')
_COLUMNS = (0.14, 0.22, 0.22, 0.22, 0.2)  # shares of the width: n, three pegs, the line
_GUTTER = 3  # characters, for the line numbers
_FRAMES_IN_SIGHT = 4  # the code shrinks to leave room for these


class StackDiagram(Diagram):
    def __init__(self, root: Call, state: State, style: Style, look: Look, room: QSizeF) -> None:
        self._state, self._style, self._look = state, style, look
        self._lines = program(style, root, {peg: look.peg(peg) for peg in "ABC"})
        self._numbers = {line: number for number, (line, _) in enumerate(self._lines, 1)}
        self.caption = self._event_in_words()
        em = look.em
        margin, self._row = em * 0.7, em * 1.8
        beside = room.width() > max(1.8 * room.height(), 36 * em)
        width = (room.width() - 3 * margin) / 2 if beside else room.width() - 2 * margin
        stack_height = 0 if beside else (min(root.discs, _FRAMES_IN_SIGHT) + 1) * self._row
        characters = max(len(text) for _, text in self._lines[:-1]) + _GUTTER + 1
        fitting_across = width / characters / (text_width("0", font(100, mono=True)) / 100)
        fitting_down = (room.height() - stack_height - 2 * margin) / len(self._lines) / 1.4
        self._code_size = min(fitting_across, clamp(fitting_down, em * 0.75, em * 1.3))
        self._code = QRectF(margin, 1, width, len(self._lines) * self._code_size * 1.4 + margin)
        corner = self._code.topRight() + QPointF(margin, 0) if beside else self._code.bottomLeft()
        self._stack = QRectF(corner, QSizeF(width, (len(state.frames) + 1) * self._row))
        self.size = QSizeF(room.width(), max(self._code.bottom(), self._stack.bottom()) + 2)

    def paint(self, painter: QPainter, exposed: QRectF) -> None:
        self._paint_code(painter)
        look, frames = self._look, self._state.frames
        titles = ["n", *self._style.order, tr("line")]
        for cell, title in zip(self._cells(0), titles, strict=True):
            write(painter, cell, title, font(look.em * 0.9, bold=True), look.theme.muted, CENTRE)
        for row in rows_within(exposed, self._stack.top() + self._row, self._row, len(frames)):
            self._paint_frame(painter, row + 1, frames[-1 - row])

    def frame_at(self, point: QPointF) -> Frame | None:
        row = int((point.y() - self._stack.top()) // self._row)
        inside = self._stack.contains(point) and 0 < row <= len(self._state.frames)
        return self._state.frames[-row] if inside else None

    def _paint_code(self, painter: QPainter) -> None:
        theme, face = self._look.theme, font(self._code_size, mono=True)
        plate(painter, self._code, theme.window, theme.line)
        height, character = self._code_size * 1.4, text_width("0", face)
        top = self._code.center().y() - len(self._lines) * height / 2
        for row, (line, text) in enumerate(self._lines):
            box = QRectF(self._code.left() + 3, top + row * height, self._code.width() - 6, height)
            current = line == self._state.line
            if current:
                plate(painter, box, theme.accent)
            gutter = QRectF(box.topLeft(), QSizeF((_GUTTER - 0.8) * character, height))
            ink = theme.on_accent if current else theme.muted
            write(painter, gutter, str(row + 1), face, ink, RIGHT)
            box.adjust(_GUTTER * character, 0, 0, 0)
            if current or line == Line.MAIN:
                write(painter, box, text, face, theme.on_accent if current else theme.text)
                continue
            plain = _KEYWORDS.sub(lambda found: " " * len(found[1]) if found[1] else found[0], text)
            write(painter, box, plain, face, theme.text)
            if plain != text:
                keywords = "".join(" " if a == b else a for a, b in zip(text, plain, strict=True))
                write(painter, box, keywords, face, theme.accent)

    def _paint_frame(self, painter: QPainter, row: int, frame: Frame) -> None:
        look, theme, call = self._look, self._look.theme, frame.call
        size, *pegs, line = self._cells(row)
        box, running = size.united(line).adjusted(0, 1.5, 0, -1.5), row == 1
        if running:
            plate(painter, box, faded(theme.accent, 0.14), theme.accent, 2)
        else:
            plate(painter, box, theme.window)
        colour, ink = piece_colours(call.discs)
        chip = size.adjusted(look.em * 0.3, look.em * 0.28, -look.em * 0.3, -look.em * 0.28)
        plate(painter, chip, colour)
        write(painter, chip, str(call.discs), font(look.em, bold=True), ink, CENTRE)
        values = self._style.arrange(call.source, call.target, call.via)
        for cell, peg in zip(pegs, values, strict=True):
            write(painter, cell, look.peg(peg), font(look.em, bold=running), theme.text, CENTRE)
        write(painter, line, str(self._numbers[frame.line]), font(look.em), theme.muted, CENTRE)

    def _cells(self, row: int) -> list[QRectF]:
        cells, left, top = [], self._stack.left(), self._stack.top() + row * self._row
        for share in _COLUMNS:
            cells.append(QRectF(left, top, share * self._stack.width(), self._row))
            left = cells[-1].right()
        return cells

    def _event_in_words(self) -> str:
        state, call = self._state, self._state.subject
        pegs = self._style.arrange(call.source, call.target, call.via)
        written = f"hanoi({call.discs}, {', '.join(map(self._look.peg, pegs))})"
        match state.event:
            case Event.START:
                return tr("Nothing has run yet. The first step calls {call}.", call=written)
            case Event.CALL:
                return tr("{call} is called. No disc moves yet.", call=written)
            case Event.MOVE:
                move = Hanoi(call.discs).describe(call.move, self._look.names)
                return tr("Move {number}: {move}", number=state.made, move=move)
            case Event.RETURN:
                return tr("{call} has returned: its tower is moved.", call=written)
