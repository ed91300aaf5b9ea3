"""Wordings that are spelled out: our own formats, and a user's template."""

import re
from functools import lru_cache

from hanoi_gui.core.errors import InputError
from hanoi_gui.logs.reading.cleaning import uncommented
from hanoi_gui.logs.template import Field, parse_template
from hanoi_gui.puzzles.hanoi.puzzle import Hanoi
from hanoi_gui.puzzles.hanoi.reading.listing import Step, Wording
from hanoi_gui.puzzles.hanoi.reading.wordings.roles import spelled

REMEMBERED_LINES = 2**14

LINE_FORMATS = {"text": Hanoi.log_line, "arrows": "{from}->{to}", "pairs": "{from} {to}"}

# Wordings so common that a log which holds nothing else is read without looking for its shape.
WELL_KNOWN = (
    LINE_FORMATS["text"],
    LINE_FORMATS["arrows"],
    "Move disk {disc} from {from} to {to}",
    "Move disk {disc} from Peg {from} to Peg {to}",
)

_LONGEST_LINE = 5000
_NUMBER = r"\d{1,30}"
_PLAIN_PEG = r"[A-Za-z]|\d{1,2}"
_ANY_PEG = r"\w{1,30}"


@lru_cache(32)
def template_wording(template: str, names: tuple[str, ...], *, plain: bool = False) -> Wording:
    """Reads the lines that a template writes. Its pegs are `names`, or else any one word.

    With `plain`, they are single letters or numbers.
    """
    parts = parse_template(template, ("move", *Hanoi.columns))
    fields = {part.name for part in parts if isinstance(part, Field)}
    if "to" not in fields or not fields & {"from", "disc"} or "\n" in template.strip():
        raise InputError("To be read, a template must be one line with {to}, and {from} or {disc}.")
    spellings = {_squeezed(name): name for name in sorted(names, key=len, reverse=True)}
    peg = "|".join(map(re.escape, spellings)) or (_PLAIN_PEG if plain else _ANY_PEG)
    match = re.compile(_pattern(parts, peg)).fullmatch

    @lru_cache(REMEMBERED_LINES)
    def read(record: str) -> Step | None:
        if len(record) > _LONGEST_LINE:
            return None
        found = match(_squeezed(record)) or match(_squeezed(uncommented(record)))
        if not found:
            return None
        disc, source, target = map(found.groupdict().get, Hanoi.columns)
        source, target = (name and spellings.get(name, name) for name in (source, target))
        return Step(disc and spelled(disc), source, target or "")

    return read


def _pattern(parts: list[str | Field], peg: str) -> str:
    """Spaces and padding never give back what they took, so matching cannot run away."""
    pieces: list[str] = []
    seen = set()
    for part in parts:
        if isinstance(part, str):
            pieces += [" " if char.isspace() else re.escape(char) for char in part]
            continue
        value = peg if part.name in ("from", "to") else _NUMBER
        group = f"(?P={part.name})" if part.name in seen else f"(?P<{part.name}>{value})"
        seen.add(part.name)
        if not part.width or part.fill.isdecimal():
            pieces.append(group)
        elif part.fill == " ":
            pieces += ["\t", group, "\t"]
        else:
            fill = f"{re.escape(part.fill)}*+"
            pieces.append(fill * (part.align != "<") + group + fill * (part.align != ">"))
    # A tab stands for padding, which may be missing.
    return re.sub(
        r"(?<!\\)[ \t]+", lambda gap: " " if " " in gap[0] else " ?+", "".join(pieces).strip(" \t")
    )


def _squeezed(text: str) -> str:
    return " ".join(text.split())
