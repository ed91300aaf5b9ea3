"""Logs of the puzzles whose moves are single words, which `Puzzle.read_move` understands."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from hanoi_gui.core.errors import IllegalMoveError, InputError
from hanoi_gui.core.language import tr
from hanoi_gui.core.move import Move, Position
from hanoi_gui.core.puzzle import Problem, Puzzle
from hanoi_gui.logs.reading.brackets import bracket_lists
from hanoi_gui.logs.reading.cleaning import last_line, sample_of, split_lines, uncommented
from hanoi_gui.logs.reading.model import (
    Document,
    Illegal,
    Reader,
    Reading,
    Request,
    garbled,
    no_moves,
    paced,
    truncated,
)
from hanoi_gui.logs.reading.tables import headers
from hanoi_gui.logs.template import parse_template

_NUMBERING = re.compile(r"(?<!\S)(?:[^\W\d]{1,9} )?\d{1,9}[.):](?=\s)")
_LABEL = re.compile(r"[^:=\d]{1,40}[:=]")
_WORD = re.compile(r"[^\s,;\[\]()\"'`*>→.-]+")
_SIGNS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_WAY = re.compile(rf"(?<!from )(?<!from the )\b({'|'.join(_SIGNS)})\b")
_ANSWER = re.compile(r"\b(?:answer|solution)(?: is)?\*{0,2}:?(?=[\s*`]{0,20}\[)", re.IGNORECASE)
_PROSE = re.compile(r"[^\W\d]{3}")


class _Entry(NamedTuple):
    word: str
    cells: tuple[str, ...] = ()  # all that a row says of the move, where the log has columns
    sign: str = ""  # the way that a sentence says it goes, as in `Puzzle.cell_signs`


class _Row(NamedTuple):
    line: int
    words: list[str]
    sign: str = ""


_Entries = tuple[Sequence[_Entry], Callable[[int], int]]


class WordReader(Reader):
    def read(self, source: str | Document, request: Request) -> Reading:
        problem = request.problem or request.pose(**request.options)
        puzzle = problem.puzzle
        if isinstance(source, str):
            lines = split_lines(source)
            found = None if request.format == "text" else _table(lines, puzzle)
            if not found and request.format == "csv":
                raise no_moves()
            entries, line = (
                found or _labelled(source) or _words(list(_rows(lines, self.words_in)), problem)
            )
        else:
            entries, line = [_entry(row, puzzle) for row in source.rows], source.line
        if not entries:
            raise no_moves()
        for entry in dict.fromkeys(entries):
            if not names_move(entry.word, problem):
                raise garbled(line(entries.index(entry)), entry.word)

        position, moves, illegal = problem.start, [], None
        make = lru_cache(2**14)(partial(_make, puzzle))
        for index, entry in enumerate(paced(entries, request.job)):
            try:
                move, position = make(entry, position)
            except IllegalMoveError as error:
                cells = (entry.cells or (entry.word, *[""] * len(puzzle.columns)))[
                    : len(puzzle.columns)
                ]
                illegal = Illegal(line(index), cells, error)
                break
            moves.append(move)
        assumed = [
            tr("The start is taken to be {position}.", position=problem.start),
            tr("The goal is taken to be {position}.", position=problem.goals[0]),
        ]
        left_out = [
            not request.problem and name not in request.options for name in ("start", "goal")
        ]
        notes = [note for note, wanted in zip(assumed, left_out, strict=True) if wanted]
        return Reading(problem, len(entries), len(moves), lambda: moves, position, illegal, notes)

    def is_own_line(self, line: str, problem: Problem[Any]) -> bool:
        return any(set(problem.puzzle.columns) <= set(table.titles) for table in headers([line]))

    def words_in(self, line: str) -> list[str]:
        return _WORD.findall(line)


def _make(puzzle: Puzzle[Any], entry: _Entry, position: Position) -> tuple[Move, Position]:
    move = puzzle.read_move(entry.word, position)
    after = puzzle.apply(position, move)
    said = zip(entry.cells, map(str, move.cells), strict=False)
    signs = [puzzle.cell_signs.get(str(cell)) for cell in move.cells]
    if any(a.lower() != b.lower() for a, b in said) or (entry.sign and entry.sign not in signs):
        reason = tr("Here the move would be: {move}.", move=puzzle.describe(move))
        raise IllegalMoveError("wrong_direction", reason)
    return move, after


def names_move(word: str, problem: Problem[Any]) -> bool:
    try:
        problem.puzzle.read_move(word, problem.start)
    except IllegalMoveError:
        pass
    except InputError:
        return False
    return True


@lru_cache(2**10)
def _entry(row: tuple[str, ...], puzzle: Puzzle[Any]) -> _Entry:
    cells = dict(zip(puzzle.columns, row, strict=True))
    parts = parse_template(puzzle.log_line, puzzle.columns)
    return _Entry("".join(p if isinstance(p, str) else cells[p.name] for p in parts), row)


def _table(lines: Sequence[str], puzzle: Puzzle[Any]) -> _Entries | None:
    table = next((t for t in headers(sample_of(lines)) if {*puzzle.columns} <= {*t.titles}), None)
    if not table:
        return None
    entries, numbers = [], []
    rows = enumerate(map(table.row, lines), 1)
    next(number for number, row in rows if row is None and lines[number - 1].strip())
    for number, row in rows:
        if row and any(row.values()) and uncommented(lines[number - 1]).strip():
            entries.append(_entry(tuple(row.get(name, "") for name in puzzle.columns), puzzle))
            numbers.append(number)
    return entries, numbers.__getitem__


def _labelled(text: str) -> _Entries | None:
    """The last list that is called "moves", or given as the answer."""
    text = _ANSWER.sub("moves:", text)
    lists = [found for found in bracket_lists(text) if found.labelled]
    if not lists:
        return None
    if not lists[-1].closed:
        raise truncated(last_line(text[: lists[-1].end]))
    items = lists[-1].items
    return [_Entry(item.strip("\"' ")) for item in items.texts], items.line


def _words(rows: list[_Row], problem: Problem[Any]) -> _Entries:
    """The words of the lines between any opening and closing remarks."""
    is_move = lru_cache(2**10)(partial(names_move, problem=problem))
    rows = _in_sentences(rows, is_move)
    inside = [
        place
        for place, (_, words, _) in enumerate(rows)
        if all(map(is_move, words)) or not any(map(_PROSE.search, words))
    ]
    rows = rows[inside[0] : inside[-1] + 1] if inside else []
    counted = len(rows) > 2 and all(
        len(words) == 2 and words[0] == str(number) for number, (_, words, _) in enumerate(rows, 1)
    )
    entry = lru_cache(2**10)(_Entry)
    entries = [entry(word, (), row.sign) for row in rows for word in row.words[counted:]]
    return entries, [row.line for row in rows for _ in row.words[counted:]].__getitem__


def _in_sentences(rows: list[_Row], is_move: Callable[[str], bool]) -> list[_Row]:
    """Where most lines are sentences such as "Move tile 5 up", only their moves.

    Such a sentence opens with the usual word, or names a direction.
    """
    single = [row for row in rows if sum(map(is_move, row.words)) == 1 < len(row.words)]
    openers = Counter(row.words[0] for row in single if _PROSE.match(row.words[0]))
    usual = [word for word, lines in openers.most_common(1) if lines > 1]

    def is_sentence(row: _Row) -> bool:
        return row.words[0] in usual or bool(row.sign and re.search(r"\d", "".join(row.words)))

    if 2 * sum(map(is_sentence, single)) <= len(rows):
        return rows
    return [
        row._replace(words=list(filter(is_move, row.words)) or ["?"]) if is_sentence(row) else row
        for row in rows
    ]


def _rows(lines: Sequence[str], words_in: Callable[[str], list[str]]) -> Iterator[_Row]:
    for number, line in enumerate(lines, 1):
        text = _NUMBERING.sub("", uncommented(line))
        words = words_in(text)
        # "Solution: 5 2 1" is a list, but "Moves: 3" is a total.
        label = _LABEL.match(text)
        if label and len(listed := _WORD.findall(text, label.end())) > 1 and "/" not in text:
            words = listed
        if words:
            ways = _WAY.findall(text.lower())
            yield _Row(number, words, _SIGNS[ways[-1]] if ways else "")
