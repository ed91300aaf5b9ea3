"""Connects the commands of play to the model, and keeps each one enabled only while it applies.

Dialogs are imported when they are first opened, which keeps the launch quick.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from hanoi_gui.core.figures import compact
from hanoi_gui.core.language import tr
from hanoi_gui.core.puzzle import Problem, Ways
from hanoi_gui.ui.models.playback import TOP_SPEED
from hanoi_gui.ui.panels.banner import Notice

if TYPE_CHECKING:
    from hanoi_gui.ui.window import MainWindow

_SPEED_STEP = 20


class PlayCommands(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._model = model = window.model
        commands, playback = window.commands, window.playback
        commands.bind(
            undo=model.undo,
            redo=model.redo,
            restart=model.restart,
            hint=model.hint,
            bestMoves=model.show_best_moves,
            step=model.step,
            stepBack=model.step_back,
            faster=lambda: playback.set_speed(min(playback.speed + _SPEED_STEP, TOP_SPEED)),
            slower=lambda: playback.set_speed(max(playback.speed - _SPEED_STEP, 0)),
            new=self._new_puzzle,
            previousGame=self._previous_game,
            goTo=self._go_to,
            countWays=self._count_ways,
            explore=self._explore,
            renamePegs=self._rename_pegs,
            help=self._help,
            shortcuts=self._shortcuts,
            about=self._about,
            quit=window.close,
        )
        commands["play"].toggled.connect(playback.set_playing)
        playback.toggled.connect(commands["play"].setChecked)
        self._ways: Notice | None = None
        model.changed.connect(self._drop_ways)
        model.updated.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        model = self._model
        free = not model.unaided
        unsolved = free and not model.solved
        can_advance = free and model.moves_ahead != 0
        self._window.commands.enable(
            undo=free and model.history.can_undo,
            redo=free and model.history.can_redo,
            restart=free and model.cursor,
            hint=unsolved,
            bestMoves=unsolved,
            countWays=unsolved,
            play=can_advance,
            step=can_advance,
            stepBack=free and model.cursor,
            goTo=free and model.length,
            coach=free,
            explore=free,
            previousGame=model.previous_game,
            renamePegs=self._window.board.board_scene.places(),
        )
        self._window.toolbar.size_box.setEnabled(free)

    def _previous_game(self) -> None:
        if self._model.previous_game:
            self._model.load(self._model.previous_game)

    def _new_puzzle(self) -> None:
        from hanoi_gui.ui.dialogs.new_puzzle import NewPuzzleDialog

        dialog = NewPuzzleDialog(self._window, self._model.problem, self._model.memory)
        dialog.posed.connect(self._window.begin)
        self._window.present(dialog)

    def _go_to(self) -> None:
        from hanoi_gui.ui.dialogs.go_to import GoToDialog

        self._window.present(GoToDialog(self._window, self._model))

    def _rename_pegs(self) -> None:
        from hanoi_gui.ui.dialogs.rename import RenameDialog

        places = self._window.board.board_scene.places()
        self._window.present(RenameDialog(self._window, self._model, places))

    def _count_ways(self) -> None:
        model = self._model
        work = partial(model.puzzle.count_ways, model.position, model.problem.goals)
        model.run_errand(work, self._show_ways)

    def _show_ways(self, ways: Ways) -> None:
        title = tr("Shortest ways from here: {ways}", ways=compact(ways.total, 30))
        text = tr(
            "Leaving aside those that only swap spare pegs: {ways}",
            ways=compact(ways.distinct, 30),
        )
        offer = tr("Show Every Best Move"), self._model.show_best_moves
        differ = ways.distinct != ways.total
        self._ways = Notice("plain", title, text if differ else "", [offer])
        self._window.banner.post(self._ways)

    def _drop_ways(self) -> None:
        if self._ways and self._window.banner.notice is self._ways:
            self._window.banner.dismiss()

    def _explore(self) -> None:
        from hanoi_gui.ui.dialogs.explore import ExploreDialog

        puzzle, origin = self._model.puzzle, self._model.position
        dialog = ExploreDialog(self._window, puzzle, origin, self._model.memory)
        # The distances are from the origin, which matters where moves cannot be reversed.
        dialog.position_chosen.connect(
            lambda far: self._window.begin(Problem(puzzle, origin, (far,)))
        )
        self._window.present(dialog, modal=False)

    def _help(self) -> None:
        from hanoi_gui.ui.dialogs.help import how_to_play

        self._window.present(how_to_play(self._window), modal=False)

    def _shortcuts(self) -> None:
        from hanoi_gui.ui.dialogs.help import shortcut_sheet

        self._window.present(shortcut_sheet(self._window), modal=False)

    def _about(self) -> None:
        from hanoi_gui.ui.dialogs.help import about

        self._window.present(about(self._window))
