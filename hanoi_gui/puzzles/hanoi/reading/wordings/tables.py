"""Tables of moves: which columns are the disc, the source and the target."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hanoi_gui.logs.reading.tables import Table, headers
from hanoi_gui.puzzles.hanoi.reading.listing import ASIDE, Step
from hanoi_gui.puzzles.hanoi.reading.text.tokens import tokenize
from hanoi_gui.puzzles.hanoi.reading.wordings.roles import DISC, FROM, TO, marker_of, spelled

_WHOLE_NUMBER = re.compile(r"(?:[^\W\d]+ ?)?#?(-?\d{1,9})(?:[.,]0+)?")


class MoveTable(NamedTuple):
    table: Table
    disc: str | None
    source: str
    target: str

    def read(self, record: str) -> Step | None:
        row = self.table.row(record)
        if row is None:
            return ASIDE
        source, target = row.get(self.source), row.get(self.target)
        disc = None if self.disc is None else row.get(self.disc, "")
        if not source or not target or disc == "":
            return None
        if disc and not (number := _WHOLE_NUMBER.fullmatch(disc)) and not disc[0].isalpha():
            return None
        return Step(disc and spelled(number[1] if number else disc), source, target)


def find_table(records: Sequence[str]) -> MoveTable | None:
    for table in headers(records):
        titles = {_role_of(title): title for title in reversed(table.titles)}
        if FROM in titles and TO in titles:
            return MoveTable(table, titles.get(DISC), titles[FROM], titles[TO])
    return None


def _role_of(title: str) -> str | None:
    """What a title such as "From peg" stands for. One that holds a value is no title."""
    words = tokenize(title)
    if not 0 < len(words) <= 3 or any(len(word) == 1 and word.isascii() for word in words[1:]):
        return None
    if any(word.isdecimal() for word in words) or re.search("[:=] *\\S", title):
        return None
    return next(filter(None, map(marker_of, words)), None)
