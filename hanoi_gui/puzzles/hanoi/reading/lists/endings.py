"""Makes sure that a text does not break off in a list that was to replace the one found."""

import re

from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD
from hanoi_gui.logs.reading.model import Records, truncated
from hanoi_gui.puzzles.hanoi.reading.lists.run import NEARBY
from hanoi_gui.puzzles.hanoi.reading.text import vocabulary
from hanoi_gui.puzzles.hanoi.reading.text.likeness import (
    Kind,
    announces_list,
    is_beginning,
    is_heading,
    is_layout,
    kind_of_line,
    promises_more,
    retells_list,
)
from hanoi_gui.puzzles.hanoi.reading.text.tokens import FIELDS, FORWARD, kind_of, tokenize

_COMMON_MOVES = (
    "A -> C",
    *(
        f"{number}Move disk 1 from {route}"
        for number in ("", "Step 1: ")
        for route in ("A to C", "peg A to peg C", "peg 0 to peg 2")
    ),
)
_OPENS_LIST = re.compile(
    r"[\s*_]*+(?:[\[`]|\(\w,)"
    r"|\W*+(?:1[.) ]|(?:moves?|step|dis[ck])\b(?! count)"
    rf"|[a-z] ?[-{FORWARD}]|\d ?(?:->|{FORWARD}))",
    re.I,
)
_POINTS_BACK = re.compile(r"\b(?:above|done|solved|optimal|yes)\b", re.I)
_TOO_FEW = 3  # lines of a list, to show its wording


def require_ended(records: Records, begin: int, moves: int) -> None:
    """Looks at the records from `begin` on, which follow a list of so many moves."""
    texts, line = records
    filled = (at for at in range(len(texts) - 1, begin - 1, -1) if not is_layout(texts[at]))
    end = next(filled, None)
    if end is None:
        return
    near = (text[:LONGEST_RECORD] for text in texts[max(begin, end - NEARBY) : end + 1])
    lines = [part for text in near for part in _label_apart(text) if not is_layout(part)]
    if lines and _breaks_off(lines, moves):
        raise truncated(line(end))


def begins_common_move(record: str) -> bool:
    tokens = tokenize(record)
    if len(tokens) < 2 or FORWARD in tokens[:-1]:
        return False
    return any(is_beginning(record, m) for m in _COMMON_MOVES)


def _label_apart(line: str) -> list[str]:
    """A list may begin on the line that announces it."""
    label, colon, rest = line.partition(":")
    apart = promises_more(label + colon) and _OPENS_LIST.match(rest)
    return [label + colon, rest.lstrip("*_ ")] if apart else [line]


def _breaks_off(lines: list[str], moves: int) -> bool:
    *above, last = lines
    if promises_more(last):
        return True
    top = max((at for at, text in enumerate(above) if is_heading(text)), default=None)
    if top is None or retells_list(above[top]) or _is_whole(last, moves):
        return False
    heading, *items = above[top:]
    if announces_list(heading) and len(items) < _TOO_FEW and all(map(_has_fields, items)):
        return True
    like_the_rest = any(is_beginning(last, item) and _has_fields(item) for item in items[-1:])
    return like_the_rest or begins_common_move(last)


def _has_fields(line: str) -> bool:
    return sum(kind_of(token) in FIELDS for token in tokenize(line)) > 1


def _is_whole(line: str, moves: int) -> bool:
    """Whether an answer may end so: with a sentence, a position or a total."""
    tokens = tokenize(line)
    if not tokens or line.rstrip("*_ ").endswith(":"):
        return False
    counts = moves > 1 and str(moves) in tokens[-2:] and not _OPENS_LIST.match(line)
    sums_up = (len(tokens) > 1 and vocabulary.TOTAL.search(line)) or _POINTS_BACK.search(line)
    return counts or bool(sums_up) or kind_of_line(line) in (Kind.REMARK, Kind.STATE)
