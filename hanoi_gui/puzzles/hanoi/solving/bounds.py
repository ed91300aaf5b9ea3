"""Proved lower bounds under the classic rules, for problems too large to search."""

from math import isqrt

from hanoi_gui.core.job import Job
from hanoi_gui.core.move import Position
from hanoi_gui.puzzles.hanoi.rules import Rules, stack, without_settled
from hanoi_gui.puzzles.hanoi.solving.bidirectional import distance
from hanoi_gui.puzzles.hanoi.solving.graph import Graph

_SEARCHED = 2**16  # the most positions in a group of discs


def lower_bound(start: Position, goal: Position, pegs: int, effort: int, job: Job) -> int:
    """`effort` is about the number of positions to search, over all groups of discs."""
    start, goal = without_settled(start, goal)
    if not start:
        return 0
    room = min(_SEARCHED, effort // len(start))
    return max(around_largest(start, goal, pegs), _by_groups(start, goal, pegs, room, job))


def around_largest(start: Position, goal: Position, pegs: int) -> int:
    """The largest disc must be uncovered before its first move, and covered after its last."""
    return 1 + sum(_clearing(stack(end[1:], end[0]), pegs) for end in (start, goal))


def _clearing(discs: list[int], pegs: int) -> int:
    """The fewest moves in which these discs can leave their peg, so that two pegs end up empty."""
    if pegs == 4:
        return _potential(discs)
    # They leave smallest first, so those that move only once all land on different pegs.
    return len(discs) + max(len(discs) - (pegs - 2), 0)


def _potential(discs: list[int]) -> int:
    """The function Ψ from Bousch's proof for four pegs (2014)."""
    ranks = [(isqrt(8 * disc - 7) - 1) // 2 for disc in discs]
    return max(
        ((1 - cap) << cap) - 1 + sum(1 << min(rank, cap) for rank in ranks)
        for cap in range(max(ranks, default=0) + 1)
    )


def _by_groups(start: Position, goal: Position, pegs: int, room: int, job: Job) -> int:
    """The moves of any group of discs solve that group alone, so the groups' distances add up."""
    size = 1
    while pegs ** (size + 1) <= room:
        size += 1
    groups = [(start[i : i + size], goal[i : i + size]) for i in range(0, len(start), size)]
    return sum(distance(Graph(len(a), pegs, Rules.CLASSIC), a, b, job) for a, b in groups)
