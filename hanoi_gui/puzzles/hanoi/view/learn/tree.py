"""Paper Method: the tree, with a level at which to cut it and subtrees that fold."""

from PySide6.QtCore import QPointF, QSignalBlocker, QSizeF

from hanoi_gui.core.language import tr
from hanoi_gui.puzzles.hanoi.teaching.recursion import Call, place_of
from hanoi_gui.puzzles.hanoi.view.diagrams.tree import TreeDiagram
from hanoi_gui.puzzles.hanoi.view.learn.recursion import RecursionView, level_of
from hanoi_gui.views.diagram import Diagram, Look
from hanoi_gui.views.learn.view import LearnContext
from hanoi_gui.views.storyboard import Frames, Storyboard


class TreeView(RecursionView):
    def __init__(self, context: LearnContext) -> None:
        super().__init__(context)
        self._root: Call | None = None
        self._folds: dict[int, bool] = {}
        self._followed: object = None
        self.level = self.add_level_box(tr("Level"))
        self.level.valueChanged.connect(self.refresh)
        self.canvas.clicked.connect(self._fold)
        self.canvas.double_clicked.connect(self._fold)

    @classmethod
    def frames(cls, story: Storyboard) -> Frames:
        def frame(index: int) -> Diagram:
            place = place_of(story.problem, story.position_at(index))
            return TreeDiagram(place, level_of(story, place.root.discs), {}, story.look, story.room)

        return frame

    def diagram(self, look: Look, room: QSizeF) -> Diagram:
        place = self.place
        if place.root != self._root:
            self._root, self._folds = place.root, {}
            with QSignalBlocker(self.level):
                self.level.setMaximum(place.root.discs)
                self.level.setValue(place.root.discs)
        # A reader who has scrolled away to fold something stays there until the next move.
        followed = place, self.level.value(), room
        self.follows, self._followed = followed != self._followed, followed
        return TreeDiagram(place, self.level.value(), self._folds, look, room)

    def _fold(self, point: QPointF) -> None:
        tree = self.canvas.diagram
        if isinstance(tree, TreeDiagram) and (row := tree.toggle_at(point)):
            self._folds[row.number] = row.folded
            self.refresh()
