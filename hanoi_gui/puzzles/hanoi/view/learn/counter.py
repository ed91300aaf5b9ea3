"""Binary Counter: the move number names the disc that moves."""

from PySide6.QtCore import QSizeF

from hanoi_gui.puzzles.hanoi.teaching.recursion import place_of
from hanoi_gui.puzzles.hanoi.view.diagrams.counter import CounterDiagram
from hanoi_gui.puzzles.hanoi.view.diagrams.way_back import WayBack
from hanoi_gui.puzzles.hanoi.view.learn.recursion import RecursionView
from hanoi_gui.views.diagram import Diagram, Look
from hanoi_gui.views.storyboard import Frames, Storyboard


class CounterView(RecursionView):
    @classmethod
    def frames(cls, story: Storyboard) -> Frames:
        def frame(index: int) -> Diagram:
            place = place_of(story.problem, story.position_at(index))
            return CounterDiagram(place.root, index, story.look, story.room)

        return frame

    def diagram(self, look: Look, room: QSizeF) -> Diagram:
        place = self.place
        if place.made is None:
            return WayBack(place, look, room)
        return CounterDiagram(place.root, place.made, look, room)
