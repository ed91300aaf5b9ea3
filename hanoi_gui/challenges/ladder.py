"""The puzzles' problems of rising length. A rung is climbed once it has a best."""

from functools import cache
from typing import Any, NamedTuple

from hanoi_gui.catalog import KINDS
from hanoi_gui.challenges.bests import Bests
from hanoi_gui.core.puzzle import Problem


class Rung(NamedTuple):
    number: int  # from 1
    problem: Problem[Any]
    shortest: int


@cache
def rungs() -> tuple[Rung, ...]:
    posed = ((kind.pose(options), moves) for kind in KINDS for options, moves in kind.ladder)
    return tuple(Rung(number, *rung) for number, rung in enumerate(posed, 1))


def rung_of(problem: Problem[Any]) -> Rung | None:
    return next((rung for rung in rungs() if rung.problem == problem), None)


def next_rung(bests: Bests, above: int = 0) -> Rung | None:
    """The first rung not yet climbed above this number, or else from the bottom."""
    in_turn = rungs()[above:] + rungs()[:above]
    return next((rung for rung in in_turn if rung.problem not in bests), None)
