"""What a line that is no move is instead: layout, a remark, or a move that went wrong."""

import re
from difflib import SequenceMatcher
from enum import Enum, auto
from functools import lru_cache

from hanoi_gui.logs.reading import vocabulary
from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD, uncommented
from hanoi_gui.logs.reading.positions import looks_like_stacks
from hanoi_gui.logs.reading.tokens import FIELDS, is_word, kind_of, speaks_of_many, tokenize

ALIKE, VERY_ALIKE = 0.66, 0.85

_LAYOUT = re.compile(r"[-=_*~+|:,;\"'`\s()\[\]{}>\u2500-\u259f—–]*+|\s*+```\w*+\s*+")
_HEADING = re.compile(r"^\s*+(?:#|[-=*_]{2}.*[-=*_]{2}\s*+$)|[:\uff1a][*_\s]{0,9}$")
_SENTENCE_END = re.compile(r"[.!?)。\uff01✓✔✅][*_\s]{0,9}$")
_LONGEST_SKETCH = 120


class Kind(Enum):
    LAYOUT = auto()  # blank, a rule, a code fence
    OMISSION = auto()  # "…"
    STATE = auto()
    REMARK = auto()  # a heading, a comment or a sentence
    STRAY = auto()  # anything else


@lru_cache(2**12)
def kind_of_line(record: str) -> Kind:
    line = record[:LONGEST_RECORD]
    if _LAYOUT.fullmatch(line):
        return Kind.LAYOUT
    if not uncommented(line).strip():
        return Kind.REMARK
    if vocabulary.OMISSION.search(line):
        return Kind.OMISSION
    if looks_like_stacks(line):
        return Kind.STATE
    tokens = tokenize(line)
    words = sum(map(is_word, tokens))
    if words and (_HEADING.search(line) or speaks_of_many(tokens)):
        return Kind.REMARK
    return Kind.REMARK if words > 2 and _SENTENCE_END.search(line) else Kind.STRAY


def likeness(record: str, move: str) -> float:
    """How much a record looks like one that is a move, from 0 to 1, whatever its fields hold."""
    if _HEADING.search(record[:LONGEST_RECORD]) or speaks_of_many(tokenize(record)):
        return 0
    return _ratio(_sketch(record), _sketch(move))


def is_beginning(record: str, move: str) -> bool:
    """Whether a record is the first part of a line like `move`."""
    if _HEADING.search(record[:LONGEST_RECORD]) and not record[-2:-1].isdecimal():
        return False
    part, whole = _sketch(record), _sketch(move)
    if not part:  # perhaps no more than an item's number
        return bool(re.fullmatch(r"\s*+\d++[.)]\s*+", record))
    last_word = part.rfind(" ") + 1
    if whole[last_word : last_word + 1] == FIELDS[1]:  # half of a name
        part = part[:last_word] or part
    return whole.startswith(part) and len(part) < len(whole)


@lru_cache(2**12)
def _sketch(record: str) -> str:
    return " ".join(map(kind_of, tokenize(record)))[:_LONGEST_SKETCH]


@lru_cache(2**12)
def _ratio(first: str, second: str) -> float:
    matcher = SequenceMatcher(None, first, second, autojunk=False)
    return matcher.ratio() if matcher.quick_ratio() >= ALIKE else 0
