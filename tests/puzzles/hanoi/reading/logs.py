"""Logs to read, made without the package."""


def tower(discs, source=0, target=2):
    """The textbook recursion: (disc, source, target), with pegs from 0."""
    if not discs:
        return []
    spare = 3 - source - target
    return [
        *tower(discs - 1, source, spare),
        (discs, source, target),
        *tower(discs - 1, spare, target),
    ]


def lines(moves, wording="Move disk {d} from {s} to {t}", pegs="ABC"):
    """`n` is the move's number, `d` the disc, `s` and `t` the pegs, and `z` the disc from 0."""
    return [
        wording.format(n=number, d=disc, z=disc - 1, s=pegs[source], t=pegs[target])
        for number, (disc, source, target) in enumerate(moves, 1)
    ]


def text(moves, *wording):
    return "\n".join(lines(moves, *wording)) + "\n"


def stacks_after(moves, discs):
    stacks = [list(range(discs, 0, -1)), [], []]
    for _, source, target in moves:
        stacks[target].append(stacks[source].pop())
    return stacks


def fields(report, expected):
    return {name: getattr(report, name) for name in expected}
