from functools import cache
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hanoi_gui
from hanoi_gui.puzzles.hanoi.solving.frame_stewart import tower_length
from tests.brute_force import replay

NO_SEARCH = 1  # byte of memory


@pytest.mark.parametrize(
    ("pegs", "lengths"),
    [
        (4, "1 3 5 9 13 17 25 33 41 49 65 81 97 113 129 161 193 225 257 289"),
        (5, "1 3 5 7 11 15 19 23 27 31 39 47 55 63 71 79 87 95 103 111"),
        (6, "1 3 5 7 9 13 17 21 25 29 33 37"),
    ],
)
def test_published_lengths(pegs, lengths):
    for discs, length in enumerate(map(int, lengths.split()), 1):
        assert hanoi_gui.solve(discs, pegs=pegs).length == length


def test_thirty_discs_on_five_pegs():
    assert hanoi_gui.solve(30, pegs=5).length == 271


def test_the_closed_form_is_the_best_of_all_splits():
    @cache
    def best(discs, pegs):
        if pegs == 3 or discs == 1:
            return 2**discs - 1
        return min(2 * best(k, pegs) + best(discs - k, pegs - 1) for k in range(1, discs))

    for pegs in range(3, 27):
        for discs in range(1, 70):
            assert tower_length(discs, pegs) == best(discs, pegs)


@given(st.data(), st.integers(1, 24), st.integers(4, 9))
def test_any_tower_to_any_peg_agrees_with_a_replay(data, discs, pegs):
    source, target, *_ = data.draw(st.permutations(ascii_uppercase[:pegs]))
    solution = hanoi_gui.solve(discs, pegs=pegs, start=source, goal=target, memory=NO_SEARCH)
    moves = list(solution)
    positions = replay(source * discs, moves, pegs)
    assert (len(moves), positions[-1]) == (solution.length, target * discs)
    index = data.draw(st.integers(1, len(moves)))
    assert solution.position_at(index) == positions[index]
    assert solution.move_at(index) == moves[index - 1]


@pytest.mark.parametrize("pegs", [4, 26])
def test_a_thousand_discs_have_random_access(pegs):
    solution = hanoi_gui.solve(1000, pegs=pegs)
    middle, last = (solution.length + 1) // 2, ascii_uppercase[pegs - 1]
    assert solution.move_at(middle) == (1000, "A", last)
    assert solution.position_at(solution.length - 1)[:-1] == last * 999
    solution.plan.puzzle.check_plan(solution.plan)


def test_the_split_is_shown_and_equal_blocks_are_shared():
    root = hanoi_gui.solve(10, pegs=4).plan.root
    away, rest, back = root.parts
    assert (root.split, root.parking) == (6, "B")
    assert (away.discs, rest.discs, back.discs) == (range(1, 7), range(7, 11), range(1, 7))
    assert hanoi_gui.solve(6, pegs=4, goal="B").plan.root is away
