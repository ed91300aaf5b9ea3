"""Checking a whole plan without playing it, in time that follows its tree and not its length."""

from functools import lru_cache
from typing import NamedTuple

from hanoi_gui.core.blocks import Block, Single
from hanoi_gui.core.move import Position
from hanoi_gui.puzzles.hanoi.rules import PEG_LETTERS, Move, Rules, Setup

# A set of (disc, peg) pairs is one integer, with a row of this many bits for each disc.
_ROW = len(PEG_LETTERS)
_WHOLE_ROW = 2**_ROW - 1


class _Summary(NamedTuple):
    """All that the moves around a block need to know about it."""

    barred: int  # where discs must not be when it begins
    moved: int  # the whole rows of the discs that it moves
    ends: int  # where those discs are when it is over


Summaries = dict[Block[Move], _Summary]


def is_legal(root: Block[Move], start: Position, setup: Setup, known: Summaries | None) -> bool:
    """The summaries of the blocks below `root` are added to `known`, for the next plan."""
    summaries = {} if known is None else known
    stack = [root]
    while stack:
        block = stack.pop()
        if block in summaries:
            continue
        if missing := [part for part in block.parts if part not in summaries]:
            stack += [block, *missing]
            continue
        if isinstance(block, Single):
            summary = _of_move(block.move, setup.rules, setup.pegs)
        else:
            summary = _in_a_row([summaries[part] for part in block.parts])
        if summary is None:
            return False
        summaries[block] = summary
    return not _places(start) & summaries.pop(root).barred


@lru_cache(maxsize=1)
def _places(position: Position) -> int:
    return sum(_bit(disc, peg) for disc, peg in enumerate(reversed(position), 1))


def _of_move(move: Move, rules: Rules, pegs: int) -> _Summary | None:
    disc, source, target = move
    if not rules.allow(source, target, pegs):
        return None
    shift = _ROW * (disc - 1)
    row = _WHOLE_ROW << shift
    each_smaller_disc = (2**shift - 1) // _WHOLE_ROW
    in_the_way = (_bit(1, source) | _bit(1, target)) * each_smaller_disc
    return _Summary(row & ~_bit(disc, source) | in_the_way, row, _bit(disc, target))


def _in_a_row(parts: list[_Summary]) -> _Summary | None:
    barred = moved = ends = 0
    for part in parts:
        if ends & part.barred:
            return None
        barred |= part.barred & ~moved
        moved |= part.moved
        ends = ends & ~part.moved | part.ends
    return _Summary(barred, moved, ends)


def _bit(disc: int, peg: str) -> int:
    return 1 << _ROW * (disc - 1) + PEG_LETTERS.index(peg)
