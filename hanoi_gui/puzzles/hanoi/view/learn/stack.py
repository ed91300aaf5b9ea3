"""Call Stack: the program and its calls, stepped through as in a debugger."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QPushButton

from hanoi_gui.core.language import tr
from hanoi_gui.puzzles.hanoi.teaching import trace
from hanoi_gui.puzzles.hanoi.teaching.listing import LANGUAGES, ORDERS, Style
from hanoi_gui.puzzles.hanoi.teaching.recursion import Call, Place, place_of, position_at, way_back
from hanoi_gui.puzzles.hanoi.teaching.trace import State
from hanoi_gui.puzzles.hanoi.view.diagrams.stack import StackDiagram
from hanoi_gui.puzzles.hanoi.view.diagrams.way_back import WayBack
from hanoi_gui.puzzles.hanoi.view.learn.recursion import RecursionView
from hanoi_gui.views.diagram import Diagram, Look
from hanoi_gui.views.learn.view import LearnContext
from hanoi_gui.views.storyboard import Frames, Storyboard
from hanoi_gui.views.widgets import announce, named, push_button

_STEPS_REMEMBERED = 1000


class StackView(RecursionView):
    def __init__(self, context: LearnContext) -> None:
        super().__init__(context)
        self._place: Place | None = None
        self._step = 0  # several steps share each position of the board
        self._earlier: deque[int] = deque(maxlen=_STEPS_REMEMBERED)
        self.language = self._choice(0, tr("Programming language"), list(LANGUAGES))
        self.order = self._choice(2, tr("Order of arguments"), [", ".join(o) for o in ORDERS])
        self.back = self._button(0, tr("Back"), "Shift+F7", self.step_back)
        self.into = self._button(1, tr("Into"), "F7", self.step)
        self.over = self._button(2, tr("Over"), "F8", lambda: self._advance(trace.step_over, 0))
        self.out = self._button(3, tr("Out"), "Shift+F8", lambda: self._advance(trace.step_out, -1))
        self.model.loaded.connect(self._forget)

    @classmethod
    def frames(cls, story: Storyboard) -> Frames:
        def frame(index: int) -> Diagram:
            root = place_of(story.problem, story.position_at(index)).root
            state = trace.state_at(root, trace.step_of_move(root, index))
            return StackDiagram(root, state, Style(), story.look, story.room)

        return frame

    def diagram(self, look: Look, room: QSizeF) -> Diagram:
        place, state = self._locate()
        finished = state is not None and state.step == trace.steps_in(place.root.discs)
        self.back.setEnabled(state is None or state.step > 0)
        for button in (self.into, self.over, self.out):
            button.setEnabled(not finished)
        if state is None:
            return WayBack(place, look, room)
        style = Style(self.language.currentText(), ORDERS[self.order.currentIndex()])
        return StackDiagram(place.root, state, style, look, room)

    def step(self) -> None:
        if not self.has_content or self._locate()[1] is None:
            super().step()
        else:
            self._advance(trace.step_into, 0)

    def step_back(self) -> None:
        """Take back the last step, however large it was."""
        if not self.has_content or self._locate()[1] is None:
            super().step_back()
        else:
            self._go(self._earlier.pop() if self._earlier else max(self._step - 1, 0))

    def choose(self, point: QPointF) -> None:
        stack = self.canvas.diagram
        if isinstance(stack, StackDiagram) and (frame := stack.frame_at(point)):
            self._earlier.append(self._step)
            self._go(frame.entered)
        else:
            super().choose(point)

    def _forget(self) -> None:
        self._place = None

    def _locate(self) -> tuple[Place, State | None]:
        """If the board was moved from elsewhere, the program stands at the move just made."""
        place, known = self.place, self._place
        self._place = place
        if place.made is None:
            return place, None
        if known and known.root.discs == place.root.discs:
            state = trace.state_at(place.root, self._step)
            if state.made == place.made:
                return place, state
        self._step = trace.step_of_move(place.root, place.made)
        self._earlier.clear()
        return place, trace.state_at(place.root, self._step)

    def _advance(self, stride: Callable[[Call, State], int], leg: int) -> None:
        """Off the path, go to the end of this `leg` of the way back."""
        place, state = self._locate()
        if state is None:
            self.go_to(way_back(place)[leg].position)
        elif (step := stride(place.root, state)) != state.step:
            self._earlier.append(state.step)
            self._go(step)

    def _go(self, step: int) -> None:
        assert self._place
        root, self._step = self._place.root, step
        position = position_at(root, trace.state_at(root, step).made)
        self.go_to(position)
        if self.model.position == position:  # or else the solver is still on its way
            self.refresh()
            announce(self, self.caption.text)

    def _choice(self, column: int, name: str, texts: list[str]) -> QComboBox:
        box = named(QComboBox(), name)
        box.setToolTip(name)
        box.addItems(texts)
        box.currentIndexChanged.connect(self.refresh)
        self.controls.addWidget(box, 0, column, 1, 2)
        return box

    def _button(
        self, column: int, text: str, keys: str, on_click: Callable[[], None]
    ) -> QPushButton:
        button = push_button(text, on_click)
        button.setToolTip(f"{text}  ({keys})")
        # A button's own shortcut waits for its animation, and loses quick presses.
        QShortcut(QKeySequence(keys), button).activated.connect(button.click)
        self.controls.addWidget(button, 1, column)
        self.controls.setColumnStretch(column, 1)
        return button
