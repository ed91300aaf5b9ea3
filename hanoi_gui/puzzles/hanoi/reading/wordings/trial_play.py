"""Plays steps before the problem is known, to tell moves from other lines of a regular shape."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import deepcopy
from itertools import takewhile

from hanoi_gui.puzzles.hanoi.reading.listing import Step

PROBE = 64  # how many steps are enough to judge by


class TrialPlay:
    """A tower of any height on the first step's source. Play goes on after an illegal step."""

    def __init__(self, steps: Iterable[Step] = ()) -> None:
        self._stacks = defaultdict[str, list[int]](list)
        self._pegs: dict[int, str] = {}  # of the discs that have left the tower
        self._sizes: dict[str, int] = {}
        self._home: str | None = None
        self._shift = 0
        for step in steps:
            self.play(step)

    @property
    def complete(self) -> bool:
        """Whether all discs that have moved stand together on another peg."""
        pegs = set(self._pegs.values())
        return len(pegs) == 1 and self._home not in pegs

    def play(self, step: Step) -> bool:
        """Make the move if there is a disc to move, and say whether it was legal."""
        if self._home is None:
            self._home, self._shift = step.source or "", int(step.disc == "0")
        disc = self._size(step.disc) if step.disc else self._top(step.source or "")
        if disc is None:
            return False
        peg = self._pegs.get(disc, self._home)
        source, target = self._stacks[peg], self._stacks[step.target]
        legal = (
            step.source in (None, peg)
            and peg != step.target
            and disc == self._top(peg)
            and (not target or disc < target[-1])
        )
        if disc in self._pegs:
            source.remove(disc)
        target.append(disc)
        self._pegs[disc] = step.target
        return legal

    def legal_run(self, steps: Sequence[Step]) -> int:
        """How many of the first steps would be legal from here."""
        return len(list(takewhile(deepcopy(self).play, steps[:PROBE])))

    def _top(self, peg: str) -> int | None:
        if stack := self._stacks[peg]:
            return stack[-1]
        return len(self._pegs) + 1 if peg == self._home else None

    def _size(self, disc: str) -> int:
        if disc.isdecimal():
            return int(disc) + self._shift
        return self._sizes.setdefault(disc, len(self._sizes) + 1)


def fit(steps: Sequence[Step]) -> float:
    """The share of the first steps that are legal: near 1 for moves, even with a few mistakes."""
    probe = steps[:PROBE]
    return sum(map(TrialPlay().play, probe)) / max(len(probe), 1)
