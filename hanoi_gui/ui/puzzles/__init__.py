"""For each kind of puzzle, a package with its `scene.Scene` and its `form.Form`."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hanoi_gui.ui.board.scene import BoardScene
    from hanoi_gui.ui.dialogs.form import PuzzleForm


def scene_class(kind: str) -> type[BoardScene]:
    found: type[BoardScene] = import_module(f"{__name__}.{kind}.scene").Scene
    return found


def form_class(kind: str) -> type[PuzzleForm]:
    found: type[PuzzleForm] = import_module(f"{__name__}.{kind}.form").Form
    return found
