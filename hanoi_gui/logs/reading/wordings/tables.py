"""Tables whose header names the columns: CSV with any separator, and Markdown."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hanoi_gui.logs.reading.model import ASIDE, Step
from hanoi_gui.logs.reading.text.cleaning import LONGEST_RECORD
from hanoi_gui.logs.reading.text.tokens import tokenize
from hanoi_gui.logs.reading.wordings.roles import DISC, FROM, TO, marker_of, spelled
from hanoi_gui.logs.spreadsheet import as_text

SEPARATORS = ",;\t|│"

_ILLEGAL = "illegal"  # in a played log, a row with anything in this column is no move
_RULE = re.compile(r"[-:=─ ]{3,}")
_WHOLE_NUMBER = re.compile(r"(?:[^\W\d]+ ?)?#?(-?\d{1,9})(?:[.,]0+)?")


class Table(NamedTuple):
    separator: str
    titles: list[str]  # in lower case

    def row(self, record: str) -> dict[str, str] | None:
        """A record's cells by their titles; None for a header, a rule or an illegal attempt."""
        values = cells(record, self.separator)
        row = dict(zip(self.titles, values, strict=False))
        if list(map(str.lower, values)) == self.titles or all(map(_RULE.fullmatch, values)):
            return None
        return None if row.get(_ILLEGAL) else row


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


def cells(record: str, separator: str) -> list[str]:
    text = record[: 4 * LONGEST_RECORD].strip(" ").replace("\n", " ").replace("\r", " ")
    if separator in "|│":
        return [cell.strip(" *`") for cell in text.strip(separator).split(separator)]
    found = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    return [_unguarded(cell.strip()) for cell in found]


def headers(records: Sequence[str]) -> Iterator[Table]:
    """Each record, taken as a header with each separator that it holds."""
    for record in dict.fromkeys(records):
        for separator in SEPARATORS:
            if separator in record:
                yield Table(separator, [title.lower() for title in cells(record, separator)])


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


def _unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running the cell."""
    return cell[1:] if as_text(cell[1:]) == cell else cell
