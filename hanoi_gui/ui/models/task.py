"""Long work on a thread of its own."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QThread, Signal

from hanoi_gui.core.errors import HanoiError
from hanoi_gui.core.job import DEFAULT_MEMORY, Job, Progress

_SECONDS_BETWEEN_REPORTS = 0.05
_PATIENCE_MS = 25


class Task(QThread):
    """Runs `work(job)` once started, and deletes itself afterwards.

    Its signals arrive on the window's thread, and a cancelled task sends none, so a stale answer
    never lands. Dropping a running thread aborts the process: see `stop_tasks`.
    """

    progressed = Signal(object)  # a Progress
    succeeded = Signal(object)  # what `work` returned
    failed = Signal(object)  # a HanoiError or an OSError

    _reported = Signal(object)

    def __init__(
        self, parent: QObject, work: Callable[[Job], object], memory: int = DEFAULT_MEMORY
    ) -> None:
        super().__init__(parent)
        self._work = work
        self._job = Job(memory, self._report)
        self._outcome: object = None
        self._wanted = True
        self._last_report = 0.0
        self._reported.connect(self._pass_on)
        self.finished.connect(self._deliver)

    def cancel(self) -> None:
        self._wanted = False
        self._job.cancel()

    def deliver_if_quick(self) -> None:
        """Wait a moment, so that an answer that comes at once is never shown as pending."""
        if self.wait(_PATIENCE_MS):
            self._deliver()

    def run(self) -> None:
        try:
            self._outcome = self._work(self._job)
        except Exception as error:
            self._outcome = error

    def _report(self, progress: Progress) -> None:
        if time.monotonic() - self._last_report >= _SECONDS_BETWEEN_REPORTS:
            self._last_report = time.monotonic()
            self._reported.emit(progress)

    def _pass_on(self, progress: Progress) -> None:
        if self._wanted:
            self.progressed.emit(progress)

    def _deliver(self) -> None:
        self.wait()
        self.deleteLater()
        if not self._wanted:
            return
        self._wanted = False
        outcome, self._outcome = self._outcome, None
        if isinstance(outcome, HanoiError | OSError):
            self.failed.emit(outcome)
        elif isinstance(outcome, Exception):
            raise outcome
        else:
            self.succeeded.emit(outcome)


def stop_tasks(owner: QObject) -> None:
    """Cancel every task below `owner` and wait for it. Call this before `owner` goes."""
    tasks = list(owner.findChildren(Task))
    for task in tasks:
        task.cancel()
    for task in tasks:
        task.wait()
