"""A user's wording of a move: a template, and names for the pegs.

Both are data. A template is only ever taken apart here, never handed to `str.format`.
"""

import re
from collections.abc import Sequence
from string import Formatter, ascii_uppercase
from typing import Any, NamedTuple
from unicodedata import category

from hanoi_gui.core.errors import InputError, LimitError
from hanoi_gui.core.language import excerpt, tr
from hanoi_gui.core.move import Cell, Names
from hanoi_gui.core.puzzle import Puzzle

LONGEST_TEMPLATE = 1000
WIDEST_FIELD = 200
LONGEST_NAME = 100

_LAYOUT = re.compile(r"(?:(?P<fill>.)?(?P<align>[<>^]))?(?P<zero>0)?(?P<width>[0-9]*)[ds]?")


class Field(NamedTuple):
    """A place such as `{from:>6}`. With no `align`, numbers go right and text goes left."""

    name: str
    align: str = ""
    width: int = 0
    fill: str = " "

    def show(self, value: Cell) -> str:
        align = self.align or (">" if isinstance(value, int) else "<")
        return format(str(value), f"{self.fill}{align}{self.width or ''}")


def parse_template(text: str, fields: Sequence[str]) -> list[str | Field]:
    """The literal texts and the fields of a template, in order; or `InputError`."""
    if not 0 < len(text) <= LONGEST_TEMPLATE:
        raise LimitError(
            tr("A template must have from 1 to {limit} characters.", limit=LONGEST_TEMPLATE)
        )
    _require_text(text, allowed="\t\r\n")
    try:
        found = list(Formatter().parse(text))
    except ValueError:
        raise InputError(
            tr("The template has an unmatched brace. To print a brace, write it twice.")
        ) from None
    parts: list[str | Field] = []
    for literal, name, layout, conversion in found:
        if literal and parts and isinstance(parts[-1], str):
            parts[-1] += literal
        elif literal:
            parts.append(literal)
        if name is not None:
            spelled = f"{name}!{conversion}" if conversion else name
            parts.append(_read_field(spelled, layout or "", fields))
    return parts


def _read_field(name: str, layout: str, fields: Sequence[str]) -> Field:
    if name not in fields:
        raise InputError(
            tr(
                "A template has no field {field}: choose from {choices}.",
                field=f"{{{excerpt(name)}}}",
                choices=", ".join(f"{{{field}}}" for field in fields),
            )
        )
    found = _LAYOUT.fullmatch(layout)
    if not found or int(found["width"] or 0) > WIDEST_FIELD:
        raise InputError(
            tr(
                "In {field}, the colon must be followed by a width of at most {limit}, as in >6.",
                field=f"{{{name}:{excerpt(layout)}}}",
                limit=WIDEST_FIELD,
            )
        )
    fill = found["fill"] or found["zero"] or " "
    return Field(name, found["align"] or "", int(found["width"] or 0), fill)


def pegs_of(puzzle: Puzzle[Any]) -> str:
    """The letters that can be given names. A puzzle without pegs has none."""
    return ascii_uppercase[: int(puzzle.options().get("pegs", 0))]


def read_peg_names(text: str, puzzle: Puzzle[Any]) -> Names:
    """Names with commas between them, one for each peg; or `InputError`."""
    return name_pegs([name.strip() for name in text.split(",")], puzzle)


def name_pegs(names: Sequence[str], puzzle: Puzzle[Any]) -> Names:
    pegs = pegs_of(puzzle)
    if not pegs:
        raise InputError(tr("This puzzle has no pegs to name."))
    if not len(names) == len(set(names)) == len(pegs) or not all(names):
        raise InputError(
            tr("Give {count} different peg names, with commas between them.", count=len(pegs))
        )
    for name in names:
        _require_text(name)
        if len(name) > LONGEST_NAME:
            raise LimitError(
                tr("A peg name may have at most {limit} characters.", limit=LONGEST_NAME)
            )
    return dict(zip(pegs, names, strict=True))


def _require_text(text: str, allowed: str = "") -> None:
    """Refuse control characters, line breaks, and bytes that the system could not decode."""
    if any(category(char) in ("Cc", "Cs", "Zl", "Zp") and char not in allowed for char in text):
        raise InputError(
            tr("“{text}” holds a character that cannot be printed.", text=excerpt(text))
        )
