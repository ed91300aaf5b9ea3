"""Puts what happens on the board into words: status line, screen reader and banner."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer

from hanoi_gui.core.attempt import Mover, Refusal
from hanoi_gui.core.errors import CancelledError, LimitError, UnsolvableError
from hanoi_gui.core.language import number, tr, tr_count
from hanoi_gui.core.solution import Solution
from hanoi_gui.ui.distance import distance_note
from hanoi_gui.ui.models.board import Change
from hanoi_gui.ui.panels.banner import Notice, Offer
from hanoi_gui.ui.puzzles import fits

if TYPE_CHECKING:
    from hanoi_gui.ui.window import MainWindow

_DETOURS_LISTED = 8
_MOST_OFFERS = 3


class Commentary(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._model = model = window.model
        self._posted: Notice | None = None
        # Others' contributions to the finish: the text and the offers of each are merged into it.
        self.finish_extras: list[Callable[[], Notice | None]] = []
        # A banner resizes the board, so it waits until the last piece has landed.
        self._landing = QTimer(self, singleShot=True)
        self._landing.timeout.connect(self._review)
        model.changed.connect(self._changed)
        model.updated.connect(self._updated)
        model.refused.connect(self._refused)
        model.detour_found.connect(self._detour)
        model.hinted.connect(self._hinted)
        model.failed.connect(self._failed)
        self._changed(Change(model.position))

    def _changed(self, change: Change) -> None:
        model, window = self._model, self._window
        self._landing.start(round(change.seconds * 1000))
        if not model.cursor:
            window.say(window.board.board_scene.instructions(), aloud=False)
            return
        move = model.puzzle.describe(model.move_at(model.cursor), model.names)
        text = tr("Move {index}: {move}.", index=model.cursor, move=move)
        window.say(text, aloud=bool(change.seconds) or not window.playback.playing)
        self._detour()

    def _updated(self) -> None:
        if not self._landing.isActive():
            self._landing.start(0)

    def _refused(self, refusal: Refusal, reason: str) -> None:
        self._window.say(reason, warning=True)

    def _detour(self) -> None:
        index = self._model.cursor
        shown = 0 < index <= self._model.detours_shown_until
        if shown and self._model.attempt.segment_at(index)[0].detour:
            text = tr("Move {index} is a detour: the goal is no closer.", index=index)
            self._window.say(text, warning=True)

    def _hinted(self, moves: Sequence[Any]) -> None:
        model = self._model
        described = "; ".join(model.puzzle.describe(move, model.names) for move in moves)
        text = tr("Hint: {moves}.", moves=described)
        if isinstance(model.route, Solution) and not model.route.proven:
            text += " " + distance_note(model.route)
        self._window.say(text)

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, CancelledError):
            self._window.banner.post(
                Notice("warning", tr("The solver cannot help here."), str(error))
            )

    def _review(self) -> None:
        """Post what the position calls for, once: a notice that was dismissed stays so."""
        notice, banner = self._notice(), self._window.banner
        if (notice and notice[:3]) == (self._posted and self._posted[:3]):
            return
        if notice:
            banner.post(notice)
        elif banner.notice is self._posted:
            banner.dismiss()
        self._posted = notice

    def _notice(self) -> Notice | None:
        model = self._model
        if model.unaided:
            return None
        if (fault := model.attempt.fault) and model.cursor == model.attempt.length:
            title = tr("Move {index} of the log is illegal.", index=fault.number)
            return Notice("bad", title, fault.reason, [self._window.offer_to_continue()])
        if model.solved and model.cursor:
            return self._finish()
        if isinstance(model.route, UnsolvableError):
            return Notice("bad", tr("This puzzle cannot be solved."), str(model.route))
        if isinstance(model.best, LimitError):
            return Notice("warning", tr("The solver cannot help here."), str(model.best))
        last = model.attempt.segment_at(model.cursor)[0] if model.cursor else None
        remark = model.puzzle.remark(model.problem, model.position, model.names)
        if remark and last and last.mover != Mover.SOLVER:
            return Notice("warning", tr("Not quite there."), remark)
        return None

    def _finish(self) -> Notice:
        model = self._model
        moves, best = model.cursor, model.best
        sentences = []
        if isinstance(best, Solution):
            sentences.append(_compared(moves, best))
        detours = [index for index in model.shown_detours() if index <= moves]
        offers: list[Offer] = []
        if following := model.puzzle.next_problem(model.problem):
            text, problem = following
            if fits(problem):
                offers.append((text, lambda: self._window.begin(problem)))
        if detours:
            sentences.append(_listed(detours, only_first=model.attempt.logged > 0))
            offers.append((tr("Show the First Detour"), lambda: self._show_detour(detours[0])))
        offers.append((tr("Play Again"), model.restart))
        for extra in filter(None, (contribute() for contribute in self.finish_extras)):
            sentences.append(extra.text)
            offers[:0] = extra.offers
        title = tr_count("Solved in {count} move.", "Solved in {count} moves.", moves)
        return Notice("good", title, " ".join(sentences), offers[:_MOST_OFFERS])

    def _show_detour(self, index: int) -> None:
        self._window.commands["coach"].setChecked(True)
        self._model.seek(index)


def _compared(moves: int, best: Solution[Any]) -> str:
    if best.proven and moves == best.length:
        return tr("That is the shortest way there is.")
    if best.proven:
        return tr(
            "The shortest way takes {best}, which is {extra} fewer.",
            best=best.length,
            extra=moves - best.length,
        )
    return (
        tr("The best way that the solver knows takes {best}.", best=best.length)
        + " "
        + distance_note(best)
    )


def _listed(detours: list[int], only_first: bool) -> str:
    if only_first:  # of a log that was read in, no later one is looked for
        return tr("The first detour is move {index}.", index=detours[0])
    listed = "; ".join(map(number, detours[:_DETOURS_LISTED]))
    listed += "; …" if len(detours) > _DETOURS_LISTED else ""
    forms = min(len(detours), 2)
    return tr_count("Detour at move {moves}.", "Detours at moves {moves}.", forms, moves=listed)
