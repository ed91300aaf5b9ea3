"""Checking logs, beside `score_answer` of the reasoning-gym package.

Both get the same texts in reasoning-gym's wording, in memory and in one process, and the time is
CPU time. Ours includes finding the first detour. The five-disc answers are a seeded mix on all six
pairs of pegs: half are optimal, a quarter have a detour and a quarter have one move changed at
random, at which both checkers stop. Each run begins with a new checker, and goes through the path
of `hanoi check --batch` from the row to the report.
"""

import random
import sys
import time
from itertools import permutations

import hanoi_gui
from hanoi_gui.core.job import Job
from hanoi_gui.logs.batch import Row, grade
from hanoi_gui.logs.check import Checker
from tests.benchmarks.measure import Figure, medians
from tests.logs.reading.logs import text, tower

WORDING = "Move disk {d} from Peg {s} to Peg {t}", "123"
TEMPLATE = "Move disk {disc} from Peg {from} to Peg {to}"


def run():
    try:
        from reasoning_gym.games.tower_of_hanoi import HanoiConfig, HanoiDataset
    except ImportError:
        print("Skipped: install reasoning-gym, from the `benchmark` extra.", file=sys.stderr)
        return
    score = HanoiDataset(HanoiConfig(seed=1, size=1)).score_answer
    yield from _long_logs(score)
    yield from _many_answers(score)


def _long_logs(score):
    moves, entry = tower(20), _entry(20, 0, 2)
    late = len(moves) - 1001
    cases = [
        ("2^20 − 1 moves", text(moves, *WORDING), "optimal", 3),
        ("The same with a late detour", text(_with_detour(moves, late), *WORDING), "solved", 3),
        ("The same with a title and a total", f"Hanoi\n{text(moves, *WORDING)}Done", "optimal", 0),
    ]
    for name, log, verdict, target in cases:
        # The baseline reads nothing but moves.
        plain = log.removeprefix("Hanoi\n").removesuffix("Done")
        ours, theirs = medians(
            _timed(lambda log=log: hanoi_gui.check(log).verdict, verdict),
            _timed(lambda plain=plain: score(plain, entry) > 0.99, True),
            rounds=3,
        )
        yield Figure(name, ours, theirs, times_faster=target or None)


def _many_answers(score):
    chance, rows, entries, right = random.Random(1), [], [], 0
    for number in range(10_000):
        source, target = chance.choice(list(permutations(range(3), 2)))
        moves, place = tower(5, source, target), chance.randrange(0, 31, 2)
        if number % 4 == 2:
            moves = _with_detour(moves, place)
        elif number % 4 == 3:
            moves[place] = (chance.randint(2, 5), *moves[place][1:])
        right += number % 4 != 3
        problem = {"discs": 5, "start": "ABC"[source], "goal": "ABC"[target]}
        rows.append(Row(number, {"answer": text(moves, *WORDING), **problem}))
        entries.append(_entry(5, source, target))

    def ours(template):
        checker = Checker(Job(quick=True), {}, template=template)
        return sum(grade(row, checker).verdict in ("optimal", "solved") for row in rows)

    def theirs():
        pairs = zip(rows, entries, strict=True)
        return sum(score(row.cells["answer"], entry) > 0.5 for row, entry in pairs)

    strict, inferred, baseline = medians(
        _timed(lambda: ours(TEMPLATE), right),
        _timed(lambda: ours(None), right),
        _timed(theirs, right),
    )
    yield Figure("10,000 five-disc answers, --template", strict, baseline, at_most=1)
    yield Figure("10,000 five-disc answers, wording inferred", inferred, baseline, at_most=1)


def _with_detour(moves, place):
    """The smallest disc, which makes the move at an even place, goes by way of the third peg."""
    _, source, target = moves[place]
    spare = 3 - source - target
    return [*moves[:place], (1, source, spare), (1, spare, target), *moves[place + 1 :]]


def _entry(discs, source, target):
    metadata = {"num_disks": discs, "num_pegs": 3, "solution_length": 2**discs - 1}
    return {"metadata": metadata | {"start_peg": source + 1, "target_peg": target + 1}}


def _timed(work, expected):
    def measure():
        began = time.process_time()
        result = work()
        seconds = time.process_time() - began
        assert result == expected, (result, expected)
        return seconds

    return measure
