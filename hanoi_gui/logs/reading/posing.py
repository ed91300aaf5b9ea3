"""Settles the problem: what is given comes first, then what the log states, then inference."""

from collections.abc import Sequence
from typing import Any

from hanoi_gui.core.language import excerpt, tr
from hanoi_gui.core.move import Position
from hanoi_gui.core.puzzle import Problem
from hanoi_gui.logs.reading.casting import Cast, Hints, cast
from hanoi_gui.logs.reading.model import Listing, Request
from hanoi_gui.logs.reading.playing import Played, play
from hanoi_gui.logs.reading.positions import Printed
from hanoi_gui.logs.reading.stated import statements_around
from hanoi_gui.puzzles.hanoi import notation
from hanoi_gui.puzzles.hanoi.puzzle import Hanoi, pose
from hanoi_gui.puzzles.hanoi.rules import MOST_DISCS, PEG_LETTERS, Move, Peg, Rules, tower_peg


class Poser:
    """Works out one part of the problem after another, and notes each that was not given."""

    def __init__(self, listing: Listing, request: Request) -> None:
        self._listing, self._job = listing, request.job
        self._given = given = request.options
        self._stated = stated = statements_around(listing)
        self._start = [notation.read_one(given["start"])] if "start" in given else []
        self._goals = notation.read_several(given["goal"]) if "goal" in given else []
        self._rules = given.get("rules") or stated.rules or Rules.CLASSIC
        printed = stated.first or stated.second
        listed = [typed.stacks for typed in self._start + self._goals if typed.stacks]
        counts = [given.get("pegs"), len(request.peg_names), *listed, stated.pegs]
        pegs = next(filter(None, counts), len(printed.names) if printed else None)
        hints = Hints(
            request.peg_names or self._printed_order(printed),
            pegs,
            self._start[0].letters if self._start else listing.start or "",
            [typed.letters for typed in self._goals],
            classic=str(self._rules).lower() == Rules.CLASSIC,
        )
        self.cast: Cast = cast(listing, hints)
        self.assumed = list(self.cast.notes)
        self._pegs = pegs or self._inferred_pegs(hints)

    def pose(self) -> tuple[Problem[Move], Played]:
        if "rules" not in self._given:
            self.assumed.append(tr("The rules are taken to be {name}.", name=self._rules))
        start = self._given.get("start") or self._shown_start() or self._tower_start()
        discs = self._given.get("discs")
        if discs is None:
            discs = self._shown_discs(start) or self._inferred_discs(start)
        problem = pose(discs, self._pegs, self._rules, start, self._given.get("goal"))
        puzzle = problem.puzzle
        assert isinstance(puzzle, Hanoi)
        played = play(self._listing, self.cast, puzzle, problem.start, self._job)
        if "goal" not in self._given:
            goals = self._shown_goal(problem) or self._inferred_goals(problem, played.end)
            problem = pose(discs, self._pegs, self._rules, start, goals)
            self.assumed.append(
                tr("The goal is taken to be {position}.", position=_brief(problem.goals))
            )
        self._compare_announced_moves()
        return problem, played

    # Pegs

    def _printed_order(self, printed: Printed | None) -> tuple[str, ...]:
        """The names in a printed position, if they are those that the moves use."""
        names = {name.casefold() for name in printed.names} if printed else set()
        used = {name for step in self._listing.steps[:64] for name in step[1:] if name}
        fits = printed and all(name.casefold() in names and len(name) > 1 for name in used)
        return printed.names if printed and fits else ()

    def _inferred_pegs(self, hints: Hints) -> int:
        used = "".join([*self.cast.letters.values(), hints.start, *hints.goals])
        pegs = max(3, *(PEG_LETTERS.find(letter) + 1 for letter in used))
        self.assumed.append(tr("The number of pegs is taken to be {count}.", count=pegs))
        return pegs

    def _peg_called(self, name: str | None) -> Peg | None:
        letters = {known.casefold(): letter for known, letter in self.cast.letters.items()}
        plain = name if name in list(PEG_LETTERS[: self._pegs]) and "a" in letters else None
        peg = letters.get((name or "").casefold(), plain)
        return peg if peg in list(PEG_LETTERS[: self._pegs]) else None

    def _position_called(self, word: str | None) -> Position | None:
        spelled = word if word and set(word) <= set(PEG_LETTERS[: self._pegs]) else None
        return self._peg_called(word) or spelled

    def _lettered(self, printed: Printed | None) -> Position | None:
        """A printed position, whose stacks may be in another order than the pegs."""
        if not printed:
            return None
        pegs = list(filter(None, map(self._peg_called, printed.names)))
        if len(set(pegs)) < len(printed.names):
            return printed.position
        return "".join(pegs[PEG_LETTERS.index(letter)] for letter in printed.position)

    # The start

    def _shown_start(self) -> Position | None:
        start = (
            self._listing.start
            or self._lettered(self._stated.first)
            or self._position_called(self._stated.start)
            or self._before_first_move(self._lettered(self._stated.second))
        )
        if not start:
            return None
        if "discs" in self._given and len(start) != self._given["discs"]:
            start = tower_peg(start) or ""
        if start:
            self.assumed.append(
                tr("The start is taken to be {position}.", position=_brief([start]))
            )
        return start

    def _before_first_move(self, position: Position | None) -> Position | None:
        _, source, target = self.cast.moves[self._listing.steps[0]]
        if not position or target not in position:
            return None
        before, _, after = position.rpartition(target)
        return before + (source or position[0]) + after

    def _tower_start(self) -> Peg:
        first, *others = (self.cast.moves[step] for step in self._listing.steps[:2])
        reached = [move[2] for move in (first, *others)]
        pegs = PEG_LETTERS[: self._pegs]
        free = next(peg for peg in pegs if peg not in reached)
        peg = first[1] if first[1] in list(pegs) else free
        self.assumed.append(tr("The start is taken to be {position}.", position=_brief([peg])))
        return peg

    # Discs

    def _shown_discs(self, start: Any) -> int | None:
        positions = [notation.read_one(start), *self._goals]
        if sized := [typed for typed in positions if not typed.may_be_tower]:
            return len(sized[0].letters)
        moves, announced = len(self._listing.steps), self._stated.moves
        discs = self._stated.discs
        if not discs and announced and announced != moves:
            # A lone number is the count of moves to come, or an echo of the count of discs.
            if announced < 64 and moves == 2**announced - 1:
                discs = announced
            elif announced > moves:
                discs = _tower_height(announced)
        if discs:
            self.assumed.append(tr("The log gives the number of discs as {count}.", count=discs))
        return discs

    def _inferred_discs(self, start: Any) -> int:
        listing, moves = self._listing, self.cast.moves.values()
        named = {disc for disc, _, _ in moves if 0 < disc <= MOST_DISCS}
        # A faulty log that has as many moves as a solution is most likely meant to be that one.
        meant = _tower_height(len(listing.steps)) if self._pegs == 3 else None
        if named and (not meant or max(named) <= meant):
            discs = max(named)
        else:
            tall = pose(min(len(listing.steps), MOST_DISCS), self._pegs, self._rules, start)
            assert isinstance(tall.puzzle, Hanoi)
            moved = play(listing, self.cast, tall.puzzle, tall.start, self._job).discs
            discs = max(moved, default=1)
            if len(moved) < len(listing.steps):
                slip = meant and named >= set(range(1, meant + 1))
                discs = max(discs, (meant if slip or not named else max(named)) or 1)
        discs = max(discs, min(self._stated.at_least, MOST_DISCS))
        self.assumed.append(tr("The number of discs is taken to be {count}.", count=discs))
        return discs

    def _compare_announced_moves(self) -> None:
        announced, moves = self._stated.moves, len(self._listing.steps)
        if announced not in (None, moves, _tower_height(moves)):
            self.assumed.append(
                tr(
                    "The log announces {count} moves, but has {found}.",
                    count=announced,
                    found=moves,
                )
            )

    # The goal

    def _shown_goal(self, problem: Problem[Move]) -> Position | None:
        discs = len(problem.start)
        whole = [peg for count, peg in self._stated.tasks if count in (None, discs)]
        goals = (
            self._lettered(self._stated.wanted),
            self._position_called(self._stated.goal),
            self._peg_called(whole[0] if whole else None),
        )
        return next((goal for goal in goals if goal and len(goal) in (1, discs)), None)

    def _inferred_goals(self, problem: Problem[Move], end: Position) -> Sequence[Peg]:
        start, pegs = problem.start, PEG_LETTERS[: self._pegs]
        if end != start and (peg := tower_peg(end)):
            return [peg]
        if start and problem.puzzle.options()["rules"] == Rules.CLASSIC:
            # Under these rules the largest disc moves once, and so to the goal.
            sent = [target for disc, _, target in self.cast.moves.values() if disc == len(start)]
            if found := [peg for peg in (end[0], *sent) if peg != start[0] and peg in pegs]:
                return found[:1]
        others = [peg for peg in pegs if peg != tower_peg(start)]
        return [pegs[-1]] if self.cast.ordered and pegs[-1] in others else others


def _tower_height(moves: int) -> int | None:
    """How many discs take just so many moves on three pegs."""
    return moves.bit_length() if moves & (moves + 1) == 0 else None


def _brief(positions: Sequence[Position]) -> str:
    towers = [peg for position in positions if (peg := tower_peg(position))]
    if len(towers) < len(positions):
        return excerpt(positions[0])
    return tr("a tower on {pegs}", pegs="/".join(towers))
