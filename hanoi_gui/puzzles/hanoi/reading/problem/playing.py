"""Plays a Hanoi log on plain stacks, which is many times quicker than on positions."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice, permutations
from typing import NamedTuple

from hanoi_gui.core.errors import IllegalMoveError
from hanoi_gui.core.job import Job
from hanoi_gui.core.language import excerpt, tr
from hanoi_gui.core.move import Position
from hanoi_gui.core.puzzle import Problem
from hanoi_gui.logs.reading.model import Illegal, paced
from hanoi_gui.puzzles.hanoi.puzzle import Hanoi
from hanoi_gui.puzzles.hanoi.reading.listing import Listing
from hanoi_gui.puzzles.hanoi.reading.problem.naming import NO_DISC, Naming
from hanoi_gui.puzzles.hanoi.reading.problem.pegs import NO_PEG
from hanoi_gui.puzzles.hanoi.rules import MOST_DISCS, PEG_LETTERS, Move, Peg, Rules, top_disc

_FLOOR = MOST_DISCS + 1  # lies under every stack, so that an empty one needs no test of its own

_move = lru_cache(2**14)(Move._make)


class Played(NamedTuple):
    discs: list[int]  # of the legal moves
    end: Position


def play(listing: Listing, naming: Naming, problem: Problem[Move], job: Job) -> Played:
    puzzle, start = _hanoi(problem), problem.start
    stacks = {peg: [_FLOOR] for peg in puzzle.letters}
    for disc, peg in zip(range(len(start), 0, -1), start, strict=True):
        stacks[peg].append(disc)
    allowed = _allowed(puzzle.rules, puzzle.pegs)
    steps = listing.steps[: listing.objection[0]] if listing.objection else listing.steps
    moved: list[int] = []
    for disc, source, target in _with_sources(
        map(naming.__getitem__, paced(steps, job)), listing, start
    ):
        if target not in allowed[source]:
            break
        origin, landing = stacks[source], stacks[target]
        top = origin[-1]
        if top >= landing[-1] or (disc and disc != top):
            break
        landing.append(origin.pop())
        moved.append(top)
    end = list(start)
    for peg, stack in stacks.items():
        for disc in stack[1:]:
            end[-disc] = peg
    return Played(moved, "".join(end))


def legal_moves(
    listing: Listing, naming: Naming, start: Position, played: Played
) -> Iterator[Move]:
    moves = _with_sources(map(naming.__getitem__, listing.steps), listing, start)
    if listing.steps[0].disc:
        return islice(map(_move, moves), len(played.discs))
    return (_move((disc, *move[1:])) for disc, move in zip(played.discs, moves, strict=False))


def first_illegal(
    listing: Listing, naming: Naming, problem: Problem[Move], played: Played
) -> Illegal | None:
    """The move at which play stopped, with the rule that it breaks in the log's own names."""
    index, position = len(played.discs), played.end
    if index == len(listing.steps):
        return None
    puzzle, step = _hanoi(problem), listing.steps[index]
    disc, source, target = naming[step]
    source = source or (position[-disc] if 0 < disc <= len(position) else position[:1] or "A")
    disc = disc or top_disc(position, source) or NO_DISC
    shown = disc if disc != NO_DISC else step.disc or ""
    try:
        if listing.objection and listing.objection[0] == index:
            raise listing.objection[1]
        for name, peg in ((step.source, source), (step.target, target)):
            if peg not in puzzle.letters:
                reason = tr("There is no peg “{name}”.", name=excerpt(name))
                raise IllegalMoveError("no_such_peg", reason)
        if step.disc and not 0 < disc <= puzzle.discs and source in position:
            raise IllegalMoveError(
                "wrong_disc", tr("There is no disc {disc}.", disc=excerpt(shown))
            )
        names = {letter: excerpt(name) for name, letter in naming.letters.items()}
        puzzle.check(position, Move(disc, source, target), names)
    except IllegalMoveError as error:
        return Illegal(listing.line(index), (shown, source, target), error)
    raise AssertionError("the stacks and the rules disagree")


def _hanoi(problem: Problem[Move]) -> Hanoi:
    assert type(problem.puzzle) is Hanoi
    return problem.puzzle


def _with_sources(
    moves: Iterable[tuple[int, Peg, Peg]], listing: Listing, start: Position
) -> Iterable[tuple[int, Peg, Peg]]:
    """Where a log names no sources, each disc leaves the peg that it last went to."""

    def tracked() -> Iterator[tuple[int, Peg, Peg]]:
        pegs = dict(enumerate(reversed(start), 1))
        for disc, _, target in moves:
            yield disc, pegs.get(disc, ""), target
            pegs[disc] = target

    return tracked() if listing.steps and listing.steps[0].source is None else moves


@cache
def _allowed(rules: Rules, pegs: int) -> dict[Peg, set[Peg]]:
    allowed: dict[Peg, set[Peg]] = {peg: set() for peg in (*PEG_LETTERS, NO_PEG, "")}
    for source, target in permutations(PEG_LETTERS[:pegs], 2):
        if rules.allow(source, target, pegs):
            allowed[source].add(target)
    return allowed
