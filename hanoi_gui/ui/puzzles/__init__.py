"""For each kind of puzzle, a package with its `scene.Scene` and its `form.Form`."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from hanoi_gui.core.errors import LimitError
from hanoi_gui.core.puzzle import Problem

if TYPE_CHECKING:
    from hanoi_gui.ui.board.scene import BoardScene
    from hanoi_gui.ui.dialogs.form import PuzzleForm


def scene_class(kind: str) -> type[BoardScene]:
    found: type[BoardScene] = import_module(f"{__name__}.{kind}.scene").Scene
    return found


def form_class(kind: str) -> type[PuzzleForm]:
    found: type[PuzzleForm] = import_module(f"{__name__}.{kind}.form").Form
    return found


def check_fit(problem: Problem[Any]) -> None:
    """Raise `LimitError` for a problem that the command line takes but the window cannot."""
    scene_class(problem.puzzle.kind).check_fit(problem)


def fits(problem: Problem[Any]) -> bool:
    try:
        check_fit(problem)
    except LimitError:
        return False
    return True
