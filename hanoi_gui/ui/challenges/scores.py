"""Keeps the personal bests and the ladder, and says at the finish how a game compares."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QLockFile, QObject

from hanoi_gui.challenges.bests import (
    Bests,
    DamagedError,
    Score,
    enter,
    read_bests,
    score_of,
    write_bests,
)
from hanoi_gui.challenges.ladder import Rung, next_rung, rung_of, rungs
from hanoi_gui.core.attempt import Segment
from hanoi_gui.core.errors import InputError
from hanoi_gui.core.files import cannot_read, cannot_write
from hanoi_gui.core.language import tr, tr_count
from hanoi_gui.core.puzzle import Problem
from hanoi_gui.ui.challenges.tables import ProblemTable, bests_table, ladder_table
from hanoi_gui.ui.models.preferences import data_folder
from hanoi_gui.ui.numbers import clock_time
from hanoi_gui.ui.panels.banner import Notice
from hanoi_gui.ui.widgets import complain

if TYPE_CHECKING:
    from hanoi_gui.ui.window import MainWindow

_WAIT_FOR_LOCK_MS = 1000


class Scores(QObject):
    """The file is read anew for every use, since another window may have added to it."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._model = window, window.model
        self._path = data_folder() / "bests.json"
        self._finish: tuple[Segment, Notice] | None = None  # the last move, and what it earned
        window.commentary.finish_extras.append(self._comment)

    def show_ladder(self) -> None:
        self._show(ladder_table)

    def show_bests(self) -> None:
        self._show(bests_table)

    def take_finish(self) -> None:
        """A move by hand has reached the goal. Getting there again by redo earns nothing."""
        score, rung = score_of(self._model.history), rung_of(self._model.problem)
        if score:
            self._finish = self._last_move(), self._record(score, rung)
        elif rung:
            again = tr("Try Without Help"), partial(self._play, rung.problem)
            text = tr("Games with help do not count.")
            self._finish = self._last_move(), Notice("plain", "", text, [again])

    def _comment(self) -> Notice | None:
        return self._finish[1] if self._finish and self._finish[0] is self._last_move() else None

    def _last_move(self) -> Segment:
        return self._model.attempt.segment_at(self._model.cursor)[0]

    def _record(self, score: Score, rung: Rung | None) -> Notice:
        sentences = [tr("Time: {time}.", time=clock_time(score.seconds))]
        bests: Bests = {}
        try:
            with self._lock():
                try:
                    bests = read_bests(self._path)
                except DamagedError as error:
                    sentences.append(str(error))
                before = enter(bests, self._model.problem, score)
                write_bests(self._path, bests)
            sentences.append(_compared(score, before))
        except OSError as error:
            sentences.append(cannot_write(self._path, error))
        except InputError as error:
            sentences.append(str(error))
        if not rung:
            return Notice("good", "", " ".join(sentences))
        following = next_rung(bests, above=rung.number)
        offers = [(tr("Next Rung"), partial(self._play, following.problem))] if following else []
        sentences.append(
            tr("That was rung {rung} of {rungs}.", rung=rung.number, rungs=len(rungs()))
            if following
            else tr("You have climbed the whole ladder!")
        )
        return Notice("good", "", " ".join(sentences), offers)

    @contextmanager
    def _lock(self) -> Iterator[None]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(f"{self._path}.lock")
        # If the lock cannot even be made, the write that follows fails and tells why.
        if not lock.tryLock(_WAIT_FOR_LOCK_MS) and lock.error() == lock.LockError.LockFailedError:
            raise InputError(tr("Cannot write {file}.", file=str(self._path)))
        try:
            yield
        finally:
            lock.unlock()

    def _show(self, make_table: Callable[[MainWindow, Bests], ProblemTable]) -> None:
        bests: Bests = {}
        trouble = ""
        try:
            bests = read_bests(self._path)
        except OSError as error:
            trouble = cannot_read(self._path, error)
        except InputError as error:
            trouble = str(error)
        dialog = make_table(self._window, bests)
        if trouble:
            complain(dialog.message, trouble)
        dialog.chosen.connect(self._play)
        self._window.present(dialog)

    def _play(self, problem: Problem[Any]) -> None:
        self._window.commands["coach"].setChecked(False)  # or the game would not count
        self._window.begin(problem)
        self._window.board.setFocus()


def _compared(score: Score, before: Score | None) -> str:
    if not before or (score.moves < before.moves and score.seconds < before.seconds):
        return tr("A new personal best!")
    if score.moves < before.moves:
        return tr("Your fewest moves yet!")
    if score.seconds < before.seconds:
        return tr("Your fastest time yet!")
    return tr_count(
        "Your bests are {count} move and {time}.",
        "Your bests are {count} moves and {time}.",
        before.moves,
        time=clock_time(before.seconds),
    )
