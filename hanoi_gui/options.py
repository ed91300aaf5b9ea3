"""The problem options that `hanoi` and `hanoi-gui` both take."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])

_UNITS = {"k": 2**10, "m": 2**20, "g": 2**30, "t": 2**40}


def _size(text: str) -> int:
    found = re.fullmatch(r"(\d{1,15}(?:\.\d{1,9})?) ?(?:([kmgt])i?)?b?", text.strip().lower())
    size = int(float(found[1]) * _UNITS.get(found[2], 1)) if found else 0
    if size < 2**10:
        raise click.BadParameter(f"{text[:40]!r} is not a size such as 512M or 2GiB.")
    return size


_PROBLEM_OPTIONS = (
    click.option("-n", "--discs", type=int, metavar="N", help="Number of discs.  [default: 3]"),
    click.option("-p", "--pegs", type=int, metavar="N", help="Number of pegs.  [default: 3]"),
    click.option("--rules", metavar="NAME", help="classic (the default), cyclic, linear or star."),
    click.option(
        "--start",
        metavar="POSITION",
        help="A peg letter for each disc, largest first, as in ACC.  [default: a tower on A]",
    ),
    click.option(
        "--goal",
        metavar="POSITIONS",
        help="One position or several, as in B,C.  [default: a tower on the last peg]",
    ),
    click.option("--puzzle", metavar="KIND", help="hanoi (the default), tiles or river."),
    click.option("--pairs", type=int, metavar="N", help="River: pairs to ferry.  [default: 3]"),
    click.option("--boat", type=int, metavar="N", help="River: seats in the boat.  [default: 2]"),
    click.option(
        "--memory",
        type=_size,
        metavar="SIZE",
        help="Memory that a search may use.  [default: 2GiB]",
    ),
)


def problem_options(command: Command) -> Command:
    """Give a command `memory` and the options of `make_problem`. Each is None if left out."""
    for option in reversed(_PROBLEM_OPTIONS):
        command = option(command)
    return command
