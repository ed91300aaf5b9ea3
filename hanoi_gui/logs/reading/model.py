"""What the stages of reading hand to each other."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from hanoi_gui.core.errors import IllegalMoveError, InputError
from hanoi_gui.core.job import Job
from hanoi_gui.core.language import excerpt, tr
from hanoi_gui.core.move import Cell, Move, Position
from hanoi_gui.core.puzzle import Problem

Item = TypeVar("Item")

_STRETCH = 2**15

Options = Mapping[str, Any]  # those of `make_problem`; one that is left out has no key


class Request(NamedTuple):
    """What the caller knows about a log."""

    options: Options
    job: Job
    format: str | None = None  # if given, no other wording counts
    template: str | None = None
    peg_names: tuple[str, ...] = ()
    problem: Problem[Any] | None = None  # if given, the log has no say in the problem


class Step(NamedTuple):
    """A move in the log's own words, which may leave out the disc or its source."""

    disc: str | None
    source: str | None
    target: str


# Reads one record of a log, which is a line or an item of a list, if it is a move.
Wording = Callable[[str], Step | None]

# What a wording makes of a record that belongs among the moves without being one.
ASIDE = Step(None, None, "")


class Records(NamedTuple):
    texts: Sequence[str]
    line: Callable[[int], int]  # from a place in `texts` to a line of the file, counted from 1


def one_to_a_line(lines: Sequence[str]) -> Records:
    return Records(lines, lambda place: place + 1)


@dataclass
class Listing:
    """The one list of moves that counts, and the text around it."""

    steps: Sequence[Step]
    line: Callable[[int], int]  # from a place in `steps` to a line of the file
    before: Sequence[str] = ()
    between: Sequence[str] = ()  # the first two moves
    after: Sequence[str] = ()
    notes: list[str] = field(default_factory=list)
    follows_draft: bool = False
    first_peg: int = 1  # what numbered pegs count from, where the numbers do not show it
    exact: bool = False  # whether the format fixes `first_peg`, and that discs count from 1
    on_discs: bool = False  # whether a step may name a disc as its source or target
    start: Position | None = None  # where the moves themselves tell it
    objection: tuple[int, IllegalMoveError] | None = None  # a step that only its format can fault


class Illegal(NamedTuple):
    """The first illegal move."""

    line: int
    cells: tuple[Cell, ...]
    error: IllegalMoveError


class Reading(NamedTuple):
    """A log, played as far as it is legal."""

    problem: Problem[Any]
    moves: int  # legal or not
    legal: int
    legal_moves: Callable[[], Iterable[Move]]  # most checks have no need of them
    end: Position
    illegal: Illegal | None
    assumed: list[str]


class UnreadableError(InputError):
    """A log cannot be graded. `code` names the cause and never changes."""

    def __init__(self, code: str, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.code, self.line = code, line


def paced(items: Sequence[Item], job: Job) -> Iterable[Item]:
    """The items. Going through many of them shows progress, and can be cancelled."""

    def stretches() -> Iterator[Sequence[Item]]:
        for begin in range(0, len(items), _STRETCH):
            job.report(tr("Reading the log…"), begin / len(items))
            yield items[begin : begin + _STRETCH]

    return items if len(items) <= _STRETCH else chain.from_iterable(stretches())


def no_moves() -> UnreadableError:
    return UnreadableError("no_moves", tr("There are no moves in this text."))


def garbled(line: int, text: str) -> UnreadableError:
    reason = tr(
        "Line {line} cannot be read as a move: “{text}”.", line=line, text=excerpt(text.strip())
    )
    return UnreadableError("garbled", reason, line)


def truncated(line: int) -> UnreadableError:
    reason = tr("The list of moves is cut off at line {line}.", line=line)
    return UnreadableError("truncated", reason, line)
