"""The recursion as a debugger sees it: every call, move and return is a step with a number."""

from enum import Enum, auto
from typing import NamedTuple

from hanoi_gui.puzzles.hanoi.teaching.recursion import Call, calls_to


class Event(Enum):
    START = auto()  # nothing has run yet
    CALL = auto()
    MOVE = auto()
    RETURN = auto()


class Line(Enum):
    """The lines of the program at which it can stand."""

    MAIN = auto()
    HEAD = auto()
    ONLY_MOVE = auto()
    FIRST_CALL = auto()
    MOVE = auto()
    SECOND_CALL = auto()


class Frame(NamedTuple):
    call: Call
    line: Line  # what it just did, or the inner call that it waits for
    entered: int  # the step that made this call

    @property
    def left(self) -> int:
        """The step that returns from this call."""
        return self.entered + steps_in(self.call.discs) - 1


class State(NamedTuple):
    """The program just after a step."""

    step: int
    event: Event
    subject: Call  # the call that began, moved or returned
    frames: tuple[Frame, ...]  # outermost first
    made: int  # moves so far

    @property
    def line(self) -> Line:
        return self.frames[-1].line if self.frames else Line.MAIN


def steps_in(discs: int) -> int:
    """There are as many calls as moves, and each call also returns."""
    return 3 * ((1 << discs) - 1)


def state_at(root: Call, step: int) -> State:
    if step == 0:
        return State(0, Event.START, root, (), 0)
    frames: list[Frame] = []
    call, entered = root, 1
    while True:
        inner = steps_in(call.discs - 1)
        moved = entered + inner + 1
        if step == entered:
            frames.append(Frame(call, Line.HEAD, entered))
            return State(step, Event.CALL, call, tuple(frames), call.before)
        if step == moved:
            frames.append(Frame(call, Line.MOVE if inner else Line.ONLY_MOVE, entered))
            return State(step, Event.MOVE, call, tuple(frames), call.number)
        if step > moved + inner:
            return State(step, Event.RETURN, call, tuple(frames), call.after)
        if step < moved:
            frames.append(Frame(call, Line.FIRST_CALL, entered))
            call, entered = call.first, entered + 1
        else:
            frames.append(Frame(call, Line.SECOND_CALL, entered))
            call, entered = call.second, moved + 1


def step_of_move(root: Call, number: int) -> int:
    """The step that makes move `number`; 0 for the start."""
    if number == 0:
        return 0
    # Each earlier move belongs to a call that has returned (three steps) or is still running (two).
    running = list(calls_to(root, number))
    unreturned = sum(call.number < number for call in running)
    return 3 * (number - 1 - unreturned) + unreturned + len(running) + 1


def step_into(root: Call, state: State) -> int:
    return min(state.step + 1, steps_in(root.discs))


def step_over(root: Call, state: State) -> int:
    """One step, or a whole call if one comes next."""
    following = state_at(root, step_into(root, state))
    return following.frames[-1].left if following.event == Event.CALL else following.step


def step_out(root: Call, state: State) -> int:
    return state.frames[-1].left if state.frames else steps_in(root.discs)
