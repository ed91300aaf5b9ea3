"""Keeps the personal bests and the ladder, and says at the finish how a game compares."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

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
from hanoi_gui.core.numbers import clock_time
from hanoi_gui.core.puzzle import Problem
from hanoi_gui.models.board_model import BoardModel
from hanoi_gui.models.help_policy import HelpPolicy
from hanoi_gui.models.messages import Notice
from hanoi_gui.models.preferences import data_folder
from hanoi_gui.ui.challenges.tables import ProblemTable, bests_table, ladder_table
from hanoi_gui.ui.dialogs.opener import DialogOpener
from hanoi_gui.ui.files.locks import lock_file
from hanoi_gui.views.widgets import complain

_WAIT_FOR_LOCK_MS = 1000


class Scores:
    """The file is read anew for every use, since another window may have added to it."""

    def __init__(
        self,
        board: BoardModel,
        policy: HelpPolicy,
        dialogs: DialogOpener,
        focus: Callable[[], None],
    ) -> None:
        """`focus` gives the keyboard to the board."""
        self._model, self._policy, self._dialogs, self._focus = board, policy, dialogs, focus
        self._path = data_folder() / "bests.json"
        self._finish: tuple[Segment, Notice] | None = None  # the last move, and what it earned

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

    def reward(self) -> Notice | None:
        """What the finished game on the board has earned."""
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
        lock = lock_file(self._path, _WAIT_FOR_LOCK_MS)
        if not lock:
            raise InputError(tr("Cannot write {file}.", file=str(self._path)))
        try:
            yield
        finally:
            lock.unlock()

    def _show(self, make_table: Callable[[QWidget, Bests], ProblemTable]) -> None:
        bests: Bests = {}
        trouble = ""
        try:
            bests = read_bests(self._path)
        except OSError as error:
            trouble = cannot_read(self._path, error)
        except InputError as error:
            trouble = str(error)
        dialog = make_table(self._dialogs.parent, bests)
        if trouble:
            complain(dialog.message, trouble)
        dialog.chosen.connect(self._play)
        self._dialogs.show(dialog)

    def _play(self, problem: Problem[Any]) -> None:
        self._policy.set_coach(False)  # or the game would not count
        self._model.begin(problem)
        self._focus()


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
