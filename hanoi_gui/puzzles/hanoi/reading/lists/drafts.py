"""Tells a list that begins anew from one that only goes on after a remark."""

import re

from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD
from hanoi_gui.puzzles.hanoi.reading.listing import REAL_LIST
from hanoi_gui.puzzles.hanoi.reading.lists.run import NEARBY, Run
from hanoi_gui.puzzles.hanoi.reading.text.likeness import announces_list, is_quotation, retells_list
from hanoi_gui.puzzles.hanoi.reading.wordings.trial_play import PROBE, TrialPlay

_GAPS_TRIED = 200  # the last ones, since only the last list counts
_NUMBER = re.compile(r"\d{1,9}")


def last_list_begins(run: Run) -> int:
    """The step that opens the last list: from there, the moves make more sense as a new game."""
    begin, played, trial, sound = 0, 0, TrialPlay(), True
    cues = {index for index in run.gaps if _has_cue(run, index)}
    for index in (sorted(cues) if run.routine else run.gaps)[-_GAPS_TRIED:]:
        cued = index in cues
        announced = cued or _numbering_restarts(run, index)
        if not announced and not _may_begin_list(run, index, begin):
            continue
        sound = all([*map(trial.play, run.steps[played:index]), sound])
        played, coming = index, run.steps[index : index + PROBE]
        onward, afresh = trial.legal_run(coming), TrialPlay().legal_run(coming)
        better = afresh > onward and coming[0].source == run.steps[begin].source
        # Nobody gives up a list silently while it is legal and unfinished.
        given_up = afresh >= REAL_LIST and (trial.complete or not sound)
        if (better and (announced or given_up)) or (cued and not onward):
            begin, trial, sound = index, TrialPlay(), True
    return begin


def retelling_begins(run: Run) -> int | None:
    """The record from which a remark on a finished list only quotes some of its moves."""
    steps, texts = run.steps, run.records.texts
    for index in run.gaps[-_GAPS_TRIED:]:
        if len(steps) >= 2 * index:
            continue
        cue = next((place for place in run.gap(index) if retells_list(texts[place])), None)
        if cue is None or any(map(announces_list, texts[cue : cue + NEARBY])):
            continue
        if is_quotation(steps[index:], steps[:index]):
            return cue if TrialPlay(steps[:index]).complete else None
    return None


def _has_cue(run: Run, index: int) -> bool:
    lines = (run.records.texts[place] for place in run.gap(index))
    return any(map(announces_list, lines))


def _numbering_restarts(run: Run, index: int) -> bool:
    if index < REAL_LIST or 2 * index > len(run.steps):
        return False
    before, last, first = (_first_number(run.text(at)) for at in range(index - 2, index + 1))
    return first <= 1 < before == last - 1


def _may_begin_list(run: Run, index: int, begin: int) -> bool:
    """Unannounced, a list replaces none that is longer: it may be a part that went wrong."""
    return len(run.steps) - index >= index - begin and bool(run.gap(index))


def _first_number(text: str) -> int:
    number = _NUMBER.search(text, 0, LONGEST_RECORD)
    return int(number[0]) if number else 0
