"""What long work is told (its budget, when to stop) and what it tells (its progress)."""

from collections.abc import Callable
from typing import NamedTuple

from hanoi_gui.core.errors import CancelledError
from hanoi_gui.core.language import tr

DEFAULT_MEMORY = 2 * 2**30


class Progress(NamedTuple):
    text: str
    fraction: float | None = None


class Job:
    """One piece of long work. `cancel` may be called from any thread.

    A `quick` job wants only an answer that comes at once: a solver then gives an unproven
    solution, or raises `LimitError`, rather than start a large search.
    """

    def __init__(
        self,
        memory: int = DEFAULT_MEMORY,
        on_progress: Callable[[Progress], None] | None = None,
        *,
        quick: bool = False,
    ) -> None:
        self.memory = memory
        self.quick = quick
        self.on_progress = on_progress
        # A buffer, not an Event, so that a kernel can watch it without the GIL.
        self.stop_flag = bytearray(1)

    def cancel(self) -> None:
        self.stop_flag[0] = 1

    def stop_if_cancelled(self) -> None:
        if self.stop_flag[0]:
            raise CancelledError(tr("Cancelled."))

    def report(self, text: str, fraction: float | None = None) -> None:
        """Tell how far the work is. This is also a place to stop."""
        self.stop_if_cancelled()
        if self.on_progress:
            self.on_progress(Progress(text, fraction))
