"""What the stages of reading a Hanoi log hand to each other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hanoi_gui.core.errors import IllegalMoveError
from hanoi_gui.core.move import Position

REAL_LIST = 3  # fewer moves than this may be an example


class Step(NamedTuple):
    """A move in the log's own words, which may leave out the disc or its source."""

    disc: str | None
    source: str | None
    target: str


# Reads one record of a log, which is a line or an item of a list, if it is a move.
Wording = Callable[[str], Step | None]


# What a wording makes of a record that belongs among the moves without being one.
ASIDE = Step(None, None, "")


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
