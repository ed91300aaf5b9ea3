"""Moves that take several lines each, as in "Pick up disc 1 from A" and "Put it on C"."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from hanoi_gui.logs.reading.model import Records, one_to_a_line
from hanoi_gui.puzzles.hanoi.reading.lists.run import NEARBY
from hanoi_gui.puzzles.hanoi.reading.text.tokens import is_word, tokenize

_MOST_LINES = 4


def join_records(lines: Sequence[str]) -> Records:
    """A record for each group of lines, if one word opens a line at a steady interval."""
    openers = [tokenize(line)[:1] for line in lines[:NEARBY]]
    for opener, count in Counter(filter(None, openers)).most_common(1):
        places = [place for place, word in enumerate(openers) if word == opener]
        strides = Counter(below - above for above, below in pairwise(places))
        for size, times in strides.most_common(1):
            if 1 < size <= _MOST_LINES and 2 * times > count > 2 and is_word(opener[0]):
                return _joined(lines, opener, size)
    return one_to_a_line(lines)


def _joined(lines: Sequence[str], opener: tuple[str, ...], size: int) -> Records:
    texts: list[str] = []
    numbers: list[int] = []
    room = 0
    for number, line in enumerate(lines, 1):
        opens = tokenize(line)[:1] == opener
        if room and not opens:
            texts[-1] += " " + line
            room -= 1
        else:
            texts.append(line)
            numbers.append(number)
            room = (size - 1) * opens
    return Records(texts, numbers.__getitem__)
