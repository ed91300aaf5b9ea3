"""Reads a log of crossings, each a load such as 2M0C."""

import re
from typing import Any

from hanoi_gui.core.puzzle import Problem
from hanoi_gui.logs.reading.words import WordReader, names_move

_SPACED_LOAD = re.compile(r"\s*+(\d++([A-Za-z])) (\d++(?!\2)[A-Za-z])\s*+")  # "2M 0C"


class RiverReader(WordReader):
    def is_own_line(self, line: str, problem: Problem[Any]) -> bool:
        word = line.strip()
        with_counts = word[:1].isdecimal() and word.isalnum() and word[-1].isalpha()
        return (with_counts and names_move(word, problem)) or super().is_own_line(line, problem)

    def words_in(self, line: str) -> list[str]:
        load = _SPACED_LOAD.fullmatch(line)
        return [load[1] + load[3]] if load else super().words_in(line)
