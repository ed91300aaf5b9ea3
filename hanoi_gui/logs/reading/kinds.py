"""The way in: settles which puzzle a log is about, and hands it to that puzzle's reader."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from hanoi_gui.core.errors import InputError
from hanoi_gui.core.language import tr
from hanoi_gui.logs.our_formats import LOG_FORMAT
from hanoi_gui.logs.reading import own
from hanoi_gui.logs.reading.hanoi import read_hanoi
from hanoi_gui.logs.reading.model import Options, Reading, Request, UnreadableError
from hanoi_gui.logs.reading.options import as_key
from hanoi_gui.logs.reading.simple import is_own_line, read_simple
from hanoi_gui.logs.reading.text.cleaning import clean
from hanoi_gui.puzzles.catalog import KINDS, make_problem
from hanoi_gui.puzzles.hanoi.rules import tower_peg

_Reader = Callable[[str | own.Document, Request], Reading]

# A puzzle that is not listed has moves of one word each.
_READERS: dict[str, _Reader] = {"hanoi": read_hanoi}


def read_log(text: str, request: Request) -> Reading:
    """The log, played as far as it is legal; or `UnreadableError`."""
    try:
        return _read(text.removeprefix("\ufeff"), request)
    except UnreadableError:
        raise
    except InputError as error:
        raise UnreadableError("bad_problem", str(error)) from None


def describes_itself(text: str) -> bool:
    return LOG_FORMAT in text[: own.HEADER_WITHIN]


def _read(text: str, request: Request) -> Reading:
    wanted = request.format == "json"
    may_be_json = wanted or not (request.format or request.template)
    data = own.load_json(text, required=wanted) if may_be_json else None
    header = own.header_of(text, data)
    if header:
        options = _overridden(header.options, request.options)
        request = request._replace(options=options, peg_names=request.peg_names or header.peg_names)
    if not request.problem and "puzzle" not in request.options:
        _require_hanoi(text)
    try:
        reading = _read_moves(text, data, request)
    except UnreadableError as error:
        if error.code != "no_moves":
            raise
        # No moves are the right answer where the start is the goal, and a true one in our own log.
        problem = request.problem or make_problem(**request.options)
        if problem.start not in problem.goals and not (header and _lists_nothing(text, data)):
            raise
        reading = Reading(problem, 0, 0, tuple, problem.start, None, [])
    if header and header.first != 1:
        note = tr("The log begins at move {number}, which counts as move 1.", number=header.first)
        reading.assumed.append(note)
    return reading


def _read_moves(text: str, data: dict[str, Any] | None, request: Request) -> Reading:
    problem = request.problem
    kind = problem.puzzle.kind if problem else str(request.options.get("puzzle", "hanoi"))
    reader = _READERS.get(kind.strip().lower(), read_simple)
    if data is None:
        return reader(clean(text), request)
    columns = (problem or make_problem(kind)).puzzle.columns
    return reader(own.document_of(text, data, columns), request)


def _require_hanoi(text: str) -> None:
    """A log of another puzzle makes no sense as Hanoi, and is told so."""
    for kind in filter(None, map(_other_kind, text[:200].split("\n", 2)[:2])):
        reason = tr("This log is of another puzzle. Give --puzzle {name}.", name=kind)
        raise UnreadableError("ambiguous", reason)


@lru_cache(2**8)
def _other_kind(line: str) -> str | None:
    others = (kind for kind in KINDS if kind not in _READERS)
    return next((kind for kind in others if is_own_line(line, make_problem(kind))), None)


def _overridden(described: Options, given: Options) -> Options:
    """A flag beats the header. With another number of discs, a tower is still a tower."""
    options = dict(described)
    if given.get("discs", options.get("discs")) != options.get("discs"):
        for name in {"start", "goal"} & options.keys():
            listed = options[name] if isinstance(options[name], list) else [options[name]]
            options[name] = [tower_peg(str(position)) or position for position in listed]
    return {name: as_key(value) for name, value in options.items()} | dict(given)


def _lists_nothing(text: str, data: dict[str, Any] | None) -> bool:
    if data is not None:
        return data.get("moves") == []
    return all(line.startswith("#") for line in text.splitlines() if line.strip())
