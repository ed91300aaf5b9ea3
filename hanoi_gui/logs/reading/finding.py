"""Finds the list of Hanoi moves in a text: in the format asked for, or in whichever it has."""

import re
from collections.abc import Sequence
from dataclasses import replace

from hanoi_gui.core.job import Job
from hanoi_gui.core.language import tr
from hanoi_gui.logs.reading import plans
from hanoi_gui.logs.reading.bracketed import MoveList, last_move_list, read_list
from hanoi_gui.logs.reading.candidates import Candidate, choose, is_announced, is_list, sample_of
from hanoi_gui.logs.reading.cleaning import last_line, line_at, split_lines, uncommented
from hanoi_gui.logs.reading.inline import split_records
from hanoi_gui.logs.reading.joining import join_records
from hanoi_gui.logs.reading.model import (
    Listing,
    Records,
    Request,
    Step,
    UnreadableError,
    Wording,
    no_moves,
    paced,
    truncated,
)
from hanoi_gui.logs.reading.positions import from_positions
from hanoi_gui.logs.reading.rehearsal import Rehearsal, fit
from hanoi_gui.logs.reading.runs import collect, promises_more
from hanoi_gui.logs.reading.tables import find_table
from hanoi_gui.logs.reading.templates import LINE_FORMATS, WELL_KNOWN, template_wording

# Two pegs with nothing between them, as in "AC" and "13".
_JOINED_PEGS = re.compile(r"\b(?:[a-h]{2}|[A-Z]{2})\b|^[0-4]{2}$")


def find_listing(text: str, request: Request) -> Listing:
    """The list of moves that counts; or `UnreadableError`."""
    if request.template or request.format:
        return _strictly(text, request)
    lines = split_lines(text)
    for template in WELL_KNOWN:
        read = template_wording(template, request.peg_names, plain=True)
        if listing := _if_nothing_else(lines, read, request.job):
            return listing
    bracketed = last_move_list(text)
    if bracketed is None:
        return _in_lines(lines, request)
    return _after_brackets(bracketed, text, request.job) or read_list(bracketed, text, request.job)


def _strictly(text: str, request: Request) -> Listing:
    if request.format == "triples":
        if found := last_move_list(text, triples_only=True):
            _require_ended(text)
            return replace(read_list(found, text, request.job), exact=True)
        raise no_moves()
    lines = split_lines(text)
    records, job = _as_records(lines), request.job
    if request.format == "csv":
        if not (table := find_table(sample_of(lines))):
            raise no_moves()
        listing = collect(records, table.read, job, strict=True)
    elif request.format == "pddl":
        listing = plans.read_plan(records, job, strict=True)
    else:
        template = request.template or LINE_FORMATS[str(request.format)]
        read = template_wording(template, request.peg_names, plain=not request.template)
        listing = _if_nothing_else(lines, read, job) or collect(records, read, job, strict=True)
    listing.exact = not request.template
    return listing


def _if_nothing_else(lines: list[str], read: Wording, job: Job) -> Listing | None:
    """The quick way, for a log that is moves from its first line to its last."""
    if not read(lines[0]):
        return None
    steps = list(map(read, paced(lines, job)))
    if not lines[-1]:
        steps.pop()
    return Listing(list(filter(None, steps)), lambda place: place + 1) if all(steps) else None


def _in_lines(lines: list[str], request: Request) -> Listing:
    job, sample = request.job, sample_of(lines)
    if any(map(plans.read_action, sample)):
        return plans.read_plan(_as_records(lines), job)
    if request.peg_names and (read := _own_wording(sample, request.peg_names)):
        return collect(_as_records(lines), read, job)
    records, candidate = _best_reading(lines)
    if not (candidate and candidate.convincing):
        if listing := from_positions(lines):
            return listing
        if not candidate and any(map(_JOINED_PEGS.search, sample)):
            lines = _pegs_apart(lines)
            records = split_records(lines, sample_of(lines))
            candidate = choose(sample_of(records.texts), filling=True)
    if not candidate:
        raise no_moves()
    if not request.problem and "start" not in request.options:
        _require_direction(candidate)
    return collect(records, candidate.read, job, candidate.guess)


def _own_wording(sample: Sequence[str], names: tuple[str, ...]) -> Wording | None:
    """Given names may hold any characters, so only a template can find them."""
    filled = [line for line in sample if uncommented(line).strip()]
    wordings = (template_wording(template, names, plain=True) for template in LINE_FORMATS.values())
    return next(
        (read for read in wordings if 2 * sum(map(bool, map(read, filled))) >= len(filled) > 0),
        None,
    )


def _best_reading(lines: Sequence[str]) -> tuple[Records, Candidate | None]:
    """Line by line, unless taking lines apart or putting them together finds other moves."""
    sample = sample_of(lines)
    records, best = _as_records(lines), choose(sample)
    if (items := split_records(lines, sample)).texts is not lines:
        apart = choose(sample_of(items.texts))
        settled = best and apart and (best.is_table or best.steps == apart.steps)
        if apart and len(apart.steps) > 1 and not settled:
            return items, apart
    if not (best and fit(best.steps) > 0.5) and (groups := join_records(lines, sample)):
        together = choose(sample_of(groups.texts))
        if together and together.trust > 1 and fit(together.steps) > 0.5:
            return groups, together
    return records, best


def _after_brackets(bracketed: MoveList, text: str, job: Job) -> Listing | None:
    """Lines of moves that come after a list in brackets, and do more than explain it."""
    end = bracketed.brackets.end
    if len(text) - end < 9 or not bracketed.brackets.closed:
        return None
    _require_ended(text)
    lines = [""] * line_at(text, end) + split_lines(text[end:])[1:]
    records = split_records(lines, sample_of(lines))
    sample = sample_of(records.texts)
    candidate = choose(sample)
    if not candidate or not candidate.convincing or len(candidate.steps) < 2:
        return None
    unlabelled = not bracketed.brackets.labelled
    as_long = len(candidate.steps) >= min(len(bracketed.brackets.items.texts), len(sample) // 2)
    if not (is_announced(candidate, sample) or (unlabelled and as_long and is_list(candidate))):
        return None
    return replace(collect(records, candidate.read, job, candidate.guess), follows_draft=True)


def _require_ended(text: str) -> None:
    if promises_more(text[-200:].rstrip().rpartition("\n")[2]):
        raise truncated(last_line(text))


def _require_direction(candidate: Candidate) -> None:
    """Unknown words may put the target first, or the log may be wrong. Only a user can tell."""
    if candidate.trust > 1 or candidate.bare or len(candidate.steps) < 3:
        return
    turned = [Step(disc, target, source or "") for disc, source, target in candidate.steps]
    if fit(turned) == 1 and Rehearsal().legal_run(candidate.steps) < 3:
        reason = tr(
            "The moves are legal only if each names its target first. "
            "Give the wording with --template."
        )
        raise UnreadableError("ambiguous", reason)


def _pegs_apart(lines: Sequence[str]) -> list[str]:
    """With an arrow in each "AC". A first line that counts the others stays as it is."""
    count = str(sum(map(bool, lines)) - 1)
    apart = {
        line: _JOINED_PEGS.sub(lambda pegs: "→".join(pegs[0]), line.strip()) for line in set(lines)
    }
    return [lines[0] if lines[0] == count else apart[lines[0]], *map(apart.__getitem__, lines[1:])]


def _as_records(lines: Sequence[str]) -> Records:
    return Records(lines, lambda place: place + 1)
