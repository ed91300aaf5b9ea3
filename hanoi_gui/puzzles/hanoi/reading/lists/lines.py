"""Moves that are written as lines, in any wording."""

import re
from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from hanoi_gui.core.job import Job
from hanoi_gui.core.language import tr
from hanoi_gui.logs.reading.cleaning import sample_of, uncommented
from hanoi_gui.logs.reading.model import (
    Records,
    Request,
    UnreadableError,
    no_moves,
    one_to_a_line,
    paced,
)
from hanoi_gui.puzzles.hanoi.reading.listing import Listing, Step, Wording
from hanoi_gui.puzzles.hanoi.reading.lists import pddl
from hanoi_gui.puzzles.hanoi.reading.lists.collecting import collect
from hanoi_gui.puzzles.hanoi.reading.lists.inline import split_records
from hanoi_gui.puzzles.hanoi.reading.lists.joining import join_records
from hanoi_gui.puzzles.hanoi.reading.text.positions import (
    from_positions,
    position_lines,
    shows_positions,
)
from hanoi_gui.puzzles.hanoi.reading.wordings.candidates import Candidate, choose
from hanoi_gui.puzzles.hanoi.reading.wordings.templates import LINE_FORMATS, template_wording
from hanoi_gui.puzzles.hanoi.reading.wordings.trial_play import TrialPlay, fit

# Two pegs with nothing between them, as in "AC" and "13".
_JOINED_PEGS = re.compile(r"\b(?:[a-h]{2}|[A-Z]{2})\b|^[0-4]{2}$")
_POOR_FIT = 0.5


class Layout(NamedTuple):
    """How lines make records, and what a sample of those records showed."""

    records: Callable[[Sequence[str]], Records]
    candidate: Candidate

    def listing(self, lines: Sequence[str], job: Job, stacks: Container[str] = ()) -> Listing:
        read, guess = self.candidate.read, self.candidate.guess
        if stacks:
            read, guess = _except(stacks, read), guess and _except(stacks, guess)
        return collect(self.records(lines), read, job, guess)


def read_lines(lines: Sequence[str], request: Request) -> Listing:
    """Only a sample is searched, so a long text with no moves is refused quickly."""
    job, sample = request.job, sample_of(lines)
    if any(map(pddl.read_action, sample)):
        return pddl.read_plan(one_to_a_line(lines), job)
    if request.peg_names and (read := _own_wording(sample, request.peg_names)):
        return collect(one_to_a_line(lines), read, job)
    # Among bare pairs, the stack "3: [2, 1]" would pass for a move.
    stacks = position_lines(lines) if position_lines(sample) else set()
    layout = find_layout(["" if line in stacks else line for line in sample])
    if not layout:
        if shows_positions(sample) and (listing := from_positions(lines)):
            return listing
        layout = _tried(_pegs_apart, sample, filling=True)
    if not layout:
        raise no_moves()
    if not request.problem and "start" not in request.options:
        _require_direction(layout.candidate)
    return layout.listing(lines, job, stacks)


def read_if_only_moves(lines: Sequence[str], read: Wording, job: Job) -> Listing | None:
    """The quick way, for a log that is moves from its first line to its last."""
    if not read(lines[0]):
        return None
    steps = list(filter(None, map(read, paced(lines, job))))
    whole = len(steps) == len(lines) - (not lines[-1])
    return Listing(steps, lambda place: place + 1) if whole else None


def find_layout(sample: Sequence[str]) -> Layout | None:
    """Line by line, unless taking lines apart or putting them together finds other moves."""
    plain = _tried(one_to_a_line, sample)
    steps = plain.candidate.steps if plain else []
    if plain and plain.candidate.is_table:
        return plain
    apart = _tried(split_records, sample)
    if apart and len(apart.candidate.steps) > 1 and apart.candidate.steps != steps:
        return apart
    # Lines that are moves by their own words stay so, however wrong they are.
    worded = plain and plain.candidate.trust > 1 and plain.candidate.steps[0].source
    together = None if worded or fit(steps) > _POOR_FIT else _tried(join_records, sample)
    if together and together.candidate.trust > 1 and fit(together.candidate.steps) > _POOR_FIT:
        return together
    return plain


def _except(records: Container[str], read: Wording) -> Wording:
    return lambda record: None if record in records else read(record)


def _tried(
    records: Callable[[Sequence[str]], Records], sample: Sequence[str], *, filling: bool = False
) -> Layout | None:
    texts = records(sample).texts
    if records is not one_to_a_line and texts == sample:
        return None
    candidate = choose(sample_of(texts), filling=filling)
    return candidate and Layout(records, candidate)


def _own_wording(sample: Sequence[str], names: tuple[str, ...]) -> Wording | None:
    """Given names may hold any characters, so only a template can find them."""
    filled = [line for line in sample if uncommented(line).strip()]
    for template in LINE_FORMATS.values():
        read = template_wording(template, names, plain=True)
        if filled and 2 * sum(map(bool, map(read, filled))) >= len(filled):
            return read
    return None


def _pegs_apart(lines: Sequence[str]) -> Records:
    """With an arrow in each "AC". A first line that counts the others stays as it is."""
    apart = {
        line: _JOINED_PEGS.sub(lambda pegs: "→".join(pegs[0]), line.strip()) for line in set(lines)
    }
    first = lines[0] if lines[0] == str(sum(map(bool, lines)) - 1) else apart[lines[0]]
    return split_records([first, *map(apart.__getitem__, lines[1:])])


def _require_direction(candidate: Candidate) -> None:
    """Unknown words may put the target first, or the log may be wrong. Only a user can tell."""
    if candidate.trust > 1 or candidate.bare or len(candidate.steps) < 3:
        return
    turned = [Step(disc, target, source or "") for disc, source, target in candidate.steps]
    if fit(turned) == 1 and TrialPlay().legal_run(candidate.steps) < 3:
        reason = tr(
            "The moves are legal only if each names its target first. "
            "Give the wording with --template."
        )
        raise UnreadableError("ambiguous", reason)
