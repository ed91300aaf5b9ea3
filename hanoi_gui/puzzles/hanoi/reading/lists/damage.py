"""Makes sure that nothing among the moves, or just beside them, is a move that went wrong."""

from collections import Counter

from hanoi_gui.core.job import Job
from hanoi_gui.core.language import tr
from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD
from hanoi_gui.logs.reading.model import garbled, paced, truncated
from hanoi_gui.puzzles.hanoi.reading.listing import REAL_LIST
from hanoi_gui.puzzles.hanoi.reading.lists.endings import begins_common_move, require_ended
from hanoi_gui.puzzles.hanoi.reading.lists.reworded import is_reworded_move, moves_several
from hanoi_gui.puzzles.hanoi.reading.lists.run import Run
from hanoi_gui.puzzles.hanoi.reading.text import vocabulary
from hanoi_gui.puzzles.hanoi.reading.text.likeness import (
    ALIKE,
    VERY_ALIKE,
    Kind,
    is_beginning,
    is_excerpt,
    kind_of_line,
    likeness,
    neighbours,
)
from hanoi_gui.puzzles.hanoi.reading.text.tokens import is_word, tokenize
from hanoi_gui.puzzles.hanoi.reading.wordings.trial_play import PROBE, TrialPlay

_ZEROS = str.maketrans("123456789", "0" * 9)


def require_whole(run: Run, job: Job, strict: bool) -> list[str]:
    """Notes on what is left out; or `UnreadableError`."""
    _check_opening(run)
    remarks = _check_gaps(run, job, strict)
    texts, line = run.records
    if len(remarks) == len(run.gaps) == 1 and _lacks_one_move(run, run.gaps[0]):
        raise garbled(line(remarks[0]), texts[remarks[0]])
    _check_ending(run)
    if not remarks:
        return []
    return [tr("Remarks among the moves are left out, from line {line} on.", line=line(remarks[0]))]


def _check_gaps(run: Run, job: Job, strict: bool) -> list[int]:
    """The places of the remarks that stand among the moves."""
    texts, line = run.records
    openers = Counter(_opener(texts[at]) for index in run.gaps[:PROBE] for at in run.gap(index))
    remarks: list[int] = []
    harmless: set[str] = set()  # usual lines, whatever their numbers
    for index in paced(run.gaps, job):
        for place in run.gap(index):
            text = texts[place]
            if text.translate(_ZEROS) in harmless:
                continue
            kind, opener = kind_of_line(text), _opener(text)
            usual = run.routine or (bool(opener) and openers[opener] >= REAL_LIST)
            if kind == Kind.OMISSION and not run.routine:
                raise truncated(line(place))
            if _is_more_than_comment(text) if strict else _is_broken(run, index, text, usual):
                raise garbled(line(place), text)
            if usual and _likeness(run, text, index) < ALIKE:
                harmless.add(text.translate(_ZEROS))
            elif kind == Kind.REMARK and tokenize(text):
                remarks.append(place)
    return remarks


def _is_more_than_comment(text: str) -> bool:
    return kind_of_line(text) != Kind.REMARK or bool(tokenize(text))


def _is_broken(run: Run, index: int, text: str, usual: bool) -> bool:
    kind = kind_of_line(text)
    if kind == Kind.OTHER and not usual:
        return True
    if usual and (kind == Kind.STATE or not _has_words(run.plain(run.text(index)))):
        return False
    alike = _likeness(run, text, index) >= ALIKE or (not usual and _begins(run, text, index))
    reworded = not usual and (is_reworded_move(run, text) or moves_several(run, index, text))
    return (alike or (reworded and not _tells(run, index - 1, text))) and not _tells(
        run, index, text
    )


def _tells(run: Run, index: int, text: str) -> bool:
    """Whether a line only announces or repeats a step, which is no damage."""
    step, tokens, move = run.steps[index], tokenize(text), tokenize(run.text(index))
    if not set(filter(None, step)) <= set(tokens):
        return False
    pegs = [token for token in move if token in step[1:]]
    as_written = pegs if len(pegs) == 2 else filter(None, step[1:])
    return is_excerpt(as_written, tokens)


def _lacks_one_move(run: Run, index: int) -> bool:
    """Whether a solution is one move short, and breaks down just where a remark stands."""
    if (len(run.steps) + 2).bit_count() > 1:
        return False
    coming = run.steps[index : index + REAL_LIST]
    return TrialPlay(run.steps[:index]).legal_run(coming) < len(coming)


def _check_opening(run: Run) -> None:
    """A title may look like a move, but then the moves do not miss it."""
    (texts, line), opening = run.records, run.steps[:REAL_LIST]
    for place in neighbours(texts, run.places[0], -1)[:1]:
        text = texts[place]
        if place < run.begin or not _could_be_move(run, text):
            return
        begun = _begins(run, text, 0)
        missed = TrialPlay().legal_run(opening) < len(opening)
        damaged = (begun and len(tokenize(text)) > 1) or _reworded_beside(run, place, 0)
        if damaged or (missed and (begun or _likeness(run, text, 0) >= ALIKE)):
            raise garbled(line(place), text)


def _check_ending(run: Run) -> None:
    (texts, line), last = run.records, run.places[-1]
    filled = (place for place in range(len(texts) - 1, last, -1) if texts[place].strip())
    if end := next(filled, None):
        if _could_be_move(run, texts[end]) and _begins(run, texts[end], -1):
            raise truncated(line(end))
        require_ended(run.records, last + 1, len(run.steps))
    elif len(run.steps) < REAL_LIST and begins_common_move(texts[last]):
        raise truncated(line(last))  # too few lines to tell half a word from a peg
    for place in neighbours(texts, last, 1)[:1]:
        text = texts[place]
        if kind_of_line(text) == Kind.OMISSION and not TrialPlay(run.steps).complete:
            raise truncated(line(place))
        alike = _likeness(run, text, -1) if _could_be_move(run, text) else 0
        damaged = alike >= VERY_ALIKE or _reworded_beside(run, place, -1)
        if damaged or (alike >= ALIKE and not TrialPlay(run.steps).complete):
            raise garbled(line(place), text)


def _reworded_beside(run: Run, place: int, index: int) -> bool:
    """Whether the record next to the first or last step is one more move, in other words."""
    text = run.records.texts[place]
    set_apart = abs(place - run.places[index]) > 1 and kind_of_line(text) == Kind.REMARK
    if run.routine or set_apart or not _could_be_move(run, text):
        return False
    return is_reworded_move(run, text)


def _could_be_move(run: Run, text: str) -> bool:
    """Not so a total, a lone count, or what also stands between the moves."""
    tokens = tokenize(text)
    if len(tokens) == 1 and tokens[0].isdecimal():
        is_peg = any(tokens[0] in step[1:] for step in run.steps[-PROBE:])
        return is_peg and tokens[0] != str(len(run.steps))
    if kind_of_line(text) == Kind.STATE or vocabulary.TOTAL.search(text[:LONGEST_RECORD]):
        return False
    return not run.routine or _has_words(text)


def _likeness(run: Run, text: str, index: int) -> float:
    return likeness(run.plain(text), run.plain(run.text(index)))


def _begins(run: Run, text: str, index: int) -> bool:
    return is_beginning(run.plain(text), run.plain(run.text(index)))


def _has_words(text: str) -> bool:
    return any(map(is_word, tokenize(text)))


def _opener(text: str) -> str:
    return next(filter(is_word, tokenize(text)), "")
