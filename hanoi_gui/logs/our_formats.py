"""What the writer and the reader of our own logs must agree on."""

from typing import Any

from hanoi_gui.core.puzzle import Puzzle

LOG_FORMAT = "hanoi-log"
LOG_VERSION = 1  # the one that is written, and the newest that can be read


def named_formats(puzzle: Puzzle[Any]) -> tuple[str, ...]:
    return "text", "csv", "json", *puzzle.log_formats
