"""Writes move numbers into rendered rows, a whole column of digits at a time.

A block's text is the same wherever it occurs, but its numbers are not. So the text is laid out
once as a grid, with a gap for a number at the start of each equally wide cell. One strided
assignment then fills in one digit of every number, and one pass removes the padding.
"""

from functools import cache

GAP = "\0"  # stands for a number in a rendered row; no template or peg name may hold it
LONGEST_GRID = 10_000  # rows; so the digits above the lowest four change at most once in a grid

_LOW_DIGITS = 4
_PADDING = b"\xff"  # never occurs in UTF-8


def lay_out(text: bytes, digits: int) -> bytes:
    """The grid of a text, for numbers of this many digits. It is led by what precedes them."""
    lead, *cells = text.split(GAP.encode())
    width, gap = max(map(len, cells)), GAP.encode() * digits
    return gap.join([lead, *[cell.ljust(width, _PADDING) for cell in cells]])


def fill_in(grid: bytes, first: int, rows: int, gaps_in_a_row: int) -> bytearray:
    """The finished text of a grid, with its rows numbered from `first`."""
    text, lead = bytearray(grid), grid.index(GAP.encode())
    stride = (len(grid) - lead) // rows
    for place, column in enumerate(_digit_columns(first, rows)):
        for gap in range(lead, lead + stride, stride // gaps_in_a_row):
            text[gap + place :: stride] = column
    return text.translate(None, _PADDING)


def _digit_columns(first: int, rows: int) -> list[bytes]:
    """Each digit of `rows` consecutive numbers of one length, the highest digit first."""
    low = first % LONGEST_GRID
    before, after = str(first), str(first + rows - 1)
    unchanged = min(rows, LONGEST_GRID - low)
    high_columns = [
        (old * unchanged + new * (rows - unchanged)).encode()
        for old, new in zip(before[:-_LOW_DIGITS], after[:-_LOW_DIGITS], strict=True)
    ]
    return high_columns + [column[low : low + rows] for column in _low_columns()[-len(before) :]]


@cache
def _low_columns() -> list[bytes]:
    """The lowest digits of all numbers, twice round, so that any run of them is one slice."""
    runs = [10**place for place in reversed(range(_LOW_DIGITS))]
    cycles = [b"".join(b"%d" % digit * run for digit in range(10)) for run in runs]
    return [cycle * (2 * LONGEST_GRID // len(cycle)) for cycle in cycles]
