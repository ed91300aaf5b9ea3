"""Moving a tower in three steps: the small discs aside, the large ones across, the small back."""

from typing import Any, NamedTuple

from hanoi_gui.core.errors import NotApplicableError
from hanoi_gui.core.language import tr
from hanoi_gui.core.move import Position
from hanoi_gui.core.puzzle import Problem
from hanoi_gui.puzzles.hanoi.rules import Peg
from hanoi_gui.puzzles.hanoi.solving.frame_stewart import FrameStewart, tower
from hanoi_gui.puzzles.hanoi.teaching.scope import hanoi_of, tower_ends

ASIDE, ACROSS, BACK, DONE = range(4)


class Step(NamedTuple):
    discs: range
    target: Peg
    moves: int
    result: Position
    left: int  # the moves of the whole solution that follow it


class Split(NamedTuple):
    """The three steps that take `discs` from `source` to `target`."""

    discs: range
    source: Peg
    target: Peg
    steps: tuple[Step, ...]
    current: int | None  # the step under way, or DONE; None if the position fits no step

    @property
    def step(self) -> Step | None:
        return None if self.current is None or self.current == DONE else self.steps[self.current]


def split_of(problem: Problem[Any], position: Position, level: int = 1) -> Split:
    """Each further level looks into the step under way, which is three steps in its turn."""
    source, targets = tower_ends(problem)
    target = position[0] if position[0] in targets else targets[0]
    block = tower(range(1, len(position) + 1), source, target, hanoi_of(problem).letters)
    if not isinstance(block, FrameStewart):
        raise NotApplicableError(tr("One disc needs no steps: it simply moves. Add a disc."))
    later = 0  # the moves that follow the block
    while True:
        block = _setting_out(block, position)
        current, level = _step_under_way(block, position), level - 1
        inner = None if current is None or current == DONE else block.parts[current]
        if current is None or not level or not isinstance(inner, FrameStewart):
            return _split(block, position, current, later)
        later += sum(part.length for part in block.parts[current + 1 :])
        block = inner


def _setting_out(block: FrameStewart, position: Position) -> FrameStewart:
    """A largest disc that has strayed to a spare peg sets out from there."""
    peg = position[-block.discs[-1]]
    if peg not in block.spares or block.split < len(block.discs) - 1:
        return block
    rerouted = tower(block.discs, peg, block.target, block.source + block.spares)
    assert isinstance(rerouted, FrameStewart)
    return rerouted


def _step_under_way(block: FrameStewart, position: Position) -> int | None:
    pegs = position[::-1][block.discs[0] - 1 : block.discs[-1]]
    small, large = set(pegs[: block.split]), set(pegs[block.split :])
    if large == {block.target}:
        return DONE if small == large else BACK
    if small == {block.parking}:
        return ACROSS
    return ASIDE if large == {block.source} else None


def _split(block: FrameStewart, position: Position, current: int | None, later: int) -> Split:
    discs = range(block.discs[0], block.discs[-1] + 1)
    small, large = discs[: block.split], discs[block.split :]
    position, steps = _placed(position, discs, block.source), []
    left = block.length + later
    stages = (small, block.parking), (large, block.target), (small, block.target)
    for (moved, peg), part in zip(stages, block.parts, strict=True):
        position = _placed(position, moved, peg)
        left -= part.length
        steps.append(Step(moved, peg, part.length, position, left))
    return Split(discs, block.source, block.target, tuple(steps), current)


def _placed(position: Position, discs: range, peg: Peg) -> Position:
    larger = len(position) - discs[-1]
    return position[:larger] + peg * len(discs) + position[larger + len(discs) :]
