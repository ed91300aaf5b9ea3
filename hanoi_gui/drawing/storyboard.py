"""Any view of any point along a solution, by name: what `hanoi draw` draws."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from PySide6.QtCore import QSize, QSizeF

from hanoi_gui.core.errors import UnsolvableError
from hanoi_gui.core.job import Job
from hanoi_gui.core.puzzle import Problem, whole_number
from hanoi_gui.core.solution import Solution
from hanoi_gui.drawing.diagrams.board import BoardDiagram
from hanoi_gui.drawing.diagrams.counter import CounterDiagram
from hanoi_gui.drawing.diagrams.diagram import Diagram, Look
from hanoi_gui.drawing.diagrams.graph import GraphDiagram
from hanoi_gui.drawing.diagrams.graph_map import GraphMap
from hanoi_gui.drawing.diagrams.stack import StackDiagram
from hanoi_gui.drawing.diagrams.steps import StepsDiagram
from hanoi_gui.drawing.diagrams.tree import TreeDiagram
from hanoi_gui.drawing.pictures import Picture, PlotDiagram, picture_of, room_below_caption
from hanoi_gui.teaching import trace
from hanoi_gui.teaching.growth import point_of, read_rate
from hanoi_gui.teaching.layered import can_be_drawn, proven_distance, survey_origin
from hanoi_gui.teaching.listing import Style
from hanoi_gui.teaching.moment import Moment
from hanoi_gui.teaching.recursion import place_of
from hanoi_gui.teaching.scope import hanoi_of
from hanoi_gui.teaching.steps import split_of
from hanoi_gui.teaching.triangle import Camera


@dataclass(frozen=True)
class Storyboard:
    view: str
    problem: Problem[Any]
    look: Look
    size: tuple[int, int]
    job: Job
    level: int | None = None
    rate: str = "1"

    @cached_property
    def solution(self) -> Solution[Any]:
        """Found only when needed, so that a start can be drawn even if it cannot be solved."""
        return self.problem.solve(self.job)

    @property
    def changes(self) -> bool:
        """Whether the picture differs from one move to the next."""
        return self.view != "growth" and (self.view != "graph" or can_be_drawn(self.problem))

    def picture_at(self, index: int) -> Picture:
        return picture_of(self._diagram_at(index), self.look, QSize(*self.size))

    @cached_property
    def _room(self) -> QSizeF:
        return room_below_caption(QSize(*self.size), self.look)

    @cached_property
    def _map(self) -> GraphMap:
        camera = Camera.whole(hanoi_of(self.problem).discs)
        return GraphMap(self.problem, camera, self.look, self._room)

    def _diagram_at(self, index: int) -> Diagram:
        problem, look, room = self.problem, self.look, self._room
        position = self.solution.position_at(index) if index else problem.start
        if not self.changes:
            return self._plot(index)
        if self.view == "board":
            last = (index, self.solution.move_at(index)) if index else None
            return BoardDiagram(problem.puzzle, position, last, look, room)
        if self.view == "graph":
            return GraphDiagram(self._map, Moment.along(problem, self.solution.plan, index))
        if self.view == "steps":
            split = split_of(problem, position, self._level(1))
            return StepsDiagram(hanoi_of(problem), split, look, room)
        place = place_of(problem, position)
        if self.view == "tree":
            return TreeDiagram(place, self._level(place.root.discs), {}, look, room)
        if self.view == "counter":
            return CounterDiagram(place.root, index, look, room)
        state = trace.state_at(place.root, trace.step_of_move(place.root, index))
        return StackDiagram(place.root, state, Style(), look, room)

    def _level(self, default: int) -> int:
        level = default if self.level is None else self.level
        return whole_number(level, "The level", 1, max(hanoi_of(self.problem).discs, 1))

    def _plot(self, index: int) -> Diagram:
        # Only these two need pyqtgraph, which is slow to load.
        from hanoi_gui.drawing.distance_plot import DistancePlot
        from hanoi_gui.drawing.growth_plot import GrowthPlot

        if self.view == "growth":
            plot = GrowthPlot()
            plot.show_growth(self.look, read_rate(self.rate), point_of(self.problem))
        else:
            survey = self.problem.puzzle.explore(survey_origin(self.problem), self.job)
            plot = DistancePlot(survey.layers, self.look)
            try:
                plot.mark(proven_distance(self.problem, self.solution.after(index)))
            except UnsolvableError:
                plot.mark(None, unsolvable=True)
        return PlotDiagram(plot, plot.caption, self._room)
