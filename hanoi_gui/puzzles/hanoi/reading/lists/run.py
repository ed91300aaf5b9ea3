"""The moves of a text in a row, and the gaps between them."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from itertools import compress, count, pairwise
from typing import NamedTuple

from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD
from hanoi_gui.logs.reading.model import Records
from hanoi_gui.puzzles.hanoi.reading.listing import Listing, Step
from hanoi_gui.puzzles.hanoi.reading.text.likeness import is_layout

NEARBY = 200  # how many records before and after a list may speak about it


class Run(NamedTuple):
    records: Records
    steps: list[Step]
    places: Sequence[int]  # of each step among the records
    gaps: list[int]  # the steps that do not follow directly on the one before
    names: list[str]  # of the pegs, longest first
    routine: bool  # whether something follows most moves, as a printed position does
    begin: int = 0  # the first record that is no part of a draft

    @classmethod
    def of(cls, records: Records, found: Sequence[Step | None]) -> Run:
        places = array("q", compress(count(), found))
        solid = places[-1] - places[0] < len(places)
        pairs = () if solid else enumerate(pairwise(places), 1)
        gaps = [index for index, (above, below) in pairs if below - above > 1]
        steps = list(filter(None, found))
        names = {name for step in steps[:NEARBY] for name in step[1:] if name and len(name) > 1}
        run = cls(records, steps, places, gaps, sorted(names, key=len, reverse=True), False)
        filled = sum(bool(run.gap(index)) for index in gaps)
        return run._replace(routine=filled > 1 and 2 * filled >= len(places) - 1)

    def from_step(self, first: int) -> Run:
        if not first:
            return self
        return self._replace(
            steps=self.steps[first:],
            places=self.places[first:],
            gaps=[index - first for index in self.gaps if index > first],
            begin=self.places[first - 1] + 1,
        )

    def gap(self, index: int) -> list[int]:
        """The places of what stands before a step, other than layout."""
        places = range(self.places[index - 1] + 1, self.places[index])
        return [place for place in places if not is_layout(self.records.texts[place])]

    def text(self, index: int) -> str:
        """The record that a step was read from."""
        return self.records.texts[self.places[index]]

    def plain(self, record: str) -> str:
        """With a letter for each peg's name, so that any two moves look alike."""
        for name in self.names:
            record = record[:LONGEST_RECORD].replace(name, " X ")
        return record

    def listing(self, notes: list[str]) -> Listing:
        (texts, line), places = self.records, self.places
        first, last = places[0], places[-1]
        second = places[1] if len(places) > 1 else len(texts)
        return Listing(
            self.steps,
            lambda index: line(places[index]),
            before=texts[max(self.begin, first - NEARBY) : first],
            between=texts[first : min(second, first + NEARBY)],
            after=texts[last + 1 : last + NEARBY],
            notes=notes,
            follows_draft=self.begin > 0,
        )
