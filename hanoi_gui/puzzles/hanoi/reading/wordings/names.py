"""Finds the words that are fields: those that change while the rest of a line stays the same."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby

from hanoi_gui.puzzles.hanoi.reading.text import vocabulary
from hanoi_gui.puzzles.hanoi.reading.text.tokens import FORWARD, Tokens, is_word, kind_of, outline
from hanoi_gui.puzzles.hanoi.rules import PEG_LETTERS

_FREQUENT_WORDS = 6
_FEW_LINES = 16
_LONGEST_NAME = 4
_NEARLY_ALL = 0.85


def find_names(rows: Sequence[Tokens]) -> set[Tokens]:
    return {*_changing_words(rows), *_changing_phrases(rows), *_marked_phrases(rows)}


def _changing_words(rows: Sequence[Tokens]) -> Iterator[Tokens]:
    """Among lines of one outline, the words of each column that takes a few values."""
    families = defaultdict(list)
    for row in rows:
        families[outline(row)].append(row)
    for family in families.values():
        for column in zip(*family, strict=True):
            counts = Counter(map(str.lower, column))
            if is_word(column[0]) and _takes_few_values(counts):
                yield from ((word,) for word in counts)


def _takes_few_values(counts: Counter[str]) -> bool:
    total = counts.total()
    most = min(len(PEG_LETTERS), max(3, total // 2 + 1))
    return total > 2 and len(counts) <= most and max(counts.values()) < _NEARLY_ALL * total


def _changing_phrases(rows: Sequence[Tokens]) -> Iterator[Tokens]:
    """Names of several tokens, such as "far left": what turns up in two gaps of one frame."""
    words = Counter(token for row in rows for token in dict.fromkeys(row) if _frames(token))
    for word, _ in words.most_common(_FREQUENT_WORDS):
        gaps = _gaps([row for row in rows if word in row])
        for first, second in combinations(gaps, 2):
            names = first | second
            if len(first & second) > 1 and len(names) <= len(PEG_LETTERS):
                yield from names


def _gaps(family: list[Tokens]) -> list[set[Tokens]]:
    """The phrases in each gap of the frame, which is the words that nearly all lines have."""
    uses = Counter(use for row in family for use in Counter(row).items())
    frame = {word for (word, _), lines in uses.items() if lines >= _NEARLY_ALL * len(family)}
    fillings = defaultdict(list)
    for row in family:
        runs = [
            (free, tuple(run))
            for free, run in groupby(row, lambda token: token not in frame and is_word(token))
        ]
        layout = tuple(None if free else tuple(map(kind_of, run)) for free, run in runs)
        fillings[layout].append([run for free, run in runs if free])
    usual = max(fillings.values(), key=len)
    if len(usual) < _NEARLY_ALL * len(family):
        return []
    return [set(gap) for gap in zip(*usual, strict=True)]


def _marked_phrases(rows: Sequence[Tokens]) -> set[Tokens]:
    """A few moves show too little change, but may say "from the left to the far right"."""
    sources, targets = set(), set()
    for row in rows if len(rows) < _FEW_LINES else ():
        lower = [token.lower() for token in row]
        start = next((at for at, word in enumerate(lower) if word in vocabulary.FROM), len(row))
        end = next((at for at in range(start + 2, len(row)) if lower[at] in vocabulary.TO), 0)
        source, target = row[start + 1 : end], row[end + 1 :]
        if end and 0 < len(target) <= _LONGEST_NAME and all(map(is_word, source + target)):
            sources.add(source)
            targets.add(target)
    single = all(len(name) == 1 for name in sources | targets)
    return sources | targets if single or sources & targets else set()


def _frames(token: str) -> bool:
    return token == FORWARD or is_word(token)
