"""Tables whose header names the columns: CSV with any separator, and Markdown."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD
from hanoi_gui.logs.spreadsheet import as_text

SEPARATORS = ",;\t|│"
_ILLEGAL = "illegal"  # in a played log, a row with anything in this column is no move
_RULE = re.compile(r"[-:=─ ]{3,}")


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


def _unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running the cell."""
    return cell[1:] if as_text(cell[1:]) == cell else cell
