"""Lists in brackets, as programs and models write them: `moves = [[1, 0, 2], [2, 0, 1]]`."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD, line_at, uncommented
from hanoi_gui.logs.reading.model import Records

_COMMENT = r"(?:#|//)[^\n]*+"
_GAP = rf"(?:[\s,;]++|\\[nrt]|{_COMMENT})*+"
_GROUP = r"""\[[^\[\]]{0,300}+\] | \w{0,20}+\([^()]{0,300}+\) | \{[^{}]{0,2000}+\}
    | "[^"\n]{0,300}+" | '[^'\n]{0,300}+'"""
_OPENING = re.compile(
    rf"""(?P<label>\bmoves[\\"'*`]{{0,3}}+ \s{{0,9}}+ [=:] [\s*`]{{0,20}}+
        | (?=\[\s{{0,20}}+\[[\d\s,]{{0,20}}+\Z))\[  # or cut off in its first item
    | [\[(] (?=\s*+(?:\#[^\n]{{0,300}}+\s*+)?+ (?:{_GROUP}))""",
    re.X | re.I,
)
_VALUE = rf"(?x:{_GROUP})|[^\[\](){{}},#\n`]{{1,300}}+(?![\[({{])"
_ITEM = re.compile(f"{_GAP}({_VALUE})")
_STRETCH = re.compile(f"(?:{_GAP}(?:{_VALUE})){{1,9999}}")
_CLOSING = re.compile(rf"{_GAP}[\])]")


class BracketList(NamedTuple):
    begin: int  # offsets into the text
    end: int
    labelled: bool  # as "moves"
    closed: bool
    items: Records


def bracket_lists(text: str) -> Iterator[BracketList]:
    """Every outermost list of lists, tuples, objects or strings, and all that are labelled."""
    offset = 0
    while opening := _OPENING.search(text, offset):
        lead = text[max(opening.start() - LONGEST_RECORD, 0) : opening.start()].rpartition("\n")[2]
        offset = opening.end()
        if uncommented(lead + "[") == lead + "[":
            found = _list_at(text, opening)
            offset = found.end
            yield found


def after_gap(text: str, offset: int) -> int:
    """Where the next item would begin."""
    gap = re.compile(_GAP).match(text, offset)
    return gap.end() if gap else offset


def _list_at(text: str, opening: re.Match[str]) -> BracketList:
    items: list[str] = []
    known: dict[str, str] = {}
    end = opening.end()
    while stretch := _STRETCH.match(text, end):
        found = _ITEM.findall(text, end, end := stretch.end())
        items += map(known.setdefault, found, found)
    closing = _CLOSING.match(text, end)

    def line(place: int) -> int:
        item = next(islice(_ITEM.finditer(text, opening.end()), place, None))
        return line_at(text, item.start(1))

    return BracketList(
        opening.start(),
        closing.end() if closing else end,
        opening["label"] is not None,
        bool(closing),
        Records(items, line),
    )
