"""Checking a whole plan without playing it, in time that follows its tree and not its length."""

from typing import NamedTuple

from hanoi_gui.core.blocks import Block, Single
from hanoi_gui.core.move import Position
from hanoi_gui.puzzles.hanoi.rules import PEG_LETTERS, Move, Rules

# A set of (disc, peg) pairs is one integer, with a row of this many bits for each disc.
_ROW = len(PEG_LETTERS)
_WHOLE_ROW = 2**_ROW - 1


class _Summary(NamedTuple):
    """All that the moves around a block need to know about it."""

    barred: int  # where discs must not be when it begins
    moved: int  # the whole rows of the discs that it moves
    ends: int  # where those discs are when it is over


def is_legal(root: Block[Move], start: Position, rules: Rules, pegs: int) -> bool:
    summaries: dict[Block[Move], _Summary] = {}
    stack = [root]
    while stack:
        block = stack.pop()
        if block in summaries:
            continue
        if missing := [part for part in block.parts if part not in summaries]:
            stack += [block, *missing]
            continue
        if isinstance(block, Single):
            summary = _of_move(block.move, rules, pegs)
        else:
            summary = _in_a_row([summaries[part] for part in block.parts])
        if summary is None:
            return False
        summaries[block] = summary
    places = sum(_bit(disc, peg) for disc, peg in enumerate(reversed(start), 1))
    return not places & summaries[root].barred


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
