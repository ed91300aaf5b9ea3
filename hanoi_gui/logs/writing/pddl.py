"""Rows for planners, which name what a disc stood on and what it lands on."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from hanoi_gui.core.blocks import Block, Single
from hanoi_gui.core.move import Position
from hanoi_gui.core.puzzle import Puzzle
from hanoi_gui.logs.template import pegs_of
from hanoi_gui.logs.writing.rows import Rows, smaller_blocks
from hanoi_gui.puzzles.hanoi.rules import Move, Peg, top_disc

_REMEMBERED_BLOCKS = 2**14


class PddlRows(Rows):
    def __init__(self, puzzle: Puzzle[Any]) -> None:
        # Short chunks, since a block has a text for each setting that it occurs in.
        super().__init__(row_bytes=256)
        self._unpack, self._pegs = puzzle.unpack, pegs_of(puzzle)
        self._largest_disc = lru_cache(_REMEMBERED_BLOCKS)(self._find_largest_disc)

    def row(self, move: Move, packed: int) -> bytes:
        larger = self._unpack(packed)[: -move.disc]
        old, new = (self._floor(larger, move.disc, peg) for peg in (move.source, move.target))
        return f"(move d{move.disc} {old} {new})\n".encode()

    def key(self, block: Block[Move], packed: int) -> Hashable:
        """Of the discs too large for a block to move, it sees only the top one on each peg."""
        position, discs = self._unpack(packed), self._largest_disc(block)
        return block, position[-discs:], *map(position[:-discs].rfind, self._pegs)

    def _floor(self, larger: Position, disc: int, peg: Peg) -> str:
        """What `disc` lies on at a peg, given the position of the discs larger than it."""
        top = top_disc(larger, peg)
        return f"peg{self._pegs.index(peg) + 1}" if top is None else f"d{disc + top}"

    def _find_largest_disc(self, block: Block[Move]) -> int:
        if isinstance(block, Single):
            move: Move = block.move
            return move.disc
        return max(map(self._largest_disc, smaller_blocks(block)))
