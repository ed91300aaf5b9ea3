from random import Random

import pytest
from hypothesis import given, settings

import hanoi_gui
from hanoi_gui.core.errors import InputError, LimitError
from hanoi_gui.core.job import Job
from hanoi_gui.puzzles.hanoi.puzzle import Hanoi
from hanoi_gui.puzzles.hanoi.rules import Rules
from tests.brute_force import RULES, all_positions, distances_from, neighbours
from tests.puzzles.hanoi.solving.problems import setting, small_problems


def distances_to(goals, pegs, rules):
    """By brute force, following moves backwards."""
    before = {position: [] for position in all_positions(len(goals[0]), pegs)}
    for position in before:
        for after in neighbours(position, pegs, rules).values():
            before[after].append(position)
    distances, queue = dict.fromkeys(goals, 0), list(goals)
    for position in queue:
        for earlier in set(before[position]) - distances.keys():
            distances[earlier] = distances[position] + 1
            queue.append(earlier)
    return distances


@settings(max_examples=30)
@given(problem=small_problems())
def test_starts_are_as_far_as_brute_force_says(engine, problem):
    puzzle, goals = problem.puzzle, problem.goals
    distances = distances_to(goals, *setting(problem))
    farthest = max(distances.values())
    assert distances[puzzle.hardest_start(goals, Job())] == farthest
    for distance in (0, farthest // 2, farthest):
        assert distances[puzzle.start_at_distance(goals, distance, Random(1), Job())] == distance
    with pytest.raises(InputError, match=f"largest distance is {farthest}"):
        puzzle.start_at_distance(goals, farthest + 1, Random(1), Job())


@pytest.mark.parametrize("rules", RULES)
def test_on_three_pegs_the_hardest_start_of_every_goal_needs_no_search(rules):
    for goal in all_positions(4):
        hardest = Hanoi(4, 3, Rules(rules)).hardest_start((goal,), Job(memory=1))
        farthest = max(distances_from(start, 3, rules)[goal] for start in all_positions(4))
        assert distances_from(hardest, 3, rules)[goal] == farthest


@pytest.mark.parametrize("rules", RULES)
def test_a_hundred_discs_on_three_pegs_get_starts_at_any_distance(rules):
    puzzle, goal, random = Hanoi(100, 3, Rules(rules)), "C" * 100, Random(1)
    starts = {puzzle.start_at_distance((goal,), 10**25, random, Job()) for _ in range(8)}
    assert {hanoi_gui.solve(start=s, goal=goal, rules=rules).length for s in starts} == {10**25}
    assert len(starts) > 1 or rules != "classic"


def test_past_the_budget_the_hardest_start_is_refused():
    with pytest.raises(LimitError, match="16 discs"):
        Hanoi(20, 4).hardest_start(("D" * 20,), Job())
