"""From the records that are moves to the one list that counts."""

from collections.abc import Sequence
from itertools import compress, count

from hanoi_gui.core.job import Job
from hanoi_gui.logs.reading.model import Records, no_moves, paced
from hanoi_gui.puzzles.hanoi.reading.listing import ASIDE, Listing, Step, Wording
from hanoi_gui.puzzles.hanoi.reading.lists.damage import require_whole
from hanoi_gui.puzzles.hanoi.reading.lists.drafts import last_list_begins, retelling_begins
from hanoi_gui.puzzles.hanoi.reading.lists.run import NEARBY, Run
from hanoi_gui.puzzles.hanoi.reading.text.likeness import neighbours
from hanoi_gui.puzzles.hanoi.reading.wordings.trial_play import TrialPlay


def collect(
    records: Records, read: Wording, job: Job, guess: Wording | None = None, *, strict: bool = False
) -> Listing:
    """The last list of moves; or `UnreadableError`. `guess` gets the records that `read` refuses.

    If `strict`, only layout and comments may stand among the moves.
    """
    texts = records.texts
    found = list(map(read, paced(texts, job)))
    if ASIDE in found:
        texts = ["" if step is ASIDE else text for step, text in zip(found, texts, strict=True)]
        found = [None if step is ASIDE else step for step in found]
    if not any(found):
        raise no_moves()
    if guess:
        first = next(compress(count(), found))
        last = len(found) - 1 - next(compress(count(), reversed(found)))
        if None in found[first:last]:
            _guess_among(found, texts, guess, range(last, first, -1), job)
        _guess_before(found, texts, guess, first)
        _guess_after(found, texts, guess, last)
    run = Run.of(Records(texts, records.line), found)
    if end := retelling_begins(run):
        run = Run.of(Records(texts[:end], records.line), found[:end])
    run = run.from_step(last_list_begins(run))
    notes = require_whole(run, job, strict)
    return run.listing(notes)


def _guess_among(
    found: list[Step | None], texts: Sequence[str], guess: Wording, places: range, job: Job
) -> None:
    """Take in moves that are worded a little differently, but no heading of the next move."""
    following: Step | None = None
    for place in paced(places, job):
        text = texts[place]
        if text and not found[place] and (step := guess(text)) != following:
            found[place] = None if text.rstrip("*_ ").endswith(":") else step
        following = found[place] or following


def _guess_before(
    found: list[Step | None], texts: Sequence[str], guess: Wording, first: int
) -> None:
    """A title may hold the words of a move, but the moves are no better for having it."""
    steps = list(filter(None, found[first : first + NEARBY]))
    best, waiting = TrialPlay().legal_run(steps), {}
    for place in neighbours(texts, first, -1):
        if not (step := guess(texts[place])):
            return
        waiting[place] = step
        steps.insert(0, step)
        if (legal := TrialPlay().legal_run(steps)) > best:
            best = legal
            for at, taken in waiting.items():
                found[at] = taken


def _guess_after(found: list[Step | None], texts: Sequence[str], guess: Wording, last: int) -> None:
    """A summary may hold them too, but it comes once the tower is whole, or does not fit."""
    for place in neighbours(texts, last, 1):
        if not (step := guess(texts[place])):
            return
        trial = TrialPlay(filter(None, found))
        if (place > last + 1 and trial.complete) or not (step.disc or trial.play(step)):
            return
        found[place], last = step, place
