"""How long the player takes."""

import time

from hanoi_gui.core.attempt import Attempt, Timing


class Stopwatch:
    def __init__(self) -> None:
        self.new_position()

    def new_position(self) -> None:
        self._position_since = self._last_read = time.monotonic()

    def read(self, attempt: Attempt) -> Timing:
        """Add the time since the last reading to the attempt on the board."""
        now = time.monotonic()
        attempt.elapsed += now - self._last_read
        self._last_read = now
        return Timing(attempt.elapsed, now - self._position_since)
