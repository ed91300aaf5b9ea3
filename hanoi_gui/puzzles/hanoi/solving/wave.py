"""What the two kinds of breadth-first search have in common. `wave_choice` chooses between them."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from random import Random
from typing import Self

from hanoi_gui.core.job import Job
from hanoi_gui.core.move import Position
from hanoi_gui.puzzles.hanoi.solving.graph import Graph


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
