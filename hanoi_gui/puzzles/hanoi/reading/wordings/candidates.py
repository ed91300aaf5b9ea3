"""Chooses, of all the regular lines in a text, the wording that its moves are in."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from hanoi_gui.logs.reading.cleaning import SAMPLE
from hanoi_gui.puzzles.hanoi.reading.listing import ASIDE, REAL_LIST, Step, Wording
from hanoi_gui.puzzles.hanoi.reading.text.likeness import (
    announces_list,
    is_beginning,
    is_excerpt,
    is_nearly_all,
    neighbours,
    promises_more,
    retells_list,
)
from hanoi_gui.puzzles.hanoi.reading.text.positions import looks_like_stacks
from hanoi_gui.puzzles.hanoi.reading.wordings.shapes import Shape, find_shapes
from hanoi_gui.puzzles.hanoi.reading.wordings.tables import find_table
from hanoi_gui.puzzles.hanoi.reading.wordings.templates import REMEMBERED_LINES
from hanoi_gui.puzzles.hanoi.reading.wordings.trial_play import TrialPlay, fit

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
    heading: str  # the words just before them
    ends_text: bool  # whether no more than the start of another such line follows them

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
    while later := [
        other
        for other in convincing
        if other.places[0] > best.places[-1] + 1 and replaces(other, best.steps)
    ]:
        best = max(later, key=lambda candidate: candidate.weight)
    return best


def replaces(later: Candidate, earlier: Sequence[Step]) -> bool:
    """Whether lines after a list are a list of their own, and not a remark on that one."""
    steps, heading = later.steps, later.heading
    if len(steps) == 1:
        return promises_more(heading)
    if announces_list(heading):
        return True
    retold, shorter = retells_list(heading), len(steps) < len(earlier)
    if len(steps) <= len(earlier) and _repeats(steps, earlier[: len(steps)]):
        return shorter and later.ends_text and not retold  # a copy that was cut off
    if is_nearly_all(steps, earlier):
        return later.trust > 1 or steps[0].source is not None
    if retold or 2 * len(steps) <= len(earlier) or _repeats(steps, earlier):
        return False
    return TrialPlay().legal_run(steps[:REAL_LIST]) == REAL_LIST


def _repeats(later: Sequence[Step], earlier: Sequence[Step]) -> bool:
    """Whether these are the earlier moves or some of them, perhaps under other names."""
    fields = [at for at in range(3) if earlier and later[0][at] and earlier[0][at]]
    ours, theirs = (
        [[(at == 0, step[at] or "") for at in fields] for step in steps]
        for steps in (later, earlier)
    )
    pairs = list(zip(chain(*ours), chain(*theirs), strict=False))
    names = dict(reversed(pairs))
    renamed = [names[name] for name in sorted(names)]
    # A whole list differs if it has its pegs in another order, or tells more about each move.
    same = renamed == sorted(renamed) and len(fields) == sum(map(bool, later[0]))
    if not (fields and (same or len(later) < len(earlier)) and len(set(renamed)) == len(renamed)):
        return False
    return is_excerpt((list(map(names.get, step)) for step in ours), theirs)


def _fills(candidate: Candidate, sample: Sequence[str]) -> bool:
    """Whether these lines are most of the text, which then can be nothing but a faulty log."""
    filled = sum(bool(record.strip()) and not looks_like_stacks(record) for record in sample)
    most = 2 * len(candidate.steps) >= filled > 0
    return most and (candidate.bare or len(candidate.steps) > REAL_LIST)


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
    first, last = min(found), max(found)
    return Candidate(
        _ignoring_numbers(read, sample[first]) if len(sample) > SAMPLE // 2 else read,
        lru_cache(REMEMBERED_LINES)(shape.guess) if shape else None,
        list(found),
        list(found.values()),
        trust,
        bare=not shape or shape.wordless,
        terse=not shape or shape.terse,
        heading=next((sample[at] for at in neighbours(sample, first, -1)), ""),
        ends_text=all(is_beginning(sample[at], sample[last]) for at in neighbours(sample, last, 1)),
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
