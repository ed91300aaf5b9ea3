"""Takes a participant through a problem set, and then gives the user's own game back."""

from __future__ import annotations

from collections import deque
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QBoxLayout, QFileDialog

from hanoi_gui.challenges.problem_set import Trial
from hanoi_gui.challenges.results import Results
from hanoi_gui.core.attempt import Refusal, Segment
from hanoi_gui.core.files import cannot_write
from hanoi_gui.core.history import History
from hanoi_gui.core.language import tr
from hanoi_gui.ui.challenges.recorder import Recorder
from hanoi_gui.ui.challenges.set_bar import SetBar
from hanoi_gui.ui.dialogs.prompt import Prompt
from hanoi_gui.ui.icons import icon
from hanoi_gui.ui.models.task import stop_tasks
from hanoi_gui.ui.panels.banner import Banner, Notice

if TYPE_CHECKING:
    from hanoi_gui.ui.window import MainWindow


class EndPrompt(Prompt):
    def __init__(self, window: MainWindow) -> None:
        explanation = tr("The moves so far are kept, but the set cannot be resumed.")
        super().__init__(window, tr("End the Set"), explanation)

    def apply(self) -> None:
        """There is nothing to check."""


class Sitting(QObject):
    toggled = Signal(bool)  # whether a set is running

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._model = window, window.model
        self._trials: deque[Trial] = deque()  # the one on the board, and those to come
        self._game: History | None = None  # of the trial on the board
        # The window's own banner would give way to whatever the next game has to say.
        self.banner = Banner()
        self.bar = SetBar(self._go_on, self.ask_to_end)
        self.bar.hide()
        centre = window.centralWidget()
        layout = centre.layout() if centre else None
        assert isinstance(layout, QBoxLayout)
        layout.insertWidget(0, self.bar)
        layout.insertWidget(1, self.banner)
        self._model.played.connect(self._played)
        self._model.refused.connect(self._refused)
        self._model.loaded.connect(self._loaded)

    def begin(self, trials: list[Trial], results: Results) -> None:
        self._trials, self._count = deque(trials), len(trials)
        self._own_games = self._model.history, self._model.previous_game
        self._recorder = Recorder(self._model, results)
        self._recorder.failed.connect(self._warn)
        self._recorder.recovered.connect(self.banner.dismiss)
        self.banner.dismiss()
        self._set_running(True)
        self._pose()

    def skip(self) -> None:
        if self._window.board.isEnabled():
            self._wait(tr("Skipped."))

    def ask_to_end(self) -> None:
        prompt = EndPrompt(self._window)
        prompt.accepted.connect(self._end)
        self._window.present(prompt)

    def close(self) -> None:
        """The window is going, so the search that the user's game sets off must stop."""
        self._end()
        self._model.cancel_search()
        stop_tasks(self._window)

    # From problem to problem

    def _pose(self) -> None:
        self._show_state()
        self._game = History(self._trials[0].problem)
        self._model.load(self._game, unaided=True)
        self._model.set_previous_game(None)  # there is no way back to an earlier problem
        self._window.board.setEnabled(True)
        self._window.board.setFocus()

    def _played(self, segment: Segment) -> None:
        if self._trials and segment.timing:
            move = segment.plan.move_at(1)
            self._recorder.record(self._trials[0], self._model.cursor, move, segment.timing)
            if self._model.solved:
                self._wait(tr("Solved."))

    def _refused(self, refusal: Refusal) -> None:
        if self._trials:
            after, move, code, timing = refusal
            self._recorder.record(self._trials[0], after + 1, move, timing, code)

    def _wait(self, outcome: str) -> None:
        """The next problem stays unseen, and its clock unstarted, until it is asked for."""
        self._window.board.setEnabled(False)
        self._show_state(outcome)

    def _show_state(self, outcome: str = "") -> None:
        place = tr("Problem {number} of {total}.", number=self._trials[0].number, total=self._count)
        text = f"{place} {outcome}".strip()
        self.bar.show_state(text, waiting=bool(outcome), last=len(self._trials) == 1)

    def _go_on(self) -> None:
        if len(self._trials) > 1:
            self._trials.popleft()
            self._pose()
        else:
            self._end()

    # The end

    def _end(self) -> None:
        if self._trials:
            self._leave()
            self._model.load(self._own_games[0])
            self._model.set_previous_game(self._own_games[1])
            self._report(self._recorder.results)

    def _loaded(self) -> None:
        """A game that gets onto the board in some other way ends the set."""
        if self._trials and self._model.history is not self._game:
            self._leave()
            self._model.previous_game = self._own_games[0]
            self._report(self._recorder.results)
        elif self.banner.notice and self.banner.notice.tone == "good":
            self.banner.dismiss()

    def _leave(self) -> None:
        self._trials.clear()
        self._set_running(False)
        self.bar.hide()
        self._window.board.setEnabled(True)
        self._window.board.setFocus()

    def _set_running(self, running: bool) -> None:
        """Switch off what would replace the game or the window, or give a solution away."""
        commands = self._window.commands
        commands.enable(**dict.fromkeys(("new", "open", "paste", "exportAnimation"), not running))
        for name in ("recent", "language"):
            commands.menus[name].menuAction().setEnabled(not running)
        self._window.setAcceptDrops(not running)
        self.toggled.emit(running)

    def _report(self, results: Results) -> None:
        with suppress(OSError):
            if not results.complete:
                results.rewrite()
        if results.complete:
            text = tr("Saved as {file}.", file=str(results.path))
            self._post(Notice("good", tr("The problem set is over."), text))
        else:
            self._warn(tr("Cannot write {file}.", file=str(results.path)))

    def _post(self, notice: Notice) -> None:
        self.banner.close_action.setIcon(icon("close"))
        self.banner.post(notice)

    # A full disk

    def _warn(self, cause: str) -> None:
        title = tr("The results are not being saved. Every move is kept while the window is open.")
        offer = tr("Save Elsewhere…"), partial(self._ask_where_to_save, self._recorder.results)
        self._post(Notice("bad", title, cause, [offer]))

    def _ask_where_to_save(self, results: Results) -> None:
        dialog = QFileDialog(self._window, tr("Results folder"))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(lambda folder: self._save_in(results, Path(folder)))
        self._window.present(dialog)

    def _save_in(self, results: Results, folder: Path) -> None:
        try:
            results.move_to(folder)
        except OSError as error:
            self._warn(cannot_write(folder, error))
            return
        self.banner.dismiss()
        if self._trials:
            self._window.board.setFocus()
        else:
            self._report(results)
