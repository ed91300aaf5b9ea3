"""`hanoi draw`: a picture or an animation, made without a display."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from hanoi_gui.cli.progress import terminal_job
from hanoi_gui.core.errors import InputError
from hanoi_gui.core.files import cannot_write
from hanoi_gui.core.language import excerpt
from hanoi_gui.core.move import NO_NAMES
from hanoi_gui.core.puzzle import whole_number
from hanoi_gui.logs.template import read_peg_names
from hanoi_gui.options import problem_options
from hanoi_gui.puzzles.catalog import make_problem

if TYPE_CHECKING:
    from hanoi_gui.drawing.storyboard import Storyboard

_VIEWS = ("board", "steps", "stack", "tree", "counter", "graph", "growth")
_SUFFIXES = (".png", ".svg", ".pdf", ".gif")
_SMALLEST, _LARGEST = 200, 4096  # pixels
_EMS_ACROSS, _EMS_DOWN = 42, 30


@click.command()
@problem_options
@click.option(
    "-o", "--output", required=True, metavar="FILE", help="A .png, .svg, .pdf or animated .gif."
)
@click.option(
    "--view",
    type=click.Choice(_VIEWS, case_sensitive=False),
    default="board",
    metavar="NAME",
    help="board (the default), steps, stack, tree, counter, graph or growth.",
)
@click.option("--at", type=int, metavar="INDEX", help="After this many moves.  [default: 0]")
@click.option("--first", type=int, metavar="I", help="GIF: the first move to play.  [default: 1]")
@click.option("--last", type=int, metavar="J", help="GIF: the last move; 1,023 moves at most.")
@click.option("--level", type=int, metavar="K", help="Tree: where to cut it. Steps: how deep.")
@click.option("--rate", metavar="R", help="Growth: moves a second.  [default: 1]")
@click.option("--peg-names", metavar="X,Y,Z", help="What to call the pegs.")
@click.option(
    "--size",
    default="960x720",
    show_default=True,
    metavar="WxH",
    help="In pixels; a tall tree or stack lengthens it.",
)
@click.option("--dark", is_flag=True, help="Light on dark, for dark slides.")
def draw(
    memory: int | None,
    output: str,
    view: str,
    at: int | None,
    first: int | None,
    last: int | None,
    level: int | None,
    rate: str | None,
    peg_names: str | None,
    size: str,
    dark: bool,
    **options: Any,
) -> None:
    """Draw the board or a teaching view, as a picture or an animation."""
    problem, path, (width, height) = make_problem(**options), Path(output), _read_size(size)
    names = NO_NAMES if peg_names is None else read_peg_names(peg_names, problem.puzzle)
    if path.suffix.lower() not in _SUFFIXES:
        raise InputError(f"“{excerpt(path.name)}” must end in one of {', '.join(_SUFFIXES)}.")
    animated = path.suffix.lower() == ".gif"
    _only_with("a .png, .svg or .pdf", not animated, at=at)
    _only_with("a .gif", animated, first=first, last=last)
    _only_with("--view tree or steps", view in ("tree", "steps"), level=level)
    _only_with("--view growth", view == "growth", rate=rate)

    # Qt takes longer to load than any other command takes to run.
    from hanoi_gui.drawing import pictures, theme
    from hanoi_gui.drawing.diagrams.diagram import Look
    from hanoi_gui.drawing.storyboard import Storyboard

    pictures.start_without_display()
    em = max(10, min(width / _EMS_ACROSS, height / _EMS_DOWN))
    look = Look(theme.DARK if dark else theme.LIGHT, em, names)
    with terminal_job(memory) as job:
        story = Storyboard(view, problem, look, (width, height), job, level, rate or "1")
        try:
            if animated:
                _animate(story, first, last, path)
            else:
                index = whole_number(at, "The index", 0, story.solution.length) if at else 0
                pictures.save_picture(story.picture_at(index), path)
        except OSError as error:
            raise InputError(cannot_write(path, error)) from None


def _animate(story: "Storyboard", first: int | None, last: int | None, path: Path) -> None:
    from hanoi_gui.drawing.animation import save_animation

    length = story.solution.length
    if not story.changes or not length:
        raise InputError("Nothing moves in this view: draw it as a .png, .svg or .pdf.")
    first = whole_number(1 if first is None else first, "The first move", 1, length)
    last = whole_number(length if last is None else last, "The last move", first, length)
    save_animation(story.picture_at, range(first - 1, last + 1), path, story.job)


def _only_with(what: str, present: bool, **options: object) -> None:
    for name, value in options.items():
        if value is not None and not present:
            raise click.UsageError(f"--{name} applies only to {what}.")


def _read_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[x×X]\s*(\d{1,9})\s*", text)
    if not found:
        raise click.UsageError(f"“{excerpt(text)}” is not a size such as 960x720.")
    return (
        whole_number(int(found[1]), "The width", _SMALLEST, _LARGEST),
        whole_number(int(found[2]), "The height", _SMALLEST, _LARGEST),
    )
