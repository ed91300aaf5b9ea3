"""Long work of which only the latest request matters."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from hanoi_gui.core.job import DEFAULT_MEMORY, Job, Progress
from hanoi_gui.core.language import tr
from hanoi_gui.ui.models.task import Task


class Errand(QObject):
    """Runs one task at a time. A new request cancels the one before."""

    failed = Signal(object)  # a HanoiError or an OSError
    progressed = Signal(object)  # a Progress, or None when the work is over

    def __init__(self, parent: QObject, doing: str | None = None) -> None:
        super().__init__(parent)
        self._doing = doing or tr("Searching…")
        self._task: Task | None = None

    def run(
        self,
        work: Callable[[Job], object],
        then: Callable[[Any], object],
        memory: int = DEFAULT_MEMORY,
    ) -> None:
        """Call `then` with what `work` returns: before this returns, if that is quick."""
        self.cancel()
        self._then = then
        self._task = task = Task(self, work, memory)
        task.progressed.connect(self.progressed)
        task.succeeded.connect(self._succeed)
        task.failed.connect(self._fail)
        task.start()
        task.deliver_if_quick()
        if self._task is task:
            self.progressed.emit(Progress(self._doing))

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None
            self.progressed.emit(None)

    def _succeed(self, result: object) -> None:
        self.cancel()
        self._then(result)

    def _fail(self, error: Exception) -> None:
        self.cancel()
        self.failed.emit(error)
