"""Turns a file or a pasted text into a game. It runs in a worker thread."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from hanoi_gui.catalog import check_fit, kind_of
from hanoi_gui.core.errors import InputError
from hanoi_gui.core.history import History
from hanoi_gui.core.job import Job
from hanoi_gui.core.language import tr, tr_count
from hanoi_gui.core.move import Names
from hanoi_gui.core.puzzle import Problem
from hanoi_gui.grading.replay import Replay, load_replay, read_text
from hanoi_gui.storage import puzzle_id, save

_TELLING_START = 4096


class Opened(NamedTuple):
    history: History
    path: Path | None = None
    names: Names | None = None  # only a saved game has them
    # Only a log has these.
    verdict: str = ""
    details: str = ""
    first_flaw: int | None = None  # the index at which its first mistake shows


def open_file(path: Path, current: Problem[Any], job: Job) -> Opened:
    try:
        if path.suffix.lower() == ".hanoi":
            history, names = save.read(path)
            return _checked(Opened(history, path, names))
        return open_text(read_text(path), current, job)._replace(path=path)
    except InputError as error:
        named = path.name in str(error)
        raise InputError(str(error) if named else f"{path.name}: {error}") from None


def open_text(text: str, current: Problem[Any], job: Job) -> Opened:
    if save.is_save(text[:_TELLING_START]):
        history, names = save.load(text.encode())
        return _checked(Opened(history, names=names))
    if puzzle_id.looks_like_id(text):
        return _checked(Opened(History(puzzle_id.decode(text))))
    try:
        if problem := _with_start(text, current):
            return _checked(Opened(History(problem)))
        misfit = None
    except InputError as error:
        misfit = error
    try:
        return _checked(_from_log(load_replay(text, job, current)))
    except InputError:
        # One word was surely meant as a position.
        if misfit and len(text.split()) == 1:
            raise misfit from None
        raise


def _with_start(text: str, current: Problem[Any]) -> Problem[Any] | None:
    """The current problem from a pasted position; one of another size gets the default goal."""
    words = text.split()
    letter_pairs = len(words) > 1 and "".join(words).isalpha()  # moves, as in "ab ac bc"
    if not words or letter_pairs or len(text) > _TELLING_START:
        return None
    puzzle = current.puzzle
    with suppress(InputError):
        return Problem(puzzle, puzzle.read_position(text), current.goals)
    kind = kind_of(puzzle)
    told = {option.name for option in kind.options if option.follows_start}
    kept = {name: value for name, value in puzzle.options().items() if name not in told}
    return kind.pose({**kept, "start": text})


def _checked(opened: Opened) -> Opened:
    check_fit(opened.history.problem)
    return opened


def _from_log(replay: Replay) -> Opened:
    report, attempt = replay.report, replay.history.attempt
    verdict = {
        "optimal": tr("The log is a shortest solution."),
        "solved": tr("The log solves the puzzle."),
        "unfinished": tr("The log stops short of the goal."),
        "illegal": tr("The log has an illegal move."),
    }[report.verdict]
    details = [tr_count("It has {count} move.", "It has {count} moves.", report.moves or 0)]
    if report.first_detour:
        details.append(
            tr("Move {index} is a detour: the goal is no closer.", index=report.first_detour)
        )
    if not report.detours_known:
        details.append(tr("Detours were not looked for, since that needs a long search."))
    if replay.fault:
        details += [
            tr("Move {index} of the log is illegal.", index=replay.fault.number),
            replay.fault.reason,
        ]
    flaw = report.first_detour or (attempt.length if replay.fault else None)
    return Opened(replay.history, None, None, verdict, " ".join([*details, *report.assumed]), flaw)
