"""Finds the list of Hanoi moves in a text: in the format asked for, or in whichever it has."""

from dataclasses import replace

from hanoi_gui.core.job import Job
from hanoi_gui.logs.reading.cleaning import last_line, line_at, sample_of, split_lines
from hanoi_gui.logs.reading.model import Request, no_moves, one_to_a_line, truncated
from hanoi_gui.puzzles.hanoi.reading.listing import Listing
from hanoi_gui.puzzles.hanoi.reading.lists import pddl
from hanoi_gui.puzzles.hanoi.reading.lists.bracketed import MoveList, last_move_list, read_list
from hanoi_gui.puzzles.hanoi.reading.lists.collecting import collect
from hanoi_gui.puzzles.hanoi.reading.lists.endings import require_ended
from hanoi_gui.puzzles.hanoi.reading.lists.lines import find_layout, read_if_only_moves, read_lines
from hanoi_gui.puzzles.hanoi.reading.text.likeness import is_heading, promises_more
from hanoi_gui.puzzles.hanoi.reading.wordings.candidates import replaces
from hanoi_gui.puzzles.hanoi.reading.wordings.tables import find_table
from hanoi_gui.puzzles.hanoi.reading.wordings.templates import (
    LINE_FORMATS,
    WELL_KNOWN,
    template_wording,
)


def find_listing(text: str, request: Request) -> Listing:
    """The list of moves that counts; or `UnreadableError`."""
    if request.template or request.format:
        listing = _strictly(text, request)
        listing.exact = not request.template
        return listing
    lines, job = split_lines(text), request.job
    for template in WELL_KNOWN:
        read = template_wording(template, request.peg_names, plain=True)
        if only_moves := read_if_only_moves(lines, read, job):
            return only_moves
    if found := last_move_list(text):
        return _lines_after(found, text, job) or read_list(found, text, job)
    return read_lines(lines, request)


def _strictly(text: str, request: Request) -> Listing:
    job = request.job
    if request.format == "triples":
        if not (found := last_move_list(text, triples_only=True)):
            raise no_moves()
        if promises_more(text[-200:].rstrip().rpartition("\n")[2]):
            raise truncated(last_line(text))
        return read_list(found, text, job)
    lines = split_lines(text)
    if request.format == "pddl":
        return pddl.read_plan(one_to_a_line(lines), job, strict=True)
    if request.format == "csv":
        if not (table := find_table(sample_of(lines))):
            raise no_moves()
        return collect(one_to_a_line(lines), table.read, job, strict=True)
    template = request.template or LINE_FORMATS[str(request.format)]
    read = template_wording(template, request.peg_names, plain=not request.template)
    only_moves = read_if_only_moves(lines, read, job)
    return only_moves or collect(one_to_a_line(lines), read, job, strict=True)


def _lines_after(found: MoveList, text: str, job: Job) -> Listing | None:
    """Lines of moves that come after a list in brackets, and do more than explain it."""
    brackets = found.brackets
    if not text[brackets.end :].strip("`\n ") or not brackets.closed:
        return None
    # What is left of the list's own line can be a heading, but no move.
    beside, *lines = split_lines(text[brackets.end :])
    lines.insert(0, beside if is_heading(beside) else "")
    layout = find_layout(sample_of(lines))
    lines[:0] = [""] * (line_at(text, brackets.end) - 1)
    if layout and layout.candidate.convincing:
        steps = list(filter(None, map(found.read, sample_of(brackets.items.texts))))
        if replaces(layout.candidate, steps):
            return replace(layout.listing(lines, job), follows_draft=True)
    require_ended(one_to_a_line(lines), 0, len(brackets.items.texts))
    return None
