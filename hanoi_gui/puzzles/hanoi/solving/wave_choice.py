"""Starts the kind of wave that suits a graph, if the memory allows one."""

from collections.abc import Collection
from itertools import count

from hanoi_gui.core.errors import LimitError
from hanoi_gui.core.job import Job
from hanoi_gui.core.language import tr
from hanoi_gui.core.move import Position
from hanoi_gui.puzzles.hanoi.solving.graph import Graph
from hanoi_gui.puzzles.hanoi.solving.small_wave import SmallWave
from hanoi_gui.puzzles.hanoi.solving.wave import Wave

_BYTES_A_WORD = 32  # two words of the table, and at worst a place in two layers
_MOST_WORDS = 2**31
_SMALL = 2**19
_SMALL_ON_THREE_PEGS = 3**8  # there, layers are many and thin


def start_wave(graph: Graph, sources: Collection[Position], job: Job, spares: str = "") -> Wave:
    """A wave in a graph that `fits`. It may save work on `spares`, pegs that can be swapped."""
    if is_small(graph):
        return SmallWave(graph, sources)
    # Importing numba takes longer than most searches do.
    from hanoi_gui.search.kernels import load_kernels

    kernels = load_kernels("hanoi_gui.puzzles.hanoi.solving.wave_kernels", job)
    from hanoi_gui.puzzles.hanoi.solving.wide_wave import WideWave

    try:
        return WideWave(graph, sources, spares, kernels)
    except MemoryError:
        raise LimitError(tr("This computer has too little memory for the search.")) from None


def is_small(graph: Graph) -> bool:
    return graph.size <= (_SMALL_ON_THREE_PEGS if graph.pegs == 3 else _SMALL)


def wave_memory(graph: Graph) -> int:
    """The most bytes that one wave can need."""
    return graph._replace(discs=graph.discs - graph.word_discs).size * _BYTES_A_WORD


def fits(graph: Graph, job: Job, waves: int) -> bool:
    """Whether the job allows this many waves at once."""
    room = min(job.memory // waves, _MOST_WORDS * _BYTES_A_WORD)
    return wave_memory(graph) <= room and (is_small(graph) or not job.quick)


def most_discs(graph: Graph, job: Job, waves: int) -> int:
    return next(discs for discs in count() if not fits(graph._replace(discs=discs + 1), job, waves))


def require_room(graph: Graph, job: Job, waves: int) -> None:
    """Raise `LimitError`, naming the largest size that works, unless the graph `fits`."""
    if fits(graph, job, waves):
        return
    largest = most_discs(graph, job, waves)
    if job.quick and fits(graph._replace(discs=largest + 1), Job(job.memory), waves):
        sentence = tr(
            "A quick search on {pegs} pegs reaches {largest} discs, not {discs}.",
            pegs=graph.pegs,
            largest=largest,
            discs=graph.discs,
        )
    else:
        sentence = tr(
            "A search of {discs} discs on {pegs} pegs is past the memory limit of {memory}: "
            "the most that fits is {largest} discs.",
            discs=graph.discs,
            pegs=graph.pegs,
            memory=_in_units(job.memory),
            largest=largest,
        )
    raise LimitError(sentence)


def _in_units(size: int) -> str:
    power = min(max(size, 1).bit_length() - 1, 40) // 10
    return f"{size / 1024**power:.4g} {('B', 'KiB', 'MiB', 'GiB', 'TiB')[power]}"
