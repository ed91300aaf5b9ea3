"""Chooses, of all the regular lines in a text, the wording that its moves are in."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from hanoi_gui.logs.reading import vocabulary
from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD
from hanoi_gui.logs.reading.model import ASIDE, Step, Wording
from hanoi_gui.logs.reading.rehearsal import Rehearsal, fit
from hanoi_gui.logs.reading.shapes import Shape, find_shapes
from hanoi_gui.logs.reading.tables import find_table
from hanoi_gui.logs.reading.templates import REMEMBERED_LINES

_SAMPLE = 1500
_GOOD_FIT = 0.6
_REAL_LIST = 3  # fewer moves than this may be an example
_FIRST_NUMBER = re.compile(r"(\D{0,20}?) *+\d++(?=(\D))")


class Candidate(NamedTuple):
    read: Wording
    guess: Wording | None
    places: list[int]  # in the sample
    steps: list[Step]
    trust: int  # 1 for bare fields, more where words or a header name their roles
    bare: bool
    terse: bool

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
    found = [c for c in _candidates(sample) if c.steps and (not filling or _fills(c, sample))]
    convincing = [candidate for candidate in found if candidate.convincing]
    if not convincing:
        likely = (candidate for candidate in found if _fills(candidate, sample))
        return max(likely, key=lambda candidate: len(candidate.steps), default=None)
    best = max(convincing, key=lambda candidate: candidate.weight)
    while later := [other for other in convincing if _replaces(other, best, sample)]:
        best = max(later, key=lambda candidate: candidate.weight)
    return best


def is_list(candidate: Candidate) -> bool:
    """Whether this is more than an example or a summary: it begins as a solution does."""
    return Rehearsal().legal_run(candidate.steps[:_REAL_LIST]) == _REAL_LIST


def is_announced(candidate: Candidate, sample: Sequence[str], after: int = -1) -> bool:
    """Whether the last words before the moves call them the answer."""
    lines = [line for line in sample[after + 1 : candidate.places[0]] if line.strip("` ")]
    return any(vocabulary.NEW_LIST.search(line[:LONGEST_RECORD]) for line in lines[-1:])


def _fills(candidate: Candidate, sample: Sequence[str]) -> bool:
    """Whether these lines are most of the text, which then can be nothing but a faulty log."""
    most = 2 * len(candidate.steps) >= sum(bool(record.strip()) for record in sample)
    return most and (candidate.bare or len(candidate.steps) > _REAL_LIST)


def _replaces(later: Candidate, earlier: Candidate, sample: Sequence[str]) -> bool:
    if later.places[0] <= earlier.places[-1] + 1:
        return False
    if is_announced(later, sample, earlier.places[-1]):
        return len(later.steps) > 1
    return is_list(later) and 2 * len(later.steps) > len(earlier.steps)


def _candidates(sample: Sequence[str]) -> Iterator[Candidate]:
    if table := find_table(sample):
        yield _measured(table.read, None, sample, trust=8)
    for shape in find_shapes(sample):
        yield _measured(shape.read, shape, sample, trust=1 + shape.marked)


def _measured(read: Wording, shape: Shape | None, sample: Sequence[str], trust: int) -> Candidate:
    read = lru_cache(REMEMBERED_LINES)(read)
    found = {at: step for at, text in enumerate(sample) if (step := read(text)) and step != ASIDE}
    return Candidate(
        _ignoring_numbers(read, sample[min(found)])
        if len(sample) > _SAMPLE // 2 and found
        else read,
        lru_cache(REMEMBERED_LINES)(shape.guess) if shape else None,
        list(found),
        list(found.values()),
        trust,
        bare=not shape or shape.wordless,
        terse=not shape or shape.terse,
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
