"""What a line that is no move is instead: layout, a remark, or a move that went wrong."""

import re
from collections.abc import Iterable, Sequence, Sized
from difflib import SequenceMatcher
from enum import Enum, auto
from functools import lru_cache

from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD, uncommented
from hanoi_gui.puzzles.hanoi.reading.text import vocabulary
from hanoi_gui.puzzles.hanoi.reading.text.positions import looks_like_stacks
from hanoi_gui.puzzles.hanoi.reading.text.tokens import (
    NAME,
    is_word,
    kind_of,
    speaks_of_many,
    tokenize,
)

ALIKE, VERY_ALIKE = 0.66, 0.85

_LAYOUT = re.compile(r"[-=_*~+|:,;\"'`\s()\[\]{}>\u2500-\u259f—–]*+|\s*+```\w*+\s*+")
_HEADING = re.compile(r"^\s*+(?:#|[-=*_]{2}.*[-=*_]{2}\s*+$)|[:\uff1a][*_\s]{0,9}$")
_SENTENCE_END = re.compile(r"[.!?)。\uff01✓✔✅][*_\s]{0,9}$")
_CLAUSES = re.compile(r"[.!?,;] ")
_NEIGHBOURS = 12
_LONGEST_SKETCH = 120


class Kind(Enum):
    OMISSION = auto()  # "…"
    STATE = auto()
    REMARK = auto()  # a heading, a comment or a sentence
    OTHER = auto()  # anything else


def is_layout(record: str) -> bool:
    """Whether this is blank, a rule or a code fence."""
    return bool(_LAYOUT.fullmatch(record))


def neighbours(records: Sequence[str], place: int, direction: int) -> list[int]:
    """The places of the next few records that are more than layout."""
    near = range(place + direction, place + direction * _NEIGHBOURS, direction)
    return [at for at in near if 0 <= at < len(records) and not is_layout(records[at])]


def announces_list(record: str) -> bool:
    clauses = _CLAUSES.split(vocabulary.MENTION.sub("", record[:LONGEST_RECORD]))
    return any(
        vocabulary.NEW_LIST.search(clause) and not vocabulary.RETELLING.search(clause)
        for clause in clauses
    )


def retells_list(record: str) -> bool:
    """Whether this brings in an explanation or a piece of the list above it."""
    line = record[:LONGEST_RECORD]
    about = vocabulary.RETELLING.search(line) or vocabulary.MENTION.search(line)
    return bool(about) and not announces_list(line)


def promises_more(record: str) -> bool:
    """Whether this is "Final answer:" or the like, which no whole text ends with."""
    ending = record.rstrip("*_`[ ")[-60:]
    assigns = ending.endswith(("moves =", "moves +="))
    return assigns or (ending.endswith(":") and announces_list(ending))


def is_heading(record: str) -> bool:
    return bool(_HEADING.search(record[:LONGEST_RECORD]))


def is_excerpt(part: Iterable[object], whole: Iterable[object]) -> bool:
    """Whether all of `part` is in `whole`, in the same order."""
    rest = iter(whole)
    return all(item in rest for item in part)


def is_nearly_all(part: Sized, whole: Sized) -> bool:
    return 4 * len(part) >= 3 * len(whole)


def is_quotation(part: Sequence[object], whole: Sequence[object]) -> bool:
    """Whether `part` is the start of `whole`, or a few of its items: no copy that lost one."""
    if is_nearly_all(part, whole):
        return len(part) < len(whole) and part == whole[: len(part)]
    return is_excerpt(part, whole)


def kind_of_line(record: str) -> Kind:
    line = record[:LONGEST_RECORD]
    if not uncommented(line).strip():
        return Kind.REMARK
    if vocabulary.OMISSION.search(line):
        return Kind.OMISSION
    if looks_like_stacks(line):
        return Kind.STATE
    tokens = tokenize(line)
    words = sum(map(is_word, tokens))
    if words and (is_heading(line) or speaks_of_many(tokens)):
        return Kind.REMARK
    return Kind.REMARK if words > 2 and _SENTENCE_END.search(line) else Kind.OTHER


def likeness(record: str, move: str) -> float:
    """How much a record looks like one that is a move, from 0 to 1, whatever its fields hold."""
    if is_heading(record) or speaks_of_many(tokenize(record)):
        return 0
    return _ratio(_sketch(record), _sketch(move))


def is_beginning(record: str, move: str) -> bool:
    """Whether a record is the first part of a line like `move`."""
    if is_heading(record) and not record[-2:-1].isdecimal():
        return False
    part, whole = _sketch(record), _sketch(move)
    if not part:  # perhaps no more than an item's number
        return bool(re.fullmatch(r"\s*+\d++[.)]\s*+", record))
    if part == whole:
        return False
    last_word = part.rfind(" ") + 1
    letter = tokenize(record)[-1]
    if last_word and letter.islower() and whole.startswith(part[:last_word] + letter):
        return True  # a word's first letter looks like a name
    if whole[last_word : last_word + 1] == NAME:  # half of a name
        part = part[:last_word] or part
    return whole.startswith(part) and len(part) < len(whole)


def _sketch(record: str) -> str:
    return " ".join(map(kind_of, tokenize(record)))[:_LONGEST_SKETCH]


@lru_cache(2**12)
def _ratio(first: str, second: str) -> float:
    matcher = SequenceMatcher(None, first, second, autojunk=False)
    return matcher.ratio() if matcher.quick_ratio() >= ALIKE else 0
