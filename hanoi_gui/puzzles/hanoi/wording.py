"""Hanoi in words."""

from hanoi_gui.core.language import tr
from hanoi_gui.core.move import Names, Position
from hanoi_gui.core.puzzle import Goals
from hanoi_gui.puzzles.hanoi.rules import Peg, Rules, stack, tower_peg


def rules_name(rules: Rules) -> str:
    return {
        Rules.CLASSIC: tr("Classic"),
        Rules.CYCLIC: tr("Cyclic"),
        Rules.LINEAR: tr("Linear"),
        Rules.STAR: tr("Star"),
    }[rules]


def travel_rule(rules: Rules, names: Names) -> str:
    return {
        Rules.CLASSIC: tr("Only the top disc of a peg can move."),
        Rules.CYCLIC: tr("A disc moves only to the next peg, wrapping round."),
        Rules.LINEAR: tr("A disc moves only to a neighbouring peg."),
        Rules.STAR: tr("A disc moves only to or from peg {hub}.", hub=names.get("A", "A")),
    }[rules]


def peg_contents(position: Position, peg: Peg, names: Names) -> str:
    discs, name = stack(position, peg), names.get(peg, peg)
    if not discs:
        return tr("Peg {peg} is empty.", peg=name)
    return tr("Peg {peg}, from the top: {discs}.", peg=name, discs=", ".join(map(str, discs[::-1])))


def goal_pegs(goals: Goals, names: Names) -> str | None:
    """The pegs, as in "B or C", if every goal is a tower."""
    pegs = [peg for goal in goals if (peg := tower_peg(goal))]
    if len(pegs) < len(goals):
        return None
    *others, last = (names.get(peg, peg) for peg in pegs)
    return tr("{others} or {last}", others=", ".join(others), last=last) if others else last
