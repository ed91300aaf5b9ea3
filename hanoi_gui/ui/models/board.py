"""The game on the board. Every move, whoever makes it, goes through this model."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from hanoi_gui.core.attempt import Attempt, Mover, Refusal, Segment
from hanoi_gui.core.errors import CancelledError, IllegalMoveError
from hanoi_gui.core.history import History
from hanoi_gui.core.job import DEFAULT_MEMORY, Job, Progress
from hanoi_gui.core.move import NO_NAMES, Move, Names, Position
from hanoi_gui.core.plan import Plan
from hanoi_gui.core.puzzle import Problem, Puzzle
from hanoi_gui.core.solution import Solution
from hanoi_gui.logs.template import pegs_of
from hanoi_gui.ui.models.detours import DetourJudge
from hanoi_gui.ui.models.errand import Errand
from hanoi_gui.ui.models.guide import Answer, Guide, Place
from hanoi_gui.ui.models.stopwatch import Stopwatch

GLIDE_SECONDS = 0.45


class Change(NamedTuple):
    """How to show the new position: by one move from `before`, or at once if `seconds` is 0."""

    before: Position
    seconds: float = 0.0


class BoardModel(QObject):
    """The model changes at once. An animation only catches up with it."""

    loaded = Signal()  # another game; `changed` follows
    changed = Signal(object)  # a Change: the position, the cursor or the history is new
    updated = Signal()  # after `changed`, a late answer or a new option: anything may be new
    interrupted = Signal()  # the player has taken over
    played = Signal(object)  # the Segment of a hand move, after `changed`
    refused = Signal(object, str)  # a Refusal, and the rule that it broke
    detour_found = Signal()  # a late answer has shown the last move to be one
    hinted = Signal(object)  # a list of moves
    failed = Signal(object)  # why help cannot be given
    progressed = Signal(object)  # the solver's Progress, or None when it rests

    def __init__(
        self, parent: QObject | None, history: History, memory: int = DEFAULT_MEMORY
    ) -> None:
        super().__init__(parent)
        self.memory = memory
        self.names: Names = NO_NAMES
        self.coach = False
        self.unaided = False  # no help, no undo and no restart: the game is being recorded
        self.previous_game: History | None = None
        self.progress: Progress | None = None
        self.progressed.connect(self._keep_progress)
        self._errand = Errand(self)
        self._errand.progressed.connect(self.progressed)
        self._errand.failed.connect(self.failed)
        self._guide = Guide(self)
        self._guide.answered.connect(self._take_answer)
        self._guide.progressed.connect(self.progressed)
        self._begin(history)
        self._settle(0)

    # What is on the board

    @property
    def problem(self) -> Problem[Any]:
        return self.history.problem

    @property
    def puzzle(self) -> Puzzle[Any]:
        return self.problem.puzzle

    @property
    def attempt(self) -> Attempt:
        return self.history.attempt

    @property
    def cursor(self) -> int:
        return self.attempt.cursor

    @property
    def solved(self) -> bool:
        return self.position in self.problem.goals

    @property
    def coaching(self) -> bool:
        return self.coach and not self.unaided

    @property
    def shows_plan(self) -> bool:
        """The pending plan gives the puzzle away, so it shows only while help is in use."""
        return self.coaching or self._solver_moved_last

    @property
    def length(self) -> int:
        """The moves on the timeline: what was played, then the pending plan."""
        return self.attempt.length + (self.pending.length if self.pending else 0)

    @property
    def moves_ahead(self) -> int | None:
        """What autoplay would play: the rest of a log, or else the way to the goal."""
        if (in_log := self.attempt.logged - self.cursor) > 0:
            return in_log
        return self.route.length if isinstance(self.route, Solution) else None

    @property
    def detours_shown_until(self) -> int:
        """A detour gives the puzzle away, so a player's own is shown by the coach or at the end."""
        own = (self.coach or self.solved) and not self.unaided
        return self.attempt.length if own else self.attempt.logged

    def shown_detours(self) -> list[int]:
        last = self.detours_shown_until
        return [number for number in self.attempt.detours() if number <= last] if last else []

    def position_at(self, index: int) -> Position:
        if self.pending and index > self.attempt.length:
            return self.pending.position_at(index - self.attempt.length)
        return self.attempt.position_at(index)

    def move_at(self, number: int) -> Any:
        if self.pending and number > self.attempt.length:
            return self.pending.move_at(number - self.attempt.length)
        segment, before = self.attempt.segment_at(number)
        return segment.plan.move_at(number - before)

    # The player

    def load(self, history: History, *, unaided: bool = False) -> None:
        self.take_over()
        if self.history.played:
            self.previous_game = self.history
        self.unaided = unaided
        if list(self.names) != list(pegs_of(history.problem.puzzle)):
            self.names = NO_NAMES
        self._begin(history)
        self.loaded.emit()
        self._settle(0)

    def take_over(self) -> None:
        """Stop autoplay, and forget the help that was asked for and has not come yet."""
        self._wishes.clear()
        self._errand.cancel()
        self.interrupted.emit()

    def play(self, move: Move) -> bool:
        """Make a move by hand, or record that it was refused."""
        self.take_over()
        timing = self._stopwatch.read(self.attempt)
        try:
            self.puzzle.check(self.position, move, self.names)
        except IllegalMoveError as error:
            refusal = Refusal(self.cursor, move, error.code, timing)
            self.attempt.refusals.append(refusal)
            self.refused.emit(refusal, str(error))
            return False
        segment = Segment(Plan.of_moves(self.puzzle, self.position, [move]), Mover.PLAYER, timing)
        self._detours.add(self.cursor, segment)
        self.history.add(segment)
        self.history.helped |= self.coaching
        self._solver_moved_last = False
        if self.history.position in self.problem.goals:
            self._guide.retry()  # the finish wants the best possible, even after a cancel
        self._settle(GLIDE_SECONDS)
        self.played.emit(segment)
        return True

    def undo(self) -> None:
        self._revise(self.history.undo)

    def redo(self) -> None:
        self._revise(self.history.redo)

    def restart(self) -> None:
        self._solver_moved_last = False
        if self.attempt.logged == self.attempt.length:
            self.seek(0, 0)  # a log that was read in is only rewound
        else:
            self._revise(self.history.restart)

    def step_back(self) -> None:
        self.seek(max(self.cursor - 1, 0))

    def set_coach(self, on: bool) -> None:
        self.coach = on
        self.history.helped |= self.coaching
        self.updated.emit()

    def set_names(self, names: Names) -> None:
        self.names = names
        self.updated.emit()

    def set_previous_game(self, history: History | None) -> None:
        self.previous_game = history if history and history.played else None
        self.updated.emit()

    def set_memory(self, memory: int) -> None:
        self.memory = memory
        self._guide.pose(self.problem, memory)
        self._take_answer()

    # The solver

    def hint(self) -> None:
        self.take_over()
        self._with_route(self._give_hint)

    def show_best_moves(self) -> None:
        """Hint at every move that begins a shortest solution."""
        work = partial(self.puzzle.best_moves, self.position, self.problem.goals)
        self.run_errand(work, self._offer)

    def step(self) -> None:
        self.interrupted.emit()
        if self.cursor < self.attempt.logged:
            self.advance(1)
        else:
            self._with_route(partial(self.advance, 1))

    def advance(self, count: int, seconds: float = GLIDE_SECONDS, same_run: bool = False) -> None:
        """Play up to `count` of `moves_ahead`."""
        count = min(count, self.moves_ahead or 0)
        if not count or self.unaided:
            return
        self._stopwatch.read(self.attempt)
        if self.cursor < self.attempt.logged:
            self.attempt.cursor += count
        else:
            assert isinstance(self.route, Solution)
            self._follow(self.route.plan.between(0, count), same_run)
        self._settle(seconds if count == 1 else 0)

    def seek(self, index: int, seconds: float = GLIDE_SECONDS, same_run: bool = False) -> None:
        """Go to an index on the timeline. What that takes from the pending plan is played."""
        self.take_over()
        index = min(max(index, 0), self.length)
        if self.unaided or index == self.cursor:
            return
        self._stopwatch.read(self.attempt)
        self._looking_back |= index < self.cursor
        leap = abs(index - self.cursor) > 1
        self.attempt.cursor = min(index, self.attempt.length)
        if self.pending and index > self.cursor:
            self._follow(self.pending.between(0, index - self.cursor), same_run)
        # After a leap, the move that was asked for is shown being made.
        before = self.position_at(index - 1) if leap and index and seconds else None
        self._settle(seconds if before or not leap else 0, before)

    def travel_to(self, position: Position) -> None:
        """Let the solver take the board to any position."""
        self.run_errand(partial(self.puzzle.solve, self.position, (position,)), self._travel)

    def leave_log(self) -> None:
        """Drop the rest of a log that was read in, so that play goes on from here."""
        self._revise(self.history.cut)

    def need_route(self) -> None:
        """Ask again for the way from here if it is not known, and report it if there is none."""
        self._with_route(lambda: None)

    def cancel_search(self) -> None:
        self.take_over()
        self._guide.cancel()

    # Keeping everything in step

    def _begin(self, history: History) -> None:
        self._guide.pose(history.problem, self.memory)
        self.history = history
        self.position = history.position
        self.best: Answer = None  # from the start
        self.route: Answer = None  # from the position on the board
        self.pending: Plan[Any] | None = None  # from the end of what was played
        self._solver_moved_last = False
        self._looking_back = False  # the cursor went back by a seek, which takes no move back
        self._wishes: deque[Callable[[], None]] = deque()
        self._detours: DetourJudge = DetourJudge(self._guide)
        self._stopwatch: Stopwatch = Stopwatch()

    def _revise(self, edit: Callable[[], None]) -> None:
        self.take_over()
        if self.unaided:
            return
        self._stopwatch.read(self.attempt)
        attempt, cursor = self.attempt, self.cursor
        self._looking_back = False
        edit()
        by_one_move = self.attempt is attempt and abs(self.cursor - cursor) == 1
        self._settle(GLIDE_SECONDS if by_one_move else 0)

    def _follow(self, plan: Plan[Any], same_run: bool) -> None:
        """Play the solver's moves, keeping what could be redone as far as it goes the same way."""
        shared = min(plan.length, self.attempt.length - self.cursor)
        if self.attempt.position_at(self.cursor + shared) != plan.position_at(shared):
            shared = 0
        self.attempt.cursor += shared
        if shared < plan.length:
            segment = Segment(plan.between(shared, plan.length), Mover.SOLVER)
            self.history.add(segment, same_run=same_run, spare=self._looking_back)
        self.history.helped = self._solver_moved_last = True

    def _settle(self, seconds: float, before: Position | None = None) -> None:
        change = Change(before or self.position, seconds)
        self._errand.cancel()
        self.position = self.history.position
        self._stopwatch.new_position()
        self._consult()
        self._detours.judge()
        self.changed.emit(change)
        self.updated.emit()

    def _take_answer(self) -> None:
        self._consult()
        detours = self._detours.judge()
        self.updated.emit()
        if self.cursor in detours:
            self.detour_found.emit()
        while self._wishes and self.route is not None:
            wish = self._wishes.popleft()
            if isinstance(self.route, Solution):
                wish()
            else:
                self.take_over()
                self.failed.emit(self.route)

    def _consult(self) -> None:
        """Bring the answers up to date."""
        attempt = self.attempt
        start, here = Place(0, self.problem.start), Place(self.cursor, self.position)
        end = Place(attempt.length, attempt.position_at(attempt.length))
        self._guide.want([start, here, end, *self._detours.places()])
        self.best, self.route, onward = map(self._guide.answer, (start, here, end))
        withheld = self.unaided or attempt.fault
        self.pending = onward.plan if isinstance(onward, Solution) and not withheld else None

    def _with_route(self, wish: Callable[[], None]) -> None:
        """Do something that needs the way from here, now or as soon as it is known."""
        if self.unaided:
            return
        self._wishes.append(wish)
        if isinstance(self.route, Exception) or isinstance(self.best, CancelledError):
            self._guide.retry()
        self._take_answer()

    def _keep_progress(self, progress: Progress | None) -> None:
        self.progress = progress

    def _give_hint(self) -> None:
        if isinstance(self.route, Solution) and self.route.length:
            self._offer([self.route.move_at(1)])

    def _offer(self, moves: list[Move]) -> None:
        self.history.helped = True
        self.updated.emit()
        self.hinted.emit(moves)

    def _travel(self, solution: Solution[Any]) -> None:
        self._stopwatch.read(self.attempt)
        self._follow(solution.plan, same_run=False)
        self._settle(GLIDE_SECONDS if solution.length == 1 else 0)

    def run_errand(self, work: Callable[[Job], object], then: Callable[[Any], None]) -> None:
        """Work that holds only for the position now on the board."""
        self.take_over()
        if self.unaided:
            return
        self._errand.run(work, then, self.memory)
