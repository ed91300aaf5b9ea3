"""From the records that are moves to the one list that counts, with nothing broken in it."""

import re
from array import array
from collections import Counter
from collections.abc import Sequence
from itertools import compress, count, pairwise

from hanoi_gui.core.job import Job
from hanoi_gui.core.language import tr
from hanoi_gui.logs.reading import vocabulary
from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD
from hanoi_gui.logs.reading.likeness import (
    ALIKE,
    VERY_ALIKE,
    Kind,
    is_beginning,
    kind_of_line,
    likeness,
)
from hanoi_gui.logs.reading.model import (
    ASIDE,
    Listing,
    Records,
    Step,
    Wording,
    garbled,
    no_moves,
    paced,
    truncated,
)
from hanoi_gui.logs.reading.rehearsal import PROBE, Rehearsal
from hanoi_gui.logs.reading.tokens import is_word, tokenize

NEARBY = 200  # how many records before and after a list may speak about it

_NUMBER = re.compile(r"\d{1,9}")
_SHORTEST_NEW_LIST = 3


def collect(
    records: Records, read: Wording, job: Job, guess: Wording | None = None, *, strict: bool = False
) -> Listing:
    """The last list of moves; or `UnreadableError`. `guess` gets the records that `read` refuses.

    If `strict`, only layout and comments may stand among the moves.
    """
    found = list(map(read, paced(records.texts, job)))
    texts = records.texts
    if ASIDE in found:
        texts = ["" if step is ASIDE else text for step, text in zip(found, texts, strict=True)]
        found = [None if step is ASIDE else step for step in found]
    if not any(found):
        raise no_moves()
    if guess:
        _add_guesses(found, texts, guess)
    run = _Run(Records(texts, records.line), found)
    run.drop_drafts()
    run.require_whole(strict)
    return run.listing()


def _add_guesses(found: list[Step | None], texts: Sequence[str], guess: Wording) -> None:
    """Take in moves that are worded a little differently, but not talk about a move."""
    first = next(compress(count(), found))
    last = len(found) - 1 - next(compress(count(), reversed(found)))
    following: Step | None = None
    for place in range(last, first, -1) if None in found[first:last] else ():
        if not found[place] and texts[place] and (step := guess(texts[place])) != following:
            found[place] = None if texts[place].rstrip("*_ ").endswith(":") else step
        following = found[place] or following
    # At either end, a title or a summary may hold the same words. It does not fit the moves.
    for place in _neighbours(texts, first, -1):
        steps = list(filter(None, found[first : first + NEARBY]))
        step = guess(texts[place])
        if not step or Rehearsal().legal_run([step, *steps]) <= Rehearsal().legal_run(steps):
            break
        found[first := place] = step
    for place in _neighbours(texts, last, 1):
        step = guess(texts[place])
        if not step or (place > last + 1 and Rehearsal(filter(None, found)).complete):
            break
        if not step.disc and not Rehearsal(filter(None, found)).play(step):
            break
        found[last := place] = step


def _neighbours(texts: Sequence[str], place: int, direction: int) -> list[int]:
    """The places of the next few records that are more than layout."""
    near = range(place + direction, place + direction * 12, direction)
    return [at for at in near if 0 <= at < len(texts) and kind_of_line(texts[at]) != Kind.LAYOUT]


