from hypothesis import given
from hypothesis import strategies as st

from hanoi_gui.catalog import make_problem
from hanoi_gui.core.attempt import Mover, Refusal, Segment, Timing
from hanoi_gui.core.history import History
from hanoi_gui.core.job import Job
from tests.brute_force import replay


def run(plan, start, stop):
    return Segment(plan.between(start, stop), Mover.SOLVER)


def test_an_autoplay_run_is_one_segment_and_one_undo():
    problem = make_problem(discs=64)
    plan, history = problem.solve().plan, History(problem)
    for start in range(0, 2**60, 2**55):
        history.add(run(plan, start, start + 2**55), same_run=True)
    assert (len(history.attempt.segments), history.attempt.cursor) == (1, 2**60)
    history.undo()
    assert history.position == problem.start


def test_a_restart_is_undone_and_redone():
    problem = make_problem(discs=3)
    history = History(problem)
    history.add(run(problem.solve().plan, 0, 4))
    history.restart()
    assert (history.position, history.attempt.length) == ("AAA", 0)
    history.undo()
    assert (history.position, history.attempt.cursor) == ("CBB", 4)
    history.redo()
    assert (history.position, history.can_redo) == ("AAA", False)


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(1, 9), st.sampled_from("ABC"))))
def test_playing_from_anywhere_agrees_with_a_plain_list(edits):
    problem = make_problem(discs=4)
    history, moves = History(problem), []
    for cursor, count, peg in edits:
        cursor = history.attempt.cursor = min(cursor, len(moves))
        plan = problem.puzzle.solve(history.position, (peg * 4,), Job()).plan
        if plan.length:
            segment = run(plan, 0, min(count, plan.length))
            moves[cursor:] = segment.plan
            history.add(segment)
        attempt = history.attempt
        assert [move for _, part, _ in attempt.between(0, attempt.length) for move in part] == moves
        assert [attempt.position_at(i) for i in range(len(moves) + 1)] == replay("AAAA", moves)


def test_undoing_a_restart_brings_back_what_could_be_redone():
    problem = make_problem(discs=3)
    history = History(problem)
    history.add(run(problem.solve().plan, 0, 7))
    history.attempt.cursor = 2
    history.restart()
    history.undo()
    assert (history.attempt.cursor, history.attempt.length) == (2, 7)
    history.redo()
    assert history.position == "AAA"


def test_an_illegal_attempt_outlives_the_moves_that_are_taken_back():
    problem = make_problem(discs=3)
    history = History(problem)
    history.add(run(problem.solve().plan, 0, 1))
    history.attempt.refusals.append(Refusal(1, (2, "A", "C"), "larger_on_smaller", Timing(1, 1)))
    history.undo()
    history.cut()
    assert [(each.after, each.code) for each in history.attempt.refusals] == [
        (0, "larger_on_smaller")
    ]
