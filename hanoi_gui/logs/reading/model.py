"""What a reader of logs is asked, and what it answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, ClassVar, NamedTuple, TypeVar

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
    pose: Callable[..., Problem[Any]]  # makes a problem of options, as `make_problem` does
    format: str | None = None  # if given, no other wording counts
    template: str | None = None
    peg_names: tuple[str, ...] = ()
    problem: Problem[Any] | None = None  # if given, the log has no say in the problem


class Records(NamedTuple):
    texts: Sequence[str]
    line: Callable[[int], int]  # from a place in `texts` to a line of the file, counted from 1


def one_to_a_line(lines: Sequence[str]) -> Records:
    return Records(lines, lambda place: place + 1)


class Document(NamedTuple):
    """The moves of a JSON log, each as text under the puzzle's columns."""

    rows: list[tuple[str, ...]]
    line: Callable[[int], int]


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


class Reader(ABC):
    """Reads the logs of one kind of puzzle."""

    reads_templates: ClassVar[bool] = False

    @abstractmethod
    def read(self, source: str | Document, request: Request) -> Reading:
        """A cleaned text or our own JSON, played as far as it is legal; or `UnreadableError`."""

    def is_own_line(self, line: str, problem: Problem[Any]) -> bool:
        """Whether a log that opens with this line can only be about this kind of puzzle."""
        return False

    def widened(self, options: Options, names: Sequence[str]) -> Options:
        """The options, with as much room as a log may claim where they leave it a say."""
        return options

    def overridden(self, header: Options, given: Options) -> Options:
        """The problem of a log's header, as the options that were given change it."""
        return {**header, **given}

    def check_template(self, template: str, names: tuple[str, ...]) -> None:  # noqa: B027
        """Raise `InputError` if no log can be read by this template."""

    def check_row(self, options: Options, problem: Problem[Any]) -> None:  # noqa: B027
        """Raise `InputError` if a batch's row leaves open what no default should stand in for."""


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
