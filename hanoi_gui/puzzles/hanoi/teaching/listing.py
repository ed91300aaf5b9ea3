"""The recursive program, in each language and order of arguments."""

import json
from typing import NamedTuple

from hanoi_gui.core.move import Names
from hanoi_gui.puzzles.hanoi.teaching.recursion import Call
from hanoi_gui.puzzles.hanoi.teaching.trace import Line

LANGUAGES = ("Python", "C")
ORDERS = (("from", "to", "via"), ("from", "via", "to"))

# {head}, {first}, {second} and {main} are lists of pegs, in the chosen order.
_PROGRAMS: dict[str, tuple[tuple[Line | None, str], ...]] = {
    "Python": (
        (Line.HEAD, "def hanoi(n, {head}):"),
        (None, "    if n == 1:"),
        (Line.ONLY_MOVE, "        move(1, from_, to)"),
        (None, "        return"),
        (Line.FIRST_CALL, "    hanoi(n - 1, {first})"),
        (Line.MOVE, "    move(n, from_, to)"),
        (Line.SECOND_CALL, "    hanoi(n - 1, {second})"),
        (Line.MAIN, "hanoi({discs}, {main})"),
    ),
    "C": (
        (Line.HEAD, "void hanoi(int n,"),
        (None, "    {head}) {{"),
        (None, "  if (n == 1) {{"),
        (Line.ONLY_MOVE, "    move(1, from, to);"),
        (None, "    return;"),
        (None, "  }}"),
        (Line.FIRST_CALL, "  hanoi(n - 1, {first});"),
        (Line.MOVE, "  move(n, from, to);"),
        (Line.SECOND_CALL, "  hanoi(n - 1, {second});"),
        (None, "}}"),
        (Line.MAIN, "int main() {{ hanoi({discs}, {main}); }}"),
    ),
}
_PARAMETER = {"Python": "{}", "C": "char *{}"}


class Style(NamedTuple):
    language: str = LANGUAGES[0]
    order: tuple[str, str, str] = ORDERS[0]

    def arrange(self, source: str, target: str, via: str) -> list[str]:
        roles = {"from": source, "to": target, "via": via}
        return [roles[role] for role in self.order]


def program(style: Style, root: Call, names: Names) -> list[tuple[Line | None, str]]:
    """Each line's text, after its name if the program can stand there."""
    source = "from_" if style.language == "Python" else "from"  # a keyword in Python
    pegs = (root.source, root.target, root.via)
    lists = {
        "head": map(_PARAMETER[style.language].format, (source, "to", "via")),
        "first": (source, "via", "to"),
        "second": ("via", "to", source),
        "main": (json.dumps(names.get(peg, peg), ensure_ascii=False) for peg in pegs),
    }
    fields = {name: ", ".join(style.arrange(*words)) for name, words in lists.items()}
    return [
        (line, text.format(discs=root.discs, **fields)) for line, text in _PROGRAMS[style.language]
    ]
