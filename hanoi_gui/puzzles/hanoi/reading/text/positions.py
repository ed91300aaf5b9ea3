"""Positions that a log prints: as stacks, such as `A: [3, 2]  B: []  C: [1]`, or as letters."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hanoi_gui.core.errors import IllegalMoveError
from hanoi_gui.core.language import tr
from hanoi_gui.core.move import Position
from hanoi_gui.logs.reading.cleaning import uncommented
from hanoi_gui.logs.reading.model import garbled
from hanoi_gui.puzzles.hanoi.reading.listing import Listing, Step
from hanoi_gui.puzzles.hanoi.reading.text import vocabulary
from hanoi_gui.puzzles.hanoi.rules import MOST_DISCS, PEG_LETTERS

_LONGEST_LINE = 6 * MOST_DISCS
_NO_PEGS = vocabulary.DISC | {"from"}
_PEG = "|".join(sorted(vocabulary.PEG))
_NAME = r"(?<!\w)(?P<name>\w{1,20}+)[\"'*]{0,2}+ {0,9}+"
_LISTED_STACK = re.compile(rf"(?:{_NAME}[:=|]?+\*{{0,2}}+ {{0,9}}+)?[\[(](?P<discs>[\d ,]*+)[\])]")
_BARE_STACK = re.compile(rf"{_NAME}[:=|](?P<discs>(?:[ ,]*+\d++(?! ?[:=]))*+)")
_TITLE = re.compile(r"states?|positions?|start|initial|goal|pegs|towers|configuration", re.I)
_ONE_STACK = re.compile(
    rf"\W{{0,9}}+(?:(?:{_PEG}) ?\w{{1,9}}+|[a-z]{{1,12}}+)\** ?[:=|\[][\d ,\[\]*]*+",
    re.I,
)
_NO_MOVE_FIRST = re.compile(r"(?:[a-zA-Z ]{2,20}+:)?+[\s{\"']*+(?:\w[\"']? ?[:=] ?)?[\[(][\d\[\])]")
_NUMBER = re.compile(r"\d{1,4}")
_TIME = re.compile(r"\d\d:\d\d:\d\d")
_SHORT_WORD = re.compile(r"\b\w\b")
_OPENS_WITH_STACK = re.compile(
    rf"\W*+(?:(?:{_PEG}) )?\w++\** ?(?:[:|](?: *+[\d\[,]| *+[a-z]++,)|= ?\[)(?![^,]*[>→])", re.I
)
_BETWEEN = re.compile(r"\W+")
_LETTERS = re.compile(r"(?:\d{1,20}+\W{1,5}+)?([A-Z]{2,}+|[a-z]{2,}+)")


class _Stack(NamedTuple):
    name: str
    discs: list[int]
    style: str  # how it is written, which tells "Peg 1:" from a "Step 1:" above it


class Printed(NamedTuple):
    place: int  # of its first line
    names: tuple[str, ...]  # of the pegs, in the order printed; blank if they have none
    position: Position  # with letters given in that order


def printed_positions(lines: Sequence[str]) -> Iterator[Printed]:
    """Each run of three or more stacks that holds every disc once."""
    for place, stacks in _runs_of_stacks(lines):
        if position := _position(stacks):
            yield Printed(place, tuple(stack.name for stack in stacks), position)


def position_lines(lines: Sequence[str]) -> set[str]:
    """The lines that are a printed position, or a part of one, and nothing else."""
    found: set[str] = set()
    for place, stacks in _runs_of_stacks(lines):
        if _position(stacks):
            one_line = len(_stacks_in(lines[place])) > 1
            shown = lines[place : place + (1 if one_line else len(stacks))]
            found.update(line for line in shown if not one_line or _OPENS_WITH_STACK.match(line))
    return found


def is_position(text: str) -> bool:
    return _position(_stacks_in(text)) is not None


def looks_like_stacks(line: str) -> bool:
    stacks = _stacks_in(line)
    if any(stack.name.lower() in _NO_PEGS for stack in stacks):
        return False
    if len(stacks) == 1 and "[" in line:
        return _in_order(stacks[0].discs) and (stacks[0].name.isalpha() or shows_only_stacks(line))
    return len(stacks) > 2 or shows_only_stacks(line)


def shows_only_stacks(line: str) -> bool:
    """Whether the numbers on this line are discs at rest, though they may look like a move."""
    if _ONE_STACK.fullmatch(line):
        return not line.lstrip().lower().startswith(("move", "step"))
    return bool(_NO_MOVE_FIRST.match(line)) and is_position(line)


def shows_positions(sample: Sequence[str]) -> bool:
    lettered = 2 * sum(bool(_LETTERS.fullmatch(line.strip())) for line in sample)
    filled = sum(bool(uncommented(line).strip()) for line in sample)
    if filled == 1 or lettered > filled:
        return True
    # Where moves stand between the positions, it is the moves that must be judged.
    moves = sum(len(_SHORT_WORD.findall(line)) > 1 and not _stacks_in(line) for line in sample)
    return 2 * moves < len(list(printed_positions(sample)))


def from_positions(lines: Sequence[str]) -> Listing | None:
    """The moves of a log that shows only the position after each."""
    shown = _spelled(lines) or [(found.place, found.position) for found in printed_positions(lines)]
    if len(shown) < 3 or len({len(position) for _, position in shown}) > 1:
        return None
    places, positions = zip(*shown, strict=True)
    changes = [_changes(*pair) for pair in pairwise(positions)]
    if 2 * sum(len(steps) == 1 for steps in changes) <= len(changes):
        return None
    stay = Step("1", positions[0][-1], positions[0][-1])
    listing = Listing([(steps or [stay])[0] for steps in changes], lambda at: places[at + 1] + 1)
    listing.start, listing.exact = positions[0], True
    if jumps := [index for index, steps in enumerate(changes) if len(steps) != 1]:
        reason = tr("Exactly one disc must move from a position to the next.")
        listing.objection = jumps[0], IllegalMoveError("not_one_move", reason)
    return listing


def _spelled(lines: Sequence[str]) -> list[tuple[int, Position]]:
    """Positions in our notation, if nearly all lines are that."""
    filled = [(at, text) for at, line in enumerate(lines) if (text := uncommented(line).strip())]
    if len(filled) == 1 and len(words := _BETWEEN.split(filled[0][1])) > 2:
        return [(filled[0][0], position) for _, position in _spelled(words)]
    found = {at: match[1].upper() for at, text in filled if (match := _LETTERS.fullmatch(text))}
    if 2 * len(found) <= len(filled):
        return []
    sizes = sorted(map(len, found.values()))
    found = {at: text for at, text in found.items() if len(text) == sizes[len(sizes) // 2]}
    shown, first, last = list(found.items()), min(found), max(found)
    # Moves written as two letters differ in both more often than not.
    if 4 * sum(len(_changes(*pair)) != 1 for pair in pairwise(found.values())) > len(found):
        return []
    if len(shown[0][1]) == 2 and all(text[0] != text[1] for text in found.values()):
        return []
    for at, text in filled:
        if first < at < last and at not in found:
            raise garbled(at + 1, text)
    return shown


def _changes(before: Position, after: Position) -> list[Step]:
    pairs = zip(range(len(before), 0, -1), before, after, strict=True)
    return [Step(str(disc), old, new) for disc, old, new in pairs if old != new]


def _runs_of_stacks(lines: Sequence[str]) -> Iterator[tuple[int, list[_Stack]]]:
    """A run is one line of stacks, or neighbouring lines with one each until a name recurs."""
    run: list[_Stack] = []
    for place, line in enumerate([*lines, ""]):
        stacks = _stacks_in(line)
        alone = len(stacks) == 1
        if run and not (alone and _continues(run, stacks[0])):
            yield place - len(run), run
            run = []
        if alone:
            run += stacks
        elif stacks:
            yield place, stacks


def _continues(run: list[_Stack], stack: _Stack) -> bool:
    again = stack.name and any(stack.name == other.name for other in run)
    return stack.style == run[0].style and not again and len(run) < len(PEG_LETTERS)


def _stacks_in(line: str) -> list[_Stack]:
    line = _TIME.sub("", line[:_LONGEST_LINE])
    if line.count("|") > 1:  # the bars of a table, and not one after a peg's name
        line = line.replace("|", ";")
    found = list(_LISTED_STACK.finditer(line)) or list(_BARE_STACK.finditer(line))
    stacks = [
        _Stack(m["name"] or "", list(map(int, _NUMBER.findall(m["discs"]))), _style(m))
        for m in found
    ]
    if (
        stacks
        and found[0].re is _BARE_STACK
        and not stacks[0].discs
        and _TITLE.fullmatch(stacks[0].name)
    ):
        return stacks[1:]
    return stacks


def _style(stack: re.Match[str]) -> str:
    word_before = stack.string[: stack.start()][-20:].lower().split()[-1:]
    return f"{word_before} {len(stack['name'] or '') == 1} {stack.re is _BARE_STACK}"


def _position(stacks: Sequence[_Stack]) -> Position | None:
    if any(stack.name.lower() in _NO_PEGS for stack in stacks):
        return None  # "disc=1 from=2 to=3"
    discs = sorted(disc for stack in stacks for disc in stack.discs)
    if not 2 < len(stacks) <= len(PEG_LETTERS) or not 0 < len(discs) <= MOST_DISCS:
        return None
    if discs[0] > 1 or discs != list(range(discs[0], discs[0] + len(discs))):
        return None
    if not all(_in_order(stack.discs) for stack in stacks):
        return None
    pegs = {d: peg for peg, stack in zip(PEG_LETTERS, stacks, strict=False) for d in stack.discs}
    return "".join(pegs[disc] for disc in reversed(discs))


def _in_order(discs: list[int]) -> bool:
    """Whether they are listed bottom first or top first."""
    return sorted(discs) in (discs, discs[::-1])
