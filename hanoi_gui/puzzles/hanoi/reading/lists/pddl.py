"""Planners' output, whose moves name what a disc stood on and what it lands on."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

from hanoi_gui.core.errors import IllegalMoveError
from hanoi_gui.core.job import Job
from hanoi_gui.core.language import tr
from hanoi_gui.core.move import Position
from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD
from hanoi_gui.logs.reading.model import Records
from hanoi_gui.puzzles.hanoi.reading.listing import Listing, Step
from hanoi_gui.puzzles.hanoi.reading.lists.collecting import collect
from hanoi_gui.puzzles.hanoi.reading.wordings.templates import REMEMBERED_LINES
from hanoi_gui.puzzles.hanoi.rules import MOST_DISCS, PEG_LETTERS, stack

_DISC = r"d(?:is[ck])?[-_]?(\d{1,4})"
_PLACE = rf"(?:{_DISC}|(?:peg|p|pole|rod|tower)[-_]?(\d{{1,2}}|[a-z]))"
_ACTION = re.compile(rf"\bmove[-\w]{{0,20}}[ (]+{_DISC}[ ,]+{_PLACE}[ ,]+{_PLACE}\b")
_ON_DISC = "d"


@lru_cache(REMEMBERED_LINES)
def read_action(record: str) -> Step | None:
    """A step whose source and target are pegs, as in "2", or discs, as in "d2"."""
    found = _ACTION.search(record[:LONGEST_RECORD].partition(";")[0].lower())
    if not found:
        return None
    disc, old_disc, old_peg, new_disc, new_peg = found.groups()
    return Step(str(int(disc)), _place(old_disc, old_peg), _place(new_disc, new_peg))


def read_plan(records: Records, job: Job, *, strict: bool = False) -> Listing:
    """Some planners name only pegs, and their steps need nothing more."""
    listing = collect(records, read_action, job, strict=strict)
    listing.on_discs = any(_ON_DISC in f"{old}{new}" for _, old, new in set(listing.steps))
    return listing


def on_pegs(listing: Listing, start: Position | None) -> Listing:
    """The same moves from peg to peg, as far as what they say about the discs is true."""
    stacks = _first_stacks(listing, start)
    pegs = {disc: peg for peg, discs in stacks.items() for disc in discs}
    steps, known = list(listing.steps), dict[Step, Step]()
    for index, (number, old, new) in enumerate(listing.steps):
        disc = f"{_ON_DISC}{number}"
        source, target = pegs.get(disc, "1"), pegs.get(new, new if _ON_DISC not in new else "1")
        step = Step(number, source, target)
        steps[index] = known.setdefault(step, step)
        if listing.objection or stacks[source][-1:] != [disc]:
            continue  # a covered disc is for the rules to refuse
        under, top = [source, *stacks[source]][-2], [target, *stacks[target]][-1]
        if (old, new) != (under, top) and source != target:
            listing = replace(listing, objection=(index, _misplaced(disc, under, top)))
        stacks[target].append(stacks[source].pop())
        pegs[disc] = target
    return replace(listing, steps=steps)


def _first_stacks(listing: Listing, start: Position | None) -> dict[str, list[str]]:
    """By default, a tower on the peg that the largest disc first leaves."""
    stacks = defaultdict[str, list[str]](list)
    if start and len(start) > 1:
        for number, letter in enumerate(PEG_LETTERS, 1):
            stacks[str(number)] = [f"{_ON_DISC}{disc}" for disc in stack(start, letter)]
        return stacks
    distinct = list(dict.fromkeys(listing.steps))
    named = [f"{_ON_DISC}{step.disc}" for step in distinct] + [step.source for step in distinct]
    largest = min(max(int(n[1:]) for n in named if n and _ON_DISC in n), MOST_DISCS)
    left = (step.source for step in distinct if step.disc == str(largest))
    home = str(PEG_LETTERS.index(start) + 1) if start else next(left, None) or "1"
    stacks["1" if _ON_DISC in home else home] = [f"{_ON_DISC}{d}" for d in range(largest, 0, -1)]
    return stacks


def _place(disc: str | None, peg: str) -> str:
    if disc:
        return f"{_ON_DISC}{int(disc)}"
    return str(int(peg) if peg.isdecimal() else PEG_LETTERS.index(peg.upper()) + 1)


def _misplaced(disc: str, under: str, top: str) -> IllegalMoveError:
    old, new = (place if _ON_DISC in place else f"peg{place}" for place in (under, top))
    reason = tr("{disc} stands on {old} and would land on {new}.", disc=disc, old=old, new=new)
    return IllegalMoveError("wrong_place", reason)
