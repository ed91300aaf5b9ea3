import pytest

from hanoi_gui.catalog import make_problem
from hanoi_gui.core.errors import NotApplicableError
from hanoi_gui.puzzles.hanoi.teaching.steps import ACROSS, ASIDE, BACK, DONE, split_of
from tests.brute_force import all_positions, distances_from
from tests.puzzles.hanoi.teaching import real


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_the_step_under_way_is_that_of_the_call_making_the_next_move(level):
    problem, path = make_problem(discs=5), real.positions(5)
    stacks = [stack for kind, _, stack in real.events(5) if kind == "MOVE"]
    for index, stack in enumerate(stacks):
        split, depth = split_of(problem, path[index], level), min(level, len(stack))
        discs, source, target, _ = stack[depth - 1]
        assert (split.discs[-1], split.source, split.target) == (discs, source, target)
        inner = stack[depth] if depth < len(stack) else None
        assert split.current == (ACROSS if not inner else ASIDE if inner[1] == source else BACK)
        assert all(path[31 - step.left] == step.result for step in split.steps)
    assert split_of(problem, "CCCCC", level).current == DONE


def test_on_three_pegs_the_sub_goal_is_on_the_shortest_way_from_anywhere():
    problem, to_goal = make_problem(discs=4), distances_from("CCCC")
    for position in all_positions(4)[:-1]:
        for level in (1, 2, 3):
            result = split_of(problem, position, level).step.result
            assert distances_from(position)[result] + to_goal[result] == to_goal[position]


@pytest.mark.parametrize(("discs", "pegs", "published"), [(8, 4, 33), (20, 4, 289), (12, 5, 47)])
def test_with_more_pegs_the_steps_are_those_of_the_solution(discs, pegs, published):
    problem = make_problem(discs=discs, pegs=pegs)
    solution, steps = problem.solve(), split_of(problem, problem.start).steps
    assert sum(step.moves for step in steps) == published
    expected = [which for which, step in enumerate(steps) for _ in range(step.moves)] + [DONE]
    played = [solution.position_at(index) for index in range(published + 1)]
    assert [split_of(problem, position).current for position in played] == expected
    for position in played:
        for step in split_of(problem, position, 3).steps:
            assert played[published - step.left] == step.result


def test_a_position_outside_the_frame_stewart_steps_is_not_given_one():
    assert split_of(make_problem(discs=6, pegs=4), "ACDDCB").current is None


def test_one_disc_has_no_steps():
    with pytest.raises(NotApplicableError, match="One disc"):
        split_of(make_problem(discs=1), "A")
