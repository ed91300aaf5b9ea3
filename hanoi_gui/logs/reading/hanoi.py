"""Reads a log of the Towers of Hanoi: the stages, in their order."""

from functools import partial

from hanoi_gui.core.language import tr
from hanoi_gui.logs.reading.lists import plans
from hanoi_gui.logs.reading.lists.finding import find_listing
from hanoi_gui.logs.reading.model import Listing, Reading, Request, Step, garbled
from hanoi_gui.logs.reading.own import Document
from hanoi_gui.logs.reading.problem.playing import first_illegal, legal_moves
from hanoi_gui.logs.reading.problem.posing import pose_given, pose_open
from hanoi_gui.puzzles.hanoi import notation


def read_hanoi(source: str | Document, request: Request) -> Reading:
    listing = find_listing(source, request) if isinstance(source, str) else _listed(source)
    if listing.on_discs:
        given = request.problem.start if request.problem else request.options.get("start")
        listing = plans.on_pegs(listing, given and notation.read_one(given).letters)
    if request.problem:
        problem, cast, played, assumed = pose_given(listing, request.problem, request)
    else:
        problem, cast, played, assumed = pose_open(listing, request)
    notes = listing.notes + assumed
    if listing.follows_draft:
        line = listing.line(0)
        notes.insert(0, tr("The last list of moves counts, from line {line} on.", line=line))
    return Reading(
        problem,
        len(listing.steps),
        len(played.discs),
        partial(legal_moves, listing, cast, problem.start, played),
        played.end,
        first_illegal(listing, cast, problem, played),
        notes,
    )


def _listed(document: Document) -> Listing:
    steps = {}
    for row in dict.fromkeys(document.rows):
        disc, source, target = row
        if not (disc.removeprefix("-").isdecimal() and source and target):
            raise garbled(document.line(document.rows.index(row)), ", ".join(row))
        steps[row] = Step(disc, source, target)
    return Listing([steps[row] for row in document.rows], document.line, exact=True)
