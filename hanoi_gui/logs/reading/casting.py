"""From steps in a log's own words to discs with numbers and pegs with letters."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hanoi_gui.core.language import excerpt, tr
from hanoi_gui.core.move import Position
from hanoi_gui.logs.reading.model import Listing, Step, UnreadableError
from hanoi_gui.logs.reading.pegs import Setting, letter_pegs
from hanoi_gui.puzzles.hanoi.rules import Peg, tower_peg

UNNAMED = 0
NO_DISC = -1


class Hints(NamedTuple):
    """What is known of the problem before the moves are looked at."""

    order: tuple[str, ...]
    pegs: int | None
    start: Position  # a single letter stands for a tower, and none for no knowledge
    goals: Sequence[Position]
    classic: bool


class Cast(NamedTuple):
    moves: dict[Step, tuple[int, Peg, Peg]]  # a source that the log leaves out is blank
    letters: dict[str, Peg]
    ordered: bool  # whether the names tell which peg is the last
    notes: list[str]


def cast(listing: Listing, hints: Hints) -> Cast:
    discs, sources, targets = zip(*(distinct := dict.fromkeys(listing.steps)), strict=True)
    tower = tower_peg(hints.goals[0]) if len(hints.goals) == 1 else None
    occupied = "".join(sorted(set(hints.start)))
    setting = Setting(hints.order, hints.pegs, occupied, tower, listing.first_peg, listing.exact)
    named = _distinct(sources) or _distinct(name for name in targets if name not in targets[:2])
    letters, basis = letter_pegs(named, _distinct(targets), listing.steps[-1].target, setting)
    if basis == "use" and not _names_are_free(hints):
        reason = tr("The names do not tell which peg is which. Give their order with --peg-names.")
        raise UnreadableError("ambiguous", reason)
    if basis in ("meaning", "use") and not hints.pegs:
        _require_no_stray(listing, letters)
    sizes, notes = _sizes(_distinct(discs), listing)
    if basis != "given" and not listing.exact and any(n.upper() != p for n, p in letters.items()):
        pairs = sorted((letter, name) for name, letter in letters.items())
        names = ", ".join(f"{excerpt(name)} = {letter}" for letter, name in pairs)
        notes.append(tr("The pegs are taken to be {names}.", names=names))
    moves = {
        step: (
            sizes.get(step.disc, UNNAMED),
            letters.get(step.source or "", ""),
            letters[step.target],
        )
        for step in distinct
    }
    return Cast(moves, letters, basis != "use", notes)


def _names_are_free(hints: Hints) -> bool:
    """From tower to tower under the classic rules, one peg is as good as another."""
    towers = all(len(set(position)) <= 1 for position in (hints.start, *hints.goals))
    return towers and hints.classic


def _require_no_stray(listing: Listing, letters: dict[str, Peg]) -> None:
    """A fourth name that only one move uses is a slip, not a fourth peg."""
    if len(set(letters.values())) <= 3:
        return
    for name in reversed(letters):
        uses = (place for place, step in enumerate(listing.steps) if name in step[1:])
        first, second = next(uses), next(uses, None)
        if second is None:
            line = listing.line(first)
            reason = tr(
                "Line {line} names a peg that no other move uses: “{name}”.",
                line=line,
                name=excerpt(name),
            )
            raise UnreadableError("garbled", reason, line)


def _sizes(discs: Sequence[str], listing: Listing) -> tuple[dict[str | None, int], list[str]]:
    """Each disc's number, from 1 for the smallest."""
    if not all(disc.removeprefix("-").isdecimal() and len(disc) < 40 for disc in discs):
        # In any legal log from a tower, the discs first move in the order of their sizes.
        names = ", ".join(map(excerpt, discs[:9]))
        note = tr("From the smallest up, the discs are taken to be {names}.", names=names)
        return {disc: size for size, disc in enumerate(discs, 1)}, [note]
    shift = 0
    if "0" in discs and not listing.exact:
        # The smallest disc makes every other move, so one stray 0 does not renumber the discs.
        opening = [step.disc for step in listing.steps[:64]]
        shift = int(
            4 * opening.count("0") > len(opening) or opening.count("0") > opening.count("1")
        )
    sizes: dict[str | None, int] = {disc: max(int(disc) + shift, 0) or NO_DISC for disc in discs}
    return sizes, [tr("The log counts discs from 0; here they count from 1.")] * shift


def _distinct(names: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(filter(None, dict.fromkeys(names)))
