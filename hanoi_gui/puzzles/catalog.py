"""The kinds of puzzle, and the one way from options to a problem."""

from importlib import import_module
from inspect import signature
from typing import Any

from hanoi_gui.core.errors import InputError
from hanoi_gui.core.language import excerpt, tr
from hanoi_gui.core.puzzle import Problem

# Each is a package here, whose `puzzle` module has a function `pose` that takes its options.
KINDS = ("hanoi", "tiles", "river")


def make_problem(puzzle: object = None, **options: object) -> Problem[Any]:
    """A checked problem, or `InputError`. An option that is None counts as left out."""
    kind = "hanoi" if puzzle is None else str(puzzle).strip().lower()
    if kind not in KINDS:
        raise InputError(
            tr(
                "There is no puzzle called “{name}”: choose from {choices}.",
                name=excerpt(puzzle),
                choices=", ".join(KINDS),
            )
        )
    pose = import_module(f"hanoi_gui.puzzles.{kind}.puzzle").pose
    given = {name: value for name, value in options.items() if value is not None}
    if strays := sorted(given.keys() - signature(pose).parameters.keys()):
        raise InputError(
            tr(
                "The option “{option}” does not apply to the puzzle “{name}”.",
                option=excerpt(strays[0]),
                name=kind,
            )
        )
    problem: Problem[Any] = pose(**given)
    return problem
