"""What the views of the textbook recursion share."""

from typing import Any

from PySide6.QtCore import QPointF

from hanoi_gui.core.move import Position
from hanoi_gui.core.numbers import whole_number
from hanoi_gui.core.puzzle import Problem
from hanoi_gui.puzzles.hanoi.rules import Rules
from hanoi_gui.puzzles.hanoi.solving import three_pegs
from hanoi_gui.puzzles.hanoi.teaching.recursion import Place, place_of
from hanoi_gui.puzzles.hanoi.teaching.scope import hanoi_of
from hanoi_gui.views.learn.view import DiagramView
from hanoi_gui.views.storyboard import Storyboard


class RecursionView(DiagramView):
    @classmethod
    def check_scope(cls, problem: Problem[Any]) -> None:
        place_of(problem, problem.start)

    @property
    def place(self) -> Place:
        return place_of(self.model.problem, self.model.position)

    def choose(self, point: QPointF) -> None:
        if self.canvas.diagram and (position := self.canvas.diagram.position_at(point)):
            self.go_to(position)

    def go_to(self, position: Position) -> None:
        distance = three_pegs.distance(Rules.CLASSIC, position, self.model.problem.goals)
        self.context.timeline.go_to(position, distance)


def level_of(story: Storyboard, default: int) -> int:
    """What `--level` says."""
    deepest = max(hanoi_of(story.problem).discs, 1)
    return whole_number(story.options.get("level", default), "The level", 1, deepest)
