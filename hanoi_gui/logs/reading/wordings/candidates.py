"""Chooses, of all the regular lines in a text, the wording that its moves are in."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from hanoi_gui.logs.reading.lists.run import REAL_LIST
from hanoi_gui.logs.reading.model import ASIDE, Step, Wording
from hanoi_gui.logs.reading.text.likeness import announces_list, neighbours
from hanoi_gui.logs.reading.text.positions import looks_like_stacks
from hanoi_gui.logs.reading.wordings.rehearsal import Rehearsal, fit
from hanoi_gui.logs.reading.wordings.shapes import Shape, find_shapes
from hanoi_gui.logs.reading.wordings.tables import find_table
from hanoi_gui.logs.reading.wordings.templates import REMEMBERED_LINES

_SAMPLE = 1500
_GOOD_FIT = 0.6
_FIRST_NUMBER = re.compile(r"(\D{0,20}?) *+\d++(?=(\D))")


class Candidate(NamedTuple):
    read: Wording
    guess: Wording | None
    places: list[int]  # in the sample
    steps: list[Step]
    trust: int  # 1 for bare fields, more where words or a header name their roles
    bare: bool  # whether the lines have no words
    terse: bool  # whether they hold little but a move
    announced: bool  # whether the words just before them call them the answer

    @property
    def convincing(self) -> bool:
        """Whether these lines are moves beyond doubt, right or wrong."""
        if len(self.steps) == 1:
            return self.trust > 1 and self.terse
        return self.trust > 1 or fit(self.steps) >= _GOOD_FIT

    @property
    def is_table(self) -> bool:
        return self.guess is None

    @property
    def weight(self) -> float:
        return self.trust * len(self.steps) * (fit(self.steps) + 0.2)


def sample_of(records: Sequence[str]) -> list[str]:
    """All records, or both ends and a few stretches between them."""
    size, third = len(records), _SAMPLE // 3
    if size <= _SAMPLE:
        return list(records)
    middles = range(third, size - 2 * third, max((size - 2 * third) // 5, third))
    spans = [(0, third), *((at, at + third // 5) for at in middles), (size - third, size)]
    return [record for begin, end in spans for record in records[begin:end]]


def choose(sample: Sequence[str], *, filling: bool = False) -> Candidate | None:
    """The weightiest wording, unless a list in another one comes after it.

    With `filling`, only a wording that fills the text counts.
    """
    found = [c for c in _candidates(sample) if c and (not filling or _fills(c, sample))]
    convincing = [candidate for candidate in found if candidate.convincing]
    if not convincing:
        likely = (candidate for candidate in found if _fills(candidate, sample))
        return max(likely, key=lambda candidate: len(candidate.steps), default=None)
    best = max(convincing, key=lambda candidate: candidate.weight)
    while later := [other for other in convincing if _replaces(other, best)]:
        best = max(later, key=lambda candidate: candidate.weight)
    return best


def is_list(candidate: Candidate) -> bool:
    """Whether this is more than an example or a summary: it begins as a solution does."""
    return Rehearsal().legal_run(candidate.steps[:REAL_LIST]) == REAL_LIST


def _fills(candidate: Candidate, sample: Sequence[str]) -> bool:
    """Whether these lines are most of the text, which then can be nothing but a faulty log."""
    filled = sum(bool(record.strip()) and not looks_like_stacks(record) for record in sample)
    most = 2 * len(candidate.steps) >= filled > 0
    return most and (candidate.bare or len(candidate.steps) > REAL_LIST)


def _replaces(later: Candidate, earlier: Candidate) -> bool:
    if later.places[0] <= earlier.places[-1] + 1:
        return False
    if later.announced:
        return len(later.steps) > 1
    return is_list(later) and 2 * len(later.steps) > len(earlier.steps)


def _candidates(sample: Sequence[str]) -> Iterator[Candidate | None]:
    if table := find_table(sample):
        yield _measured(table.read, None, sample, trust=8)
    for shape in find_shapes(sample):
        yield _measured(shape.read, shape, sample, trust=1 + shape.marked)


def _measured(
    read: Wording, shape: Shape | None, sample: Sequence[str], trust: int
) -> Candidate | None:
    read = lru_cache(REMEMBERED_LINES)(read)
    found = {at: step for at, text in enumerate(sample) if (step := read(text)) and step != ASIDE}
    if not found:
        return None
    first = min(found)
    return Candidate(
        _ignoring_numbers(read, sample[first]) if len(sample) > _SAMPLE // 2 else read,
        lru_cache(REMEMBERED_LINES)(shape.guess) if shape else None,
        list(found),
        list(found.values()),
        trust,
        bare=not shape or shape.wordless,
        terse=not shape or shape.terse,
        announced=any(announces_list(sample[at]) for at in neighbours(sample, first, -1)[:1]),
    )


def _ignoring_numbers(read: Wording, example: str) -> Wording:
    """If lines are numbered, read each with the example's number, so that few lines are new."""
    number = _FIRST_NUMBER.match(example)
    if not number:
        return read
    label, rest = number[1], example[number.end() :]
    if {read(f"{label}{other}{rest}") for other in (7, 8)} != {read(example)}:
        return read
    numbered = re.compile(rf" *+{re.escape(label.strip())} *+\d++(?={re.escape(number[2])})").match
    head = number[0]
    return lambda line: read(head + line[found.end() :] if (found := numbered(line)) else line)
