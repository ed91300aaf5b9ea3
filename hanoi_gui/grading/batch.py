"""The rows of a benchmark run, each with an answer and its problem, in JSONL or CSV."""

import csv
import io
import json
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from itertools import chain, islice, zip_longest
from typing import Any, BinaryIO, NamedTuple

from hanoi_gui.catalog import kind_of
from hanoi_gui.core.errors import InputError
from hanoi_gui.core.puzzle import Problem
from hanoi_gui.grading.check import Checker
from hanoi_gui.grading.options import OPTIONS, as_key, problem_of
from hanoi_gui.grading.reading import reader_of
from hanoi_gui.grading.report import Report, Verdict
from hanoi_gui.logs.decoding import HEAD_BYTES, LARGEST_FILE, encoding_of
from hanoi_gui.logs.reading.tables import Table, headers

_REPEATED = ("discs", "pegs")  # by the results
_SPELLINGS = {"disks": "discs"}
_NO_ROWS = ("```", "#", "//")
_TITLE_LINES = 20


class Row(NamedTuple):
    line: int
    cells: dict[str, Any]
    fault: str | None = None


class Batch:
    """One file's rows, read only as they are asked for. `columns` is None for JSONL."""

    def __init__(self, stream: BinaryIO) -> None:
        # Peeking waits for no more than a pipe has, so rows are graded as they arrive.
        buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
        encoding = encoding_of(buffered.peek(HEAD_BYTES), whole=False)
        text = io.TextIOWrapper(buffered, encoding, errors="replace", newline="")
        self._lines = iter(partial(text.readline, LARGEST_FILE), "")
        self.columns: list[str] | None = None
        above: list[str] = []
        for line in islice(self._lines, _TITLE_LINES):
            above.append(line)
            if line.lstrip().startswith(("[\n", "[\r", "[{")):
                raise InputError("This is one JSON array, but a batch has an object on each line.")
            if line.lstrip().startswith("{"):
                self.rows = _json_rows(chain(above, self._lines))
                return
            if table := _header(line):
                self.columns = next(csv.reader([line], delimiter=table.separator))
                self.rows = self._csv_rows(table, len(above))
                return
        raise InputError("A batch must be JSONL, or CSV with a column called “answer”.")

    def _csv_rows(self, table: Table, above: int) -> Iterator[Row]:
        csv.field_size_limit(LARGEST_FILE)
        columns = self.columns or []
        reader = csv.reader(self._lines, delimiter=table.separator)
        while True:
            line = above + reader.line_num + 1
            try:
                values = next(reader)
            except StopIteration:
                return
            except csv.Error as error:
                yield Row(line, dict.fromkeys(columns), f"It is not valid CSV: {error}.")
                continue
            if any(map(str.strip, values)) and values != ["```"]:
                surplus = any(values[len(columns) :])
                fault = "It has more cells than the header." if surplus else None
                yield Row(line, dict(zip_longest(columns, values[: len(columns)])), fault)


def grade(row: Row, checker: Checker) -> Report:
    """A bad row gets a report too."""
    try:
        if row.fault:
            raise InputError(row.fault)
        cells = {_name(title): value for title, value in row.cells.items()}
        if "answer" not in cells:
            raise InputError("It has no “answer”.")
        problem = _problem(cells, checker.options)
    except InputError as error:
        reason = f"The row at line {row.line} cannot be graded. {error}"
        return Report(verdict=Verdict.UNREADABLE, error="bad_row", reason=reason)
    answer = cells["answer"]
    if not isinstance(answer, str):
        answer = "" if answer is None else f"moves = {json.dumps(answer, ensure_ascii=False)}"
    return checker.check(answer, problem)


def graded_cells(row: Row, report: Report, file: str) -> dict[str, Any]:
    """The row with its results. A column that has a result's name is kept under another."""
    results = vars(report) | {"file": file}
    if report.error == "bad_row":
        results |= {name: row.cells.get(name) for name in _REPEATED}
    cells = {
        f"input_{title}" if title in results and title not in _REPEATED else title: value
        for title, value in row.cells.items()
    }
    return cells | results


def _json_rows(lines: Iterator[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if line.isspace() or line.startswith(_NO_ROWS):
            continue
        try:
            cells = json.loads(
                line, parse_constant=lambda _: None
            )  # NaN is how pandas writes a gap
        except (ValueError, RecursionError):
            cells = None
        if isinstance(cells, dict):
            yield Row(number, cells)
        else:
            yield Row(number, {}, "It is not a JSON object.")


def _header(line: str) -> Table | None:
    tables = chain(headers([line.rstrip()]), [Table(",", [line.strip().lower()])])
    return next((table for table in tables if "answer" in table.titles), None)


@lru_cache(2**8)
def _name(title: str) -> str:
    name = title.strip().lower()
    return _SPELLINGS.get(name, name)


def _problem(cells: Mapping[str, Any], defaults: Mapping[str, Any]) -> Problem[Any]:
    """A row's cells beat the command's options."""
    options = dict(defaults)
    for name in cells.keys() & OPTIONS:
        if cells[name] not in (None, ""):
            options[name] = as_key(cells[name])
    problem = problem_of(**options)
    reader_of(kind_of(problem.puzzle)).check_row(options, problem)
    return problem
