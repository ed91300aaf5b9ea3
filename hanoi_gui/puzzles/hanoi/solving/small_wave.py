"""A wave through a small graph, in Python's own integers."""

from collections.abc import Collection, Iterator
from random import Random
from typing import Self

from hanoi_gui.core.job import Job
from hanoi_gui.core.move import Position
from hanoi_gui.puzzles.hanoi.solving.graph import Graph, ones, shifts
from hanoi_gui.puzzles.hanoi.solving.wave import Layer, Wave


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
