"""Problems of rising length across pegs and rules. A rung is climbed once it has a best."""

from functools import cache
from typing import Any, NamedTuple

from hanoi_gui.challenges.bests import Bests
from hanoi_gui.core.puzzle import Problem
from hanoi_gui.puzzles.catalog import make_problem

# Pegs, rules, start, goal and distance. Players' progress hangs on these: add, but never change.
_RUNGS = (
    (3, "classic", "ABB", "CCC", 4),
    (3, "classic", "CBC", "BBB", 6),
    (4, "classic", "CCBC", "DDDD", 7),
    (3, "cyclic", "BAC", "CCC", 9),
    (3, "classic", "ABCC", "CCCC", 11),
    (3, "linear", "BBC", "CCC", 12),
    (3, "classic", "CBAB", "BCAB", 14),
    (5, "classic", "BBBBBB", "EEEEEE", 15),
    (4, "star", "CDCD", "DDDD", 16),
    (4, "linear", "BDCD", "DDDD", 21),
    (3, "classic", "AACCC", "CCCCC", 24),
    (4, "classic", "BBBBBBB", "DDDDDDD", 25),
    (3, "cyclic", "ABAA", "BBBB", 30),
    (4, "star", "DCBDDC", "BBBBBB", 38),
    (3, "classic", "BACBBA", "ABCABC", 52),
    (3, "linear", "ABBC", "CCCC", 66),
    (3, "cyclic", "BCACC", "CCCCC", 90),
)


class Rung(NamedTuple):
    number: int  # from 1
    problem: Problem[Any]
    shortest: int


@cache
def rungs() -> tuple[Rung, ...]:
    return tuple(
        Rung(number, make_problem(pegs=pegs, rules=rules, start=start, goal=goal), shortest)
        for number, (pegs, rules, start, goal, shortest) in enumerate(_RUNGS, 1)
    )


def rung_of(problem: Problem[Any]) -> Rung | None:
    return next((rung for rung in rungs() if rung.problem == problem), None)


def next_rung(bests: Bests, above: int = 0) -> Rung | None:
    """The first rung not yet climbed above this number, or else from the bottom."""
    in_turn = rungs()[above:] + rungs()[:above]
    return next((rung for rung in in_turn if rung.problem not in bests), None)
