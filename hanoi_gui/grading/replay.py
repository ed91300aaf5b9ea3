"""A log as a history that the window can replay."""

from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from hanoi_gui.core.attempt import Fault, Mover, Segment
from hanoi_gui.core.errors import InputError
from hanoi_gui.core.files import cannot_read
from hanoi_gui.core.history import History
from hanoi_gui.core.job import Job
from hanoi_gui.core.language import tr
from hanoi_gui.core.plan import Plan
from hanoi_gui.core.puzzle import Problem
from hanoi_gui.grading.judge import Judge
from hanoi_gui.grading.options import problem_of
from hanoi_gui.grading.reading import describes_itself, read_log
from hanoi_gui.grading.report import Report
from hanoi_gui.logs.decoding import LARGEST_FILE, decode, too_large
from hanoi_gui.logs.reading.model import Reading, Request, UnreadableError


class Replay(NamedTuple):
    history: History  # the legal moves, all still to be played
    report: Report

    @property
    def fault(self) -> Fault | None:
        return self.history.attempt.fault


def read_text(path: Path) -> str:
    """A user's text file, in any common encoding; or `InputError`."""
    try:
        with path.open("rb") as stream:
            return decode(stream)
    except OSError as error:
        raise InputError(cannot_read(path, error)) from None


def load_replay(text: str, job: Job, fallback: Problem[Any] | None = None) -> Replay:
    """Or `InputError`. `fallback` is the problem on the board, for a log that needs one."""
    if len(text) > LARGEST_FILE:
        raise too_large()
    reading = _read(text, job, None if describes_itself(text) else fallback)
    # Opening a log never waits for a large search. The twin stops when the job does.
    quick = Job(job.memory, job.on_progress, quick=True)
    quick.stop_flag = job.stop_flag
    report = Judge(quick).report(reading)
    history = _history(reading, report.first_detour)
    if illegal := reading.illegal:
        history.attempt.fault = Fault(reading.legal + 1, illegal.cells, str(illegal.error))
    return Replay(history, report)


def _read(text: str, job: Job, fallback: Problem[Any] | None) -> Reading:
    """The log by itself, unless it solves the board's problem, or makes sense only there."""
    try:
        alone = read_log(text, Request({}, job, problem_of))
    except UnreadableError:
        if (on_board := _read_on(fallback, text, job)) and on_board.moves:
            return on_board
        raise
    same_size = fallback and len(fallback.start) == len(alone.problem.start)
    if alone.illegal or (same_size and alone.problem != fallback):
        on_board = _read_on(fallback, text, job)
        legal = on_board and on_board.moves and not on_board.illegal
        if on_board and legal and (alone.illegal or on_board.end in on_board.problem.goals):
            return on_board
    return alone


def _read_on(problem: Problem[Any] | None, text: str, job: Job) -> Reading | None:
    if problem is None:
        return None
    try:
        reading = read_log(text, Request({}, job, problem_of, problem=problem))
    except UnreadableError:
        return None
    reading.assumed.insert(0, tr("The log is taken to be for the puzzle that was on the board."))
    return reading


def _history(reading: Reading, detour: int | None) -> History:
    problem = reading.problem
    plan = Plan.of_moves(problem.puzzle, problem.start, reading.legal_moves())
    history = History(problem)
    cuts = sorted({0, plan.length, *((detour - 1, detour) if detour else ())})
    for begin, end in pairwise(cuts):
        history.add(Segment(plan.between(begin, end), Mover.LOG, detour=end == detour))
    history.attempt.cursor = 0
    return history
