"""Pictures of the board and of the views, saved from the window."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, QSizeF

from hanoi_gui.core.errors import HanoiError
from hanoi_gui.core.files import cannot_write
from hanoi_gui.core.language import tr
from hanoi_gui.drawing.diagrams.board import BoardDiagram
from hanoi_gui.drawing.diagrams.diagram import Diagram, Look
from hanoi_gui.drawing.pictures import (
    SUFFIXES,
    Picture,
    picture_of,
    room_below_caption,
    save_picture,
)
from hanoi_gui.drawing.theme import theme_of
from hanoi_gui.ui.learn.save_dialog import save_dialog
from hanoi_gui.ui.panels.banner import Notice

if TYPE_CHECKING:
    from hanoi_gui.ui.learn.view import LearnView
    from hanoi_gui.ui.window import MainWindow

_SIZE = QSize(1280, 960)
_EM = 30


class Exports:
    def __init__(self, window: MainWindow) -> None:
        self._window, self._model = window, window.model

    def board(self) -> None:
        model = self._model
        last = (model.cursor, model.move_at(model.cursor)) if model.cursor else None
        self._offer(partial(BoardDiagram, model.puzzle, model.position, last))

    def view(self, view: LearnView) -> None:
        def diagram(look: Look, room: QSizeF) -> Diagram:
            view.require_unrecorded()
            return view.diagram(look, room)

        self._offer(diagram)

    def animation(self) -> None:
        from hanoi_gui.ui.learn.animation_dialog import AnimationDialog

        dialog = AnimationDialog(self._window, self._model)
        dialog.saved.connect(self._saved)
        self._window.present(dialog)

    def _offer(self, diagram: Callable[[Look, QSizeF], Diagram]) -> None:
        look = Look(theme_of(self._window.palette()), _EM, self._model.names)
        try:
            picture = picture_of(diagram(look, room_below_caption(_SIZE, look)), look, _SIZE)
        except HanoiError as error:
            self._failed(str(error))
            return
        self._window.present(save_dialog(self._window, SUFFIXES, partial(self._save, picture)))

    def _save(self, picture: Picture, path: Path) -> None:
        try:
            save_picture(picture, path)
        except HanoiError as error:
            self._failed(str(error))
        except OSError as error:
            self._failed(cannot_write(path, error))
        else:
            self._saved(path)

    def _saved(self, path: Path) -> None:
        self._window.say(tr("Saved as {file}.", file=path.name))

    def _failed(self, reason: str) -> None:
        self._window.banner.post(Notice("bad", tr("The picture was not saved."), reason))
