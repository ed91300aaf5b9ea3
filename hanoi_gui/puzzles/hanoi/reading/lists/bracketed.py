"""Tells which list in brackets is the last list of moves, and reads it."""

import re
from collections import deque
from functools import lru_cache
from typing import NamedTuple

from hanoi_gui.core.job import Job
from hanoi_gui.logs.reading.brackets import BracketList, after_gap, bracket_lists
from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD, last_line, line_at, sample_of
from hanoi_gui.logs.reading.model import garbled, no_moves, paced, truncated
from hanoi_gui.puzzles.hanoi.reading.listing import Listing, Step, Wording
from hanoi_gui.puzzles.hanoi.reading.lists.parts import whole_lists
from hanoi_gui.puzzles.hanoi.reading.lists.run import NEARBY
from hanoi_gui.puzzles.hanoi.reading.text import vocabulary
from hanoi_gui.puzzles.hanoi.reading.text.likeness import promises_more
from hanoi_gui.puzzles.hanoi.reading.text.positions import is_position
from hanoi_gui.puzzles.hanoi.reading.wordings.candidates import choose
from hanoi_gui.puzzles.hanoi.reading.wordings.roles import spelled
from hanoi_gui.puzzles.hanoi.reading.wordings.templates import REMEMBERED_LINES

_LISTS_TRIED = 20
_MOST_PARTS = 200
_NEARBY_TEXT = NEARBY * 100
_TRIPLE = re.compile(r"\[\s*+(-?\d++)\s*+,\s*+(-?\d++)\s*+,\s*+(-?\d++)\s*+,?\s*+\]")
_CLOSES_LATER = re.compile(r"[\])}][\s,]{0,20}+(?:(?:#|//)[^\n]{0,300}+\s{0,20}+)?\]")


class MoveList(NamedTuple):
    brackets: BracketList
    read: Wording
    draft_end: int  # the offset after the labelled list before it, or 0


@lru_cache(REMEMBERED_LINES)
def read_triple(item: str) -> Step | None:
    found = _TRIPLE.fullmatch(item)
    return Step(*map(spelled, found.groups())) if found else None


def last_move_list(text: str, *, triples_only: bool = False) -> MoveList | None:
    if "[" not in text and "(" not in text:
        return None
    found = deque(filter(_may_hold_moves, bracket_lists(text)), _MOST_PARTS)
    lists = whole_lists(found, text)[-_LISTS_TRIED:] if len(found) > 1 else list(found)
    while lists:
        brackets = lists.pop()
        if read := _wording(brackets, text, triples_only):
            draft_end = max((other.end for other in lists if other.labelled), default=0)
            return MoveList(brackets, read, draft_end)
    return None


def read_list(found: MoveList, text: str, job: Job) -> Listing:
    """The moves, if the list is whole and holds nothing else; or `UnreadableError`."""
    (begin, end, _, closed, items), read, draft_end = found
    if not closed and not _CLOSES_LATER.search(text, end):
        raise truncated(last_line(text[: after_gap(text, end) + 1].removesuffix("`")))
    steps = list(map(read, paced(items.texts, job)))
    if None in steps:
        place = steps.index(None)
        if vocabulary.OMISSION.search(items.texts[place]):
            raise truncated(items.line(place))
        raise garbled(items.line(place), items.texts[place])
    if not closed:
        place = after_gap(text, end)
        raise garbled(line_at(text, place), text[place : place + LONGEST_RECORD])
    if not steps:
        raise no_moves()
    before = text[max(draft_end, begin - _NEARBY_TEXT) : begin].split("\n")
    return Listing(
        list(filter(None, steps)),
        items.line,
        before=list(filter(None, before[bool(draft_end) :])),
        after=text[end : end + _NEARBY_TEXT].strip().splitlines(),
        follows_draft=draft_end > 0,
        first_peg=0,
    )


def _may_hold_moves(brackets: BracketList) -> bool:
    items = brackets.items.texts
    if brackets.labelled:
        return True
    return bool(items) and "[]" not in items[:30] and not is_position(" ".join(items[:30]))


def _wording(brackets: BracketList, text: str, triples_only: bool) -> Wording | None:
    """How to read the items, if this is meant as a list of moves, however broken it is."""
    items = brackets.items.texts
    first = read_triple(items[0]) if items else None
    if first and (triples_only or (brackets.labelled and first.disc != "0")):
        return read_triple
    if brackets.labelled and not any(char.isalnum() for item in items[:9] for char in item):
        # An empty list in a program's code is no answer, but one that ends the text is.
        ends_text = not text[brackets.end : brackets.end + LONGEST_RECORD].strip("`*.} \n")
        return read_triple if items or ends_text or not brackets.closed else None
    sample = sample_of(items)
    candidate = None if triples_only else choose(sample)
    lead = text[max(brackets.begin - LONGEST_RECORD, 0) : brackets.begin]
    called = brackets.labelled or promises_more(lead.rstrip().rpartition("\n")[2])
    if not candidate:
        return read_triple if called and (first or not brackets.closed) else None
    alone = len(text[: brackets.begin].strip() + text[brackets.end :].strip()) < 20
    mostly = 2 * len(candidate.steps) > len(sample) and len(candidate.steps) > 1
    if not (called or alone or mostly or not brackets.closed):
        return None
    return lambda item: candidate.read(item) or (candidate.guess and candidate.guess(item))
