"""The exact search: one wave from the start and one from the goals, until they meet."""

from collections.abc import Collection
from itertools import islice, pairwise
from typing import NamedTuple

from hanoi_gui.core.errors import LimitError
from hanoi_gui.core.job import Job
from hanoi_gui.core.language import tr
from hanoi_gui.core.move import Position
from hanoi_gui.puzzles.hanoi.graph import Graph
from hanoi_gui.puzzles.hanoi.rules import Move
from hanoi_gui.puzzles.hanoi.waves import Layer, is_small, start_wave, wave_memory

Positions = Collection[Position]

WAVES = 2
MOST_ON_THE_WAY = 1_000_000  # positions, when every shortest way is wanted

_SMALL_TRAIL = 2**24  # bytes, which a small search may keep whatever the budget


class Trail(NamedTuple):
    """What one wave leaves behind."""

    depth: int
    layers: list[Layer]  # all but the last, or none if they did not fit in memory


def shortest_moves(graph: Graph, start: Position, goals: Positions, job: Job) -> list[Move]:
    way = [level[0] for level in _levels(graph, [start], goals, job, every_way=False)]
    return [
        next(move for move, after in graph.steps(here) if after == there)
        for here, there in pairwise(way)
    ]


def corridor(graph: Graph, start: Position, goals: Positions, job: Job) -> list[list[Position]]:
    """Every position that lies on a shortest way, by its distance from the start."""
    return _levels(graph, [start], goals, job, every_way=True)


def first_moves(graph: Graph, start: Position, goals: Positions, job: Job) -> list[Move]:
    """The moves with which a shortest way can begin."""
    if start in goals:
        return []
    middle, forward, _ = _meet(graph, [start], goals, job, keep=0)
    wave = start_wave(graph.turned(), _all_of(middle, MOST_ON_THE_WAY), job)
    while wave.depth < forward.depth - 1:
        wave.advance(job)
    moves = {after: move for move, after in graph.steps(start)}
    return [moves[after] for after in wave.front.among(moves)]


def distance(graph: Graph, start: Position, goal: Position, job: Job) -> int:
    _, forward, backward = _meet(graph, [start], [goal], job, keep=0)
    return forward.depth + backward.depth


def _levels(
    graph: Graph, starts: Positions, goals: Positions, job: Job, *, every_way: bool
) -> list[list[Position]]:
    keep = max(job.memory // WAVES - wave_memory(graph), _SMALL_TRAIL)
    meeting, *trails = _meet(graph, starts, goals, job, keep)
    middle = _all_of(meeting, MOST_ON_THE_WAY) if every_way else list(islice(meeting, 1))
    if all(len(trail.layers) == trail.depth for trail in trails):
        before = _retrace(graph.turned(), middle, trails[0], job, every_way)
        after = _retrace(graph, middle, trails[1], job, every_way)
        return [*reversed(before), middle, *after]
    # The trails were too large to keep. Each half of the way is a far smaller search.
    del meeting, trails
    before = _levels(graph, starts, middle, job, every_way=every_way)
    return before + _levels(graph, middle, goals, job, every_way=every_way)[1:]


def _meet(
    graph: Graph, starts: Positions, goals: Positions, job: Job, keep: int
) -> tuple[Layer, Trail, Trail]:
    """Where the waves first meet, and their trails if each takes at most `keep` bytes.

    Every position can reach every other, so they do meet. Each moves once, the forward wave
    first, and from then on the one with the smaller front.

    """
    waves = start_wave(graph, starts, job), start_wave(graph.turned(), goals, job)
    layers: tuple[list[Layer], ...] = [], []
    kept, side = [0, 0], 0
    while not (meeting := waves[side].meeting(waves[1 - side])).size:
        depth = waves[0].depth + waves[1].depth
        if not is_small(graph):
            job.report(tr("Searching: more than {moves} moves…", moves=depth))
        side = depth if depth < WAVES else int(waves[1].front.size < waves[0].front.size)
        kept[side] += waves[side].front.memory
        # Halving a way of one move would never end.
        if kept[side] <= keep or depth == 0:
            layers[side].append(waves[side].front)
        else:
            layers[side].clear()
        waves[side].advance(job)
    return meeting, Trail(waves[0].depth, layers[0]), Trail(waves[1].depth, layers[1])


def _retrace(
    graph: Graph, level: list[Position], trail: Trail, job: Job, every_way: bool
) -> list[list[Position]]:
    """Walk from the meeting back to where a wave began, through each of its layers."""
    levels, room = [], MOST_ON_THE_WAY // 2
    for layer in reversed(trail.layers):
        found: dict[Position, None] = {}
        for first in range(0, len(level), 100):
            job.stop_if_cancelled()
            near = [after for here in level[first : first + 100] for _, after in graph.steps(here)]
            found |= dict.fromkeys(layer.among(near))
            _require_few(len(found), room)
        level = list(found)[: None if every_way else 1]
        levels.append(level)
        room -= len(level)
    return levels


def _all_of(layer: Layer, room: int) -> list[Position]:
    _require_few(layer.size, room)
    return list(layer)


def _require_few(count: int, room: int) -> None:
    if count > room:
        raise LimitError(tr("There are too many shortest solutions to follow them all."))
