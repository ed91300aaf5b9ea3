"""Turns a plan into bytes with no Python work for each move: a shared block is rendered once."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple

from hanoi_gui.core.blocks import Block, Single, pieces
from hanoi_gui.core.plan import Plan

_CHUNK_BYTES = 2**19
_CACHE_BYTES = 2**24
_BYTES_TO_KEEP_AN_ENTRY = 200


class Chunk(NamedTuple):
    """Part of a log. Text that may come again is `bytes`; text for one use is a `bytearray`."""

    text: bytes | bytearray
    moves: int = 0


class Cache:
    """Remembers texts up to a fixed budget, and starts afresh when that is spent."""

    def __init__(self) -> None:
        self._texts: dict[Hashable, bytes] = {}
        self._spent = 0

    def get(self, key: Hashable, make: Callable[..., bytes], *arguments: object) -> bytes:
        text = self._texts.get(key)
        if text is None:
            text = make(*arguments)
            if self._spent > _CACHE_BYTES:
                self._texts.clear()
                self._spent = 0
            self._texts[key] = text
            self._spent += len(text) + _BYTES_TO_KEEP_AN_ENTRY
        return text


def rows_in_a_chunk(row_bytes: int) -> int:
    return max(1, _CHUNK_BYTES // row_bytes)


def smaller_blocks(block: Block[Any]) -> Iterator[Block[Any]]:
    """A block in parts of at most an eighth, so that recursion is shallow in any tree."""
    return pieces(block, 0, block.length, block.length // 8)


class Rows(ABC):
    """Renders moves whose rows have about `row_bytes` at most."""

    def __init__(self, row_bytes: int) -> None:
        self.longest = rows_in_a_chunk(row_bytes)
        self._cache = Cache()

    @abstractmethod
    def row(self, move: Any, packed: int) -> bytes:
        """The text of one move, made in the position `packed`."""

    def key(self, block: Block[Any], packed: int) -> Hashable:
        """All that a block's text depends on."""
        return block

    def chunks(self, plan: Plan[Any], first: int) -> Iterator[Chunk]:
        """The text of a plan whose first move has the number `first`."""
        packed = plan.puzzle.pack(plan.start)
        for block in plan.pieces(self.longest):
            yield Chunk(self.text(block, packed), block.length)
            packed += block.change

    def text(self, block: Block[Any], packed: int) -> bytes:
        return self._cache.get(self.key(block, packed), self._render, block, packed)

    def _render(self, block: Block[Any], packed: int) -> bytes:
        if isinstance(block, Single):
            return self.row(block.move, packed)
        texts = []
        for part in smaller_blocks(block):
            texts.append(self.text(part, packed))
            packed += part.change
        return b"".join(texts)
