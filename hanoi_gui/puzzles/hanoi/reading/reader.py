"""Reads a log of the Towers of Hanoi: the stages, in their order."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from hanoi_gui.core.errors import InputError
from hanoi_gui.core.language import tr
from hanoi_gui.core.puzzle import Problem
from hanoi_gui.logs.reading.model import Document, Options, Reader, Reading, Request, garbled
from hanoi_gui.puzzles.hanoi import notation
from hanoi_gui.puzzles.hanoi.reading.listing import Listing, Step
from hanoi_gui.puzzles.hanoi.reading.lists import pddl
from hanoi_gui.puzzles.hanoi.reading.lists.finding import find_listing
from hanoi_gui.puzzles.hanoi.reading.problem.playing import first_illegal, legal_moves
from hanoi_gui.puzzles.hanoi.reading.problem.posing import pose_given, pose_open
from hanoi_gui.puzzles.hanoi.reading.wordings.templates import template_wording
from hanoi_gui.puzzles.hanoi.rules import PEG_LETTERS, tower_peg


class HanoiReader(Reader):
    reads_templates = True

    def read(self, source: str | Document, request: Request) -> Reading:
        listing = find_listing(source, request) if isinstance(source, str) else _listed(source)
        if listing.on_discs:
            given = request.problem.start if request.problem else request.options.get("start")
            listing = pddl.on_pegs(listing, given and notation.read_one(given).letters)
        if request.problem:
            problem, naming, played, assumed = pose_given(listing, request.problem, request)
        else:
            problem, naming, played, assumed = pose_open(listing, request)
        notes = listing.notes + assumed
        if listing.follows_draft:
            line = listing.line(0)
            notes.insert(0, tr("The last list of moves counts, from line {line} on.", line=line))
        return Reading(
            problem,
            len(listing.steps),
            len(played.discs),
            partial(legal_moves, listing, naming, problem.start, played),
            played.end,
            first_illegal(listing, naming, problem, played),
            notes,
        )

    def widened(self, options: Options, names: Sequence[str]) -> Options:
        return {"pegs": len(names) or len(PEG_LETTERS), **options}

    def overridden(self, header: Options, given: Options) -> Options:
        """With another number of discs, a tower is still a tower."""
        options = dict(header)
        if given.get("discs", options.get("discs")) != options.get("discs"):
            for name in {"start", "goal"} & options.keys():
                listed = options[name] if isinstance(options[name], list) else [options[name]]
                options[name] = [tower_peg(str(position)) or position for position in listed]
        return super().overridden(options, given)

    def check_template(self, template: str, names: tuple[str, ...]) -> None:
        template_wording(template, names)

    def check_row(self, options: Options, problem: Problem[Any]) -> None:
        if "discs" not in options and not ("start" in options and len(problem.start) > 1):
            raise InputError("It does not give the number of discs.")


def _listed(document: Document) -> Listing:
    steps = {}
    for row in dict.fromkeys(document.rows):
        disc, source, target = row
        if not (disc.removeprefix("-").isdecimal() and source and target):
            raise garbled(document.line(document.rows.index(row)), ", ".join(row))
        steps[row] = Step(disc, source, target)
    return Listing([steps[row] for row in document.rows], document.line, exact=True)
