import pytest
from hypothesis import given
from hypothesis import strategies as st

import hanoi_gui
from tests.brute_force import RULES, all_positions, distances_from, replay


@pytest.mark.parametrize("rules", RULES)
def test_every_pair_of_four_disc_positions_is_as_short_as_brute_force(rules):
    for start in all_positions(4):
        for goal, distance in distances_from(start, 3, rules).items():
            assert hanoi_gui.solve(start=start, goal=goal, rules=rules).length == distance


@given(st.data(), st.integers(2, 6), st.sampled_from(RULES))
def test_a_plan_is_legal_and_random_access_agrees_with_a_replay(data, discs, rules):
    position = st.text("ABC", min_size=discs, max_size=discs)
    start, goals = data.draw(position), data.draw(st.lists(position, min_size=1, max_size=3))
    solution = hanoi_gui.solve(start=start, goal=goals, rules=rules)
    moves = list(solution)
    positions = replay(start, moves, 3, rules)
    assert positions[-1] in goals
    assert len(moves) == min(distances_from(start, 3, rules)[goal] for goal in goals)
    assert [solution.position_at(i) for i in range(len(positions))] == positions
    assert [solution.move_at(i + 1) for i in range(len(moves))] == moves


def test_the_largest_disc_sometimes_moves_twice():
    solution = hanoi_gui.solve(start="ACC", goal="CAA")
    assert solution.length == 5
    assert [move.disc for move in solution].count(3) == 2


@pytest.mark.parametrize(
    ("start", "goal", "moves"),
    [
        ("AA", "CC", 3),
        ("ABB", "CCC", 4),
        ("AAA", "CBB", 4),
        ("ABC", "CCC", 5),
        ("AAA", "CBA", 5),
        ("AAC", "CCC", 6),
        ("BAAA", "CCCC", 8),
    ],
)
def test_the_problems_of_the_pebl_battery(start, goal, moves):
    assert hanoi_gui.solve(start=start, goal=goal).length == moves


def test_the_middle_of_64_discs():
    solution = hanoi_gui.solve(discs=64)
    assert (solution.length, solution.proven) == (18_446_744_073_709_551_615, True)
    assert solution.move_at(2**63) == (64, "A", "C")
    assert solution.position_at(2**63) == "C" + "B" * 63


@pytest.mark.parametrize(
    ("rules", "length"),
    [("classic", 2**1000 - 1), ("linear", 3**1000 - 1)],
    ids=["classic", "linear"],
)
def test_a_thousand_discs_need_no_recursion(rules, length):
    solution = hanoi_gui.solve(discs=1000, rules=rules)
    assert solution.length == length
    assert solution.move_at(length).disc == 1
    assert solution.position_at(length - 1)[:-1] == "C" * 999


def test_no_discs_need_no_moves():
    solution = hanoi_gui.solve(discs=0)
    assert (solution.length, list(solution), solution.position_at(0)) == (0, [], "")


@pytest.mark.parametrize("number", [0, 8, -1])
def test_a_move_outside_the_plan_is_an_index_error(number):
    with pytest.raises(IndexError):
        hanoi_gui.solve(discs=3).move_at(number)
