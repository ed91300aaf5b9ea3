"""Lines that hold several moves, as in "A → C, A → B, C → B"."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD, uncommented
from hanoi_gui.logs.reading.model import Records
from hanoi_gui.puzzles.hanoi.reading.text import vocabulary
from hanoi_gui.puzzles.hanoi.reading.text.positions import is_position
from hanoi_gui.puzzles.hanoi.reading.text.tokens import ARROW, FIELDS, FORWARD, outline, tokenize

# From the strongest to the weakest: a move may hold those that come later.
_SEPARATORS = [
    re.compile(pattern)
    for pattern in (
        r"\\n",
        r"[;\uff1b]",
        r"(?<=[)\]}]),? ?(?=\w{0,12}[(\[{])",
        r"(?<!\S)(?=\d{1,9}[.)] (?!\d{1,9}[.)]))(?<![a-z] )",
        r"\.(?= )|。",
        r"[,\uff0c、]",
        r"\|",
        r"\t",
    )
]
_SPACED_ARROW = re.compile(rf" ?(?:{ARROW}) ?")
_JOINED = re.compile(rf"\w[{FORWARD},-]\w")
_OPENING = re.compile(r"\W{0,5}([^\W\d]{2,20} |[^\W\da-zA-Z])")
# With input from a pipe, a program's first move follows its prompt on the same line. So may a
# model's follow its label.
_PROMPT = re.compile(
    r"(?i:enter|input|how many|\W{0,4}final answer"
    rf"|[^\d:]{{0,40}}?\b(?:{'|'.join(sorted(vocabulary.DISCS))})\b)"
    r"[^:?]{0,60}[:?]\*{0,2}+ *+(?=\S++ *+\S)(?!\d++ *+$)"
)
_TITLE = re.compile(r"[^:\d]{1,40}+: ")
_LOOKED_AT = 4 * LONGEST_RECORD
_LONG_LIST = 6


def split_records(lines: Sequence[str]) -> Records:
    """A record for each line, or for each item of a line that is a list."""
    split = lru_cache(2**12)(_items)
    texts: list[str] = []
    numbers: list[int] = []
    known: dict[str, str] = {}
    for number, line in enumerate(lines, 1):
        items = split(line)
        texts += map(known.setdefault, items, items)
        numbers += [number] * len(items)
    return Records(texts, numbers.__getitem__)


def _items(line: str) -> list[str]:
    text = uncommented(line)
    if len(line) < _LOOKED_AT and is_position(text):
        return [line]
    splits: list[Callable[[str], list[str]]] = [separator.split for separator in _SEPARATORS]
    for split in (*splits, _at_opening, _at_spaces):
        if _are_alike(split(text[:_LOOKED_AT])):
            first, *others = (item for item in split(text) if item.strip())
            titled = not _TITLE.match(others[0])
            return [*_cut_after(_TITLE.match(first) if titled else None, first), *others]
    return _cut_after(_PROMPT.match(line), line)


def _cut_after(opening: re.Match[str] | None, text: str) -> list[str]:
    if not opening or len(tokenize(text[opening.end() :])) < 2 or "=" in text:
        return [text]
    return [opening[0], text[opening.end() :]]


def _at_opening(text: str) -> list[str]:
    """Before each repeat of the first word, as where a program prints no line ends."""
    opening = _OPENING.match(text)
    return re.split(f"(?={re.escape(opening[1])})", text) if opening else [text]


def _at_spaces(text: str) -> list[str]:
    items = _SPACED_ARROW.sub(FORWARD, text).split()
    return items if sum(bool(_JOINED.search(item)) for item in items[:9]) > 1 else [text]


def _are_alike(items: list[str]) -> bool:
    if len(items) < 2:
        return False
    rows = [tokens for item in items[:20] if (tokens := tokenize(item))]
    # The first item may have a title before it, and the others a "then".
    outlines = Counter(outline(row)[-3:] for row in rows if len(row) > 1)
    if not outlines:
        return False
    ((usual, count),) = outlines.most_common(1)
    fields = min(
        sum(kind in FIELDS for kind in outline(row)) for row in rows if outline(row)[-3:] == usual
    )
    movelike = fields > 1 or usual == ("", FORWARD, "") or count >= _LONG_LIST
    return movelike and count >= max(2, 0.6 * len(rows))
