"""Breadth-first search, a layer at a time: in Python's integers if small, else in kernels."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from itertools import count
from typing import TYPE_CHECKING, Self

from hanoi_gui.core.errors import LimitError
from hanoi_gui.core.job import Job
from hanoi_gui.core.language import tr
from hanoi_gui.core.move import Position
from hanoi_gui.puzzles.hanoi.graph import Graph, ones, shifts

if TYPE_CHECKING:
    from random import Random

_BYTES_A_WORD = 32  # two words of the table, and at worst a place in two layers
_MOST_WORDS = 2**31
_SMALL = 2**19
_SMALL_ON_THREE_PEGS = 3**8  # there, layers are many and thin


class Layer(ABC):
    """The positions at one distance."""

    size: int
    memory: int  # the bytes that it takes to keep

    @abstractmethod
    def __iter__(self) -> Iterator[Position]: ...

    @abstractmethod
    def pick(self, random: Random) -> Position:
        """Any one of the positions."""

    @abstractmethod
    def among(self, positions: Collection[Position]) -> list[Position]:
        """Those of the positions that lie in this layer."""


class Wave(ABC):
    """A search that spreads from some sources. Its `front` is `depth` moves from the nearest."""

    graph: Graph
    front: Layer
    depth = 0

    @abstractmethod
    def advance(self, job: Job) -> bool:
        """Go one move further, or return False if no position is left."""

    @abstractmethod
    def meeting(self, other: Self) -> Layer:
        """The part of the front that the other wave has reached."""


def start_wave(graph: Graph, sources: Collection[Position], job: Job, spares: str = "") -> Wave:
    """A wave in a graph that `fits`. It may save work on `spares`, pegs that can be swapped."""
    if is_small(graph):
        return SmallWave(graph, sources)
    # Importing numba takes longer than most searches do.
    from hanoi_gui.search.kernels import load_kernels

    kernels = load_kernels("hanoi_gui.puzzles.hanoi.wave_kernels", job)
    from hanoi_gui.puzzles.hanoi.wide_wave import WideWave

    try:
        return WideWave(graph, sources, spares, kernels)
    except MemoryError:
        raise LimitError(tr("This computer has too little memory for the search.")) from None


def is_small(graph: Graph) -> bool:
    return graph.size <= (_SMALL_ON_THREE_PEGS if graph.pegs == 3 else _SMALL)


def wave_memory(graph: Graph) -> int:
    """The most bytes that one wave can need."""
    return graph._replace(discs=graph.discs - graph.word_discs).size * _BYTES_A_WORD


def fits(graph: Graph, job: Job, waves: int) -> bool:
    """Whether the job allows this many waves at once."""
    room = min(job.memory // waves, _MOST_WORDS * _BYTES_A_WORD)
    return wave_memory(graph) <= room and (is_small(graph) or not job.quick)


def most_discs(graph: Graph, job: Job, waves: int) -> int:
    return next(discs for discs in count() if not fits(graph._replace(discs=discs + 1), job, waves))


def require_room(graph: Graph, job: Job, waves: int) -> None:
    """Raise `LimitError`, naming the largest size that works, unless the graph `fits`."""
    if fits(graph, job, waves):
        return
    largest = most_discs(graph, job, waves)
    if job.quick and fits(graph._replace(discs=largest + 1), Job(job.memory), waves):
        sentence = tr(
            "A quick search on {pegs} pegs reaches {largest} discs, not {discs}.",
            pegs=graph.pegs,
            largest=largest,
            discs=graph.discs,
        )
    else:
        sentence = tr(
            "A search of {discs} discs on {pegs} pegs is past the memory limit of {memory}: "
            "the most that fits is {largest} discs.",
            discs=graph.discs,
            pegs=graph.pegs,
            memory=_in_units(job.memory),
            largest=largest,
        )
    raise LimitError(sentence)


def _in_units(size: int) -> str:
    power = min(max(size, 1).bit_length() - 1, 40) // 10
    return f"{size / 1024**power:.4g} {('B', 'KiB', 'MiB', 'GiB', 'TiB')[power]}"


class SmallLayer(Layer):
    def __init__(self, graph: Graph, bits: int) -> None:
        self._graph, self.bits = graph, bits
        self.size, self.memory = bits.bit_count(), bits.bit_length() // 8

    def __iter__(self) -> Iterator[Position]:
        return map(self._graph.position, ones(self.bits))

    def pick(self, random: Random) -> Position:
        return self._graph.position(random.choice(list(ones(self.bits))))

    def among(self, positions: Collection[Position]) -> list[Position]:
        table = self.bits.to_bytes(self._graph.size // 8 + 1, "little")
        numbered = zip(positions, map(self._graph.number, positions), strict=True)
        return [position for position, number in numbered if table[number >> 3] >> (number & 7) & 1]


class SmallWave(Wave):
    """One integer holds a whole layer, so a few shifts make every move from all its positions."""

    front: SmallLayer

    def __init__(self, graph: Graph, sources: Collection[Position]) -> None:
        self.graph = graph
        self._shifts = shifts(graph)
        self._seen = sum(1 << graph.number(source) for source in set(sources))
        self.front = SmallLayer(graph, self._seen)

    def advance(self, job: Job) -> bool:
        job.stop_if_cancelled()
        bits, reached = self.front.bits, self._seen
        for distance, rising, falling in self._shifts:
            reached |= (bits & rising) << distance | bits >> distance & falling
        if reached == self._seen:
            return False
        self.front = SmallLayer(self.graph, reached ^ self._seen)
        self._seen = reached
        self.depth += 1
        return True

    def meeting(self, other: Self) -> Layer:
        return SmallLayer(self.graph, self.front.bits & other._seen)
