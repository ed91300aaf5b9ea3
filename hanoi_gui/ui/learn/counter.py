"""Binary Counter: the move number names the disc that moves."""

from PySide6.QtCore import QSizeF

from hanoi_gui.drawing.diagrams.astray import WayBack
from hanoi_gui.drawing.diagrams.counter import CounterDiagram
from hanoi_gui.drawing.diagrams.diagram import Diagram, Look
from hanoi_gui.teaching.recursion import place_of
from hanoi_gui.ui.learn.view import DiagramView


class View(DiagramView):
    def diagram(self, look: Look, room: QSizeF) -> Diagram:
        place = place_of(self.model.problem, self.model.position)
        if place.made is None:
            return WayBack(place, look, room)
        return CounterDiagram(place.root, place.made, look, room)
