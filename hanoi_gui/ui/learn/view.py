"""What all teaching views share: controls, a caption, and a body or the reason for having none."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QStackedLayout, QVBoxLayout, QWidget

from hanoi_gui.core.language import tr
from hanoi_gui.core.move import Position
from hanoi_gui.core.solution import Solution
from hanoi_gui.drawing.diagrams.diagram import Diagram, Look, clamp, font
from hanoi_gui.drawing.theme import theme_of
from hanoi_gui.puzzles.hanoi import three_pegs
from hanoi_gui.teaching.scope import NotApplicableError, hanoi_of
from hanoi_gui.ui.learn.canvas import Canvas, Caption
from hanoi_gui.ui.widgets import CountBox, label

if TYPE_CHECKING:
    from hanoi_gui.ui.window import MainWindow

_EMS_IN_SIGHT = 27  # text grows with the view, for a projector
_RESTYLING = (QEvent.Type.PaletteChange, QEvent.Type.FontChange)


class LearnView(QWidget):
    restyled = Signal()  # it needs a refresh, though the game has not changed

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self.main_window, self.model = window, window.model
        self.caption, self.notice = Caption(), label(tone="muted", wrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice.setMargin(24)
        self.controls, self._content = QGridLayout(), QWidget()
        self.controls.setContentsMargins(8, 6, 8, 0)
        self.controls.setHorizontalSpacing(6)
        self.controls.setVerticalSpacing(4)
        self.column = QVBoxLayout(self._content)
        self.column.setContentsMargins(0, 0, 0, 4)
        self.column.setSpacing(2)
        self.column.addLayout(self.controls)
        self.column.addWidget(self.caption)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._content)
        self._pages.addWidget(self.notice)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setAutoFillBackground(True)

    @property
    def look(self) -> Look:
        plain = self.fontInfo().pixelSize()
        em = clamp(min(self.width(), self.height()) // _EMS_IN_SIGHT, plain * 1.1, plain * 2.2)
        return Look(theme_of(self.palette()), em, self.model.names)

    def refresh(self) -> None:
        """Catch up with the model."""
        try:
            self.require_unrecorded()
            self.show_content()
        except NotApplicableError as reason:
            self.notice.setFont(font(self.look.em))
            self.notice.setText(str(reason))
            self._pages.setCurrentWidget(self.notice)
        else:
            self._pages.setCurrentWidget(self._content)
            self.setAccessibleDescription(self.caption.text)

    def require_unrecorded(self) -> None:
        if self.model.unaided:
            raise NotApplicableError(tr("This view is off while a game without help is played."))

    def show_content(self) -> None:
        """Or raise `NotApplicableError`."""
        raise NotImplementedError

    def diagram(self, look: Look, room: QSizeF) -> Diagram:
        """The view as it stands, for the screen or for a file; or `NotApplicableError`."""
        raise NotImplementedError

    def set_in_sight(self, in_sight: bool) -> None:
        """Begin or end whatever the view does outside itself."""

    def step(self) -> None:
        """What a clicker's forward button does."""
        self.main_window.commands["step"].trigger()

    def step_back(self) -> None:
        self.main_window.commands["stepBack"].trigger()

    def go_to(self, position: Position, moves_left: int | None = None) -> None:
        """Along the timeline if the position is on it, or else by the shortest way."""
        model = self.model
        if position == model.position:
            model.take_over()
            return
        if moves_left is None:
            rules = hanoi_of(model.problem).rules
            moves_left = three_pegs.distance(rules, position, model.problem.goals)
        # Where the goal would be reached, had play gone straight on from here or from the start.
        ways = (model.cursor, model.route), (0, model.best)
        ends = [index + way.length for index, way in ways if isinstance(way, Solution)]
        for index in (end - moves_left for end in (*ends, model.length)):
            if 0 <= index <= model.length and model.position_at(index) == position:
                model.seek(index)
                return
        model.travel_to(position)

    def sizeHint(self) -> QSize:
        return QSize(440, 480)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyled.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in _RESTYLING:
            self.restyled.emit()


class DiagramView(LearnView):
    """A view whose body is one diagram."""

    def __init__(self, window: MainWindow, canvas: Canvas | None = None) -> None:
        super().__init__(window)
        self.canvas = canvas or Canvas()
        self.canvas.setAccessibleName(tr("Diagram"))
        self.canvas.resized.connect(self.restyled)
        self.canvas.double_clicked.connect(self.choose)
        self.column.addWidget(self.canvas, 1)
        self.follows = True  # whether to scroll to the current move

    def show_content(self) -> None:
        look = self.look
        diagram = self.diagram(look, self.canvas.room)
        self.caption.say(diagram.caption, look)
        self.canvas.show_diagram(diagram, follow=self.follows)
        # These views give the next move away, as a hint does.
        self.model.history.helped |= self.model.cursor > 0 and not self.model.solved

    def choose(self, point: QPointF) -> None:
        """A double click."""
        if self.canvas.diagram and (position := self.canvas.diagram.position_at(point)):
            self.go_to(position)

    def add_level_box(self, name: str) -> CountBox:
        box, title = CountBox(name, 1, 1), label(name)
        title.setBuddy(box)
        box.refused.connect(partial(self.main_window.say, warning=True))
        self.controls.addWidget(title, 0, 0)
        self.controls.addWidget(box, 0, 1)
        self.controls.setColumnStretch(2, 1)
        return box
