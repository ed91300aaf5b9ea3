"""State Graph: every position on one map or, where they are too many, in a histogram."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtWidgets import QPushButton

from hanoi_gui.core.errors import UnsolvableError
from hanoi_gui.core.language import tr
from hanoi_gui.core.plan import Plan
from hanoi_gui.core.solution import Solution
from hanoi_gui.core.survey import Survey
from hanoi_gui.drawing.diagrams.diagram import Diagram, Look
from hanoi_gui.drawing.diagrams.graph import GraphDiagram
from hanoi_gui.drawing.diagrams.graph_map import GraphMap
from hanoi_gui.drawing.pictures import PlotDiagram
from hanoi_gui.teaching.layered import can_be_drawn, proven_distance
from hanoi_gui.teaching.moment import Moment
from hanoi_gui.teaching.scope import hanoi_of
from hanoi_gui.teaching.triangle import Camera
from hanoi_gui.ui.learn.census import Census
from hanoi_gui.ui.learn.graph_canvas import GraphCanvas
from hanoi_gui.ui.learn.view import DiagramView
from hanoi_gui.ui.widgets import push_button

if TYPE_CHECKING:
    from hanoi_gui.drawing.distance_plot import DistancePlot
    from hanoi_gui.ui.window import MainWindow

_SEGMENTS_SHOWN = 500  # the latest hand moves and runs of the solver


class View(DiagramView):
    def __init__(self, window: MainWindow) -> None:
        self.map_canvas = canvas = GraphCanvas()
        super().__init__(window, canvas)
        self.camera = Camera.whole(0)
        self.histogram: DistancePlot | None = None
        self._plotted: tuple[Survey, Look] | None = None
        self._chart: GraphMap | None = None
        self._followed = ""
        self._census = Census(self, window)
        self._census.answered.connect(self.restyled)
        self.zoom_in = self._button(0, tr("Zoom In"), partial(self._zoom_on_board, 2))
        self.zoom_out = self._button(1, tr("Zoom Out"), partial(self._zoom_on_board, 0.5))
        self.whole = self._button(2, tr("Show All"), partial(self._zoom_on_board, 0))
        canvas.zoomed.connect(self._zoom_at)
        canvas.panned.connect(self._pan)
        canvas.pointed.connect(self.restyled)

    def show_content(self) -> None:
        drawn = can_be_drawn(self.model.problem)
        self.canvas.setVisible(drawn)
        for button in (self.zoom_in, self.zoom_out, self.whole):
            button.setVisible(drawn and hanoi_of(self.model.problem).pegs == 3)
        if self.histogram:
            self.histogram.setVisible(not drawn)
        if drawn:
            super().show_content()
        else:
            self._show_histogram()

    def diagram(self, look: Look, room: QSizeF) -> Diagram:
        model = self.model
        if not can_be_drawn(model.problem):
            plot = self._new_histogram(self._census.survey(), look)
            self._mark(plot)
            return PlotDiagram(plot, plot.caption, room)
        chart = self._chart_for(look, room)
        if model.position != self._followed and not chart.shows(model.position):
            self.camera = self._on_board(self.camera)
            chart = self._chart_for(look, room)
        self._followed = model.position
        return GraphDiagram(chart, self._moment(), self.map_canvas.hovered)

    def choose(self, point: QPointF) -> None:
        if self._chart and (position := self._chart.position_at(point)):
            self.go_to(position, self._chart.distance_of(position))

    def set_in_sight(self, in_sight: bool) -> None:
        if not in_sight:
            self._census.rest()

    def _moment(self) -> Moment:
        model, attempt = self.model, self.model.attempt
        played: list[Plan[Any]] = []
        index = model.cursor
        while index and len(played) < _SEGMENTS_SHOWN:
            segment, before = attempt.segment_at(index)
            played.append(segment.plan.between(0, index - before))
            index = before
        ahead = model.route.plan if isinstance(model.route, Solution) else None
        return Moment(model.problem, model.position, played, ahead)

    # The map

    def _chart_for(self, look: Look, room: QSizeF) -> GraphMap:
        problem, chart = self.model.problem, self._chart
        if not chart or chart.problem != problem:
            self.camera, self.map_canvas.hovered = Camera.whole(hanoi_of(problem).discs), None
        wanted = problem, self.camera, look, room
        if not chart or (chart.problem, chart.camera, chart.look, chart.size) != wanted:
            chart = self._chart = GraphMap(*wanted)
        return chart

    def _on_board(self, camera: Camera) -> Camera:
        """The position goes low in the view: solutions run along the triangle's base."""
        assert self._chart
        if camera.zoom == 1:
            return camera
        up = self._chart.area.height() * 0.3
        return camera.centred_on(self.model.position).panned(0, -up, self._edge(camera))

    def _zoom_on_board(self, factor: float) -> None:
        self._look_from(self._on_board(self.camera.zoomed(factor, self._edge(self.camera))))

    def _zoom_at(self, factor: float, point: QPointF) -> None:
        assert self._chart
        offset = point - self._chart.area.center()
        self._look_from(self.camera.zoomed(factor, self._edge(self.camera), offset.x(), offset.y()))

    def _pan(self, shift: QPointF) -> None:
        if self.camera.zoom > 1:
            self._look_from(self.camera.panned(shift.x(), shift.y(), self._edge(self.camera)))

    def _edge(self, camera: Camera) -> float:
        """In pixels. The camera may have moved since the map was last drawn."""
        assert self._chart
        return self._chart.edge * camera.zoom / self._chart.camera.zoom

    def _look_from(self, camera: Camera) -> None:
        if hanoi_of(self.model.problem).pegs == 3:
            self.camera = camera
            self.restyled.emit()

    def _button(self, column: int, text: str, slot: Callable[[], None]) -> QPushButton:
        button = push_button(text, slot)
        self.controls.addWidget(button, 0, column)
        return button

    # The histogram

    def _show_histogram(self) -> None:
        survey, look = self._census.survey(), self.look
        if not self.histogram or self._plotted != (survey, look):
            if self.histogram:
                self.histogram.hide()
                self.histogram.deleteLater()
            self.histogram, self._plotted = self._new_histogram(survey, look), (survey, look)
            self.histogram.chosen.connect(self._go_to_distance)
            self.column.addWidget(self.histogram, 1)
        self._mark(self.histogram)
        self.caption.say(self.histogram.caption, look)

    def _new_histogram(self, survey: Survey, look: Look) -> DistancePlot:
        # pyqtgraph is slow to load, and the map does without it.
        from hanoi_gui.drawing.distance_plot import DistancePlot

        return DistancePlot(survey.layers, look)

    def _mark(self, plot: DistancePlot) -> None:
        plot.mark(self._distance(), unsolvable=isinstance(self.model.route, UnsolvableError))

    def _distance(self) -> int | None:
        route = self.model.route
        return proven_distance(self.model.problem, route) if isinstance(route, Solution) else None

    def _go_to_distance(self, distance: int) -> None:
        if (now := self._distance()) is not None:
            self.model.seek(self.model.cursor + now - distance)