class _Run:
    """Steps, the places of their records, and the gaps between those."""

    def __init__(self, records: Records, found: list[Step | None]) -> None:
        self._texts, self._line = records
        self._steps = list(filter(None, found))
        self._places = array("q", compress(count(), found))
        self._begin = 0  # the first record that is no part of a draft
        self._notes: list[str] = []
        solid = self._places[-1] - self._places[0] < len(self._places)
        pairs = () if solid else enumerate(pairwise(self._places), 1)
        self._gaps = [index for index, (above, below) in pairs if below - above > 1]
        # Where something follows most moves, as a printed position does, it is no interruption.
        filled = sum(bool(self._gap(index)) for index in self._gaps)
        self._routine = filled > 1 and 2 * filled >= len(self._steps) - 1

    def drop_drafts(self) -> None:
        begin, played, rehearsal = 0, 0, Rehearsal()
        for index in self._gaps:
            announced = self._announces_list(index)
            if not announced and not self._may_begin_list(index, begin):
                continue
            for step in self._steps[played:index]:
                rehearsal.play(step)
            played, coming = index, self._steps[index : index + PROBE]
            onward, afresh = rehearsal.legal_run(coming), Rehearsal().legal_run(coming)
            same_start = coming[0].source == self._steps[begin].source
            if announced:
                new = (afresh > onward and same_start) or (not onward and self._has_cue(index))
            else:
                new = afresh > onward and same_start and afresh >= _SHORTEST_NEW_LIST
            if new:
                begin, rehearsal = index, Rehearsal()
        if begin:
            self._begin = self._places[begin - 1] + 1
            self._steps, self._places = self._steps[begin:], self._places[begin:]
            self._gaps = [index - begin for index in self._gaps if index > begin]

    def require_whole(self, strict: bool) -> None:
        self._check_opening()
        leads = Counter(_lead(self._texts[at]) for index in self._gaps for at in self._gap(index))
        remarks = []
        for index in self._gaps:
            for place in self._gap(index):
                text, kind = self._texts[place], kind_of_line(self._texts[place])
                usual = self._routine or (_lead(text) and leads[_lead(text)] > 2)
                if kind == Kind.OMISSION and not self._routine:
                    raise truncated(self._line(place))
                if self._is_broken(place, index, bool(usual), strict):
                    raise garbled(self._line(place), text)
                if kind == Kind.REMARK and not usual and tokenize(text):
                    remarks.append(place)
        if len(remarks) == len(self._gaps) == 1 and self._lacks_one_move(self._gaps[0]):
            raise garbled(self._line(remarks[0]), self._texts[remarks[0]])
        if remarks:
            self._notes.append(
                tr(
                    "Remarks among the moves are left out, from line {line} on.",
                    line=self._line(remarks[0]),
                )
            )
        self._check_ending()

    def listing(self) -> Listing:
        first, last, places, line = self._places[0], self._places[-1], self._places, self._line
        second = places[1] if len(places) > 1 else len(self._texts)
        return Listing(
            self._steps,
            lambda index: line(places[index]),
            before=self._texts[max(self._begin, first - NEARBY) : first],
            between=self._texts[first : min(second, first + NEARBY)],
            after=self._texts[last + 1 : last + NEARBY],
            notes=self._notes,
            follows_draft=self._begin > 0,
        )

    def _gap(self, index: int) -> list[int]:
        """The places of what stands before a step, other than layout."""
        places = range(self._places[index - 1] + 1, self._places[index])
        return [place for place in places if kind_of_line(self._texts[place]) != Kind.LAYOUT]

    def _move(self, index: int) -> str:
        return self._texts[self._places[index]]

    def _has_cue(self, index: int) -> bool:
        lines = (self._texts[place][:LONGEST_RECORD] for place in self._gap(index))
        return any(map(vocabulary.NEW_LIST.search, lines))

    def _announces_list(self, index: int) -> bool:
        """Whether words say that a new list begins here, or numbering does after a whole one."""
        if self._has_cue(index):
            return True
        if self._routine or index < _SHORTEST_NEW_LIST or 2 * index > len(self._steps):
            return False
        before, last, first = (_first_number(self._move(at)) for at in range(index - 2, index + 1))
        return first <= 1 < before == last - 1

    def _may_begin_list(self, index: int, begin: int) -> bool:
        """Unannounced, a list replaces none that is longer: it may be a part that went wrong."""
        if self._routine or len(self._steps) - index < index - begin:
            return False
        return bool(self._gap(index))

    def _is_broken(self, place: int, index: int, usual: bool, strict: bool) -> bool:
        text, move = self._texts[place], self._move(index)
        kind = kind_of_line(text)
        if strict:
            return kind != Kind.REMARK or bool(tokenize(text))
        if kind == Kind.STRAY and not usual:
            return True
        if usual and (kind == Kind.STATE or not any(map(is_word, tokenize(move)))):
            return False
        alike = likeness(text, move) >= ALIKE or (not usual and is_beginning(text, move))
        # A line that only announces the next move is no damage.
        return alike and not set(filter(None, self._steps[index])) <= set(tokenize(text))

    def _lacks_one_move(self, index: int) -> bool:
        """Whether a solution is one move short, and breaks down just where a remark stands."""
        if (len(self._steps) + 2).bit_count() > 1:
            return False
        coming = self._steps[index : index + _SHORTEST_NEW_LIST]
        return Rehearsal(self._steps[:index]).legal_run(coming) < len(coming)

    def _check_opening(self) -> None:
        for place in _neighbours(self._texts, self._places[0], -1)[:1]:
            text, move = self._texts[place], self._move(0)
            if place < self._begin or not self._could_be_move(text):
                return
            alike = likeness(text, move) >= ALIKE or is_beginning(text, move)
            opening = self._steps[:_SHORTEST_NEW_LIST]
            if alike and (
                Rehearsal().legal_run(opening) < len(opening)
                or (is_beginning(text, move) and len(tokenize(text)) > 1)
            ):
                raise garbled(self._line(place), text)

    def _check_ending(self) -> None:
        last, move = self._places[-1], self._move(-1)
        filled = (at for at in range(len(self._texts) - 1, last, -1) if self._texts[at].strip())
        end = next(filled, last)
        text = self._texts[end]
        broken_off = self._could_be_move(text) and is_beginning(text, move)
        if end > last and (broken_off or promises_more(text)):
            raise truncated(self._line(end))
        for place in _neighbours(self._texts, last, 1)[:1]:
            text = self._texts[place]
            if kind_of_line(text) == Kind.OMISSION and not Rehearsal(self._steps).complete:
                raise truncated(self._line(place))
            alike = likeness(text, move) if self._could_be_move(text) else 0
            if alike >= VERY_ALIKE or (alike >= ALIKE and not Rehearsal(self._steps).complete):
                raise garbled(self._line(place), text)

    def _could_be_move(self, text: str) -> bool:
        """Not so a total, a lone count, or what also stands between the moves."""
        tokens, kind = tokenize(text), kind_of_line(text)
        if len(tokens) == 1 and tokens[0].isdecimal():
            return any(tokens[0] in step[1:] for step in self._steps[-8:]) and tokens[0] != str(
                len(self._steps)
            )
        if kind == Kind.STATE or vocabulary.TOTAL.search(text[:LONGEST_RECORD]):
            return False
        return not self._routine or any(map(is_word, tokens))


def promises_more(line: str) -> bool:
    """Whether this is "Final answer:" or the like, which no text can end with."""
    ending = line.rstrip("*_` ")[-60:]
    return ending.endswith("moves =") or (
        ending.endswith(":") and bool(vocabulary.NEW_LIST.search(ending))
    )


def _lead(text: str) -> tuple[str, ...]:
    return tuple(filter(is_word, tokenize(text)))[:1]


def _first_number(text: str) -> int:
    number = _NUMBER.search(text, 0, LONGEST_RECORD)
    return int(number[0]) if number else 0
