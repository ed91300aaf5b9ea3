"""Files as released versions wrote them. The samples never change; a new version adds a folder."""

import json
from pathlib import Path

import pytest

from hanoi_gui.core.attempt import Mover, Timing
from hanoi_gui.storage import puzzle_id, save
from tests.command import hanoi
from tests.games import export_of, short_game

V1 = Path(__file__).with_name("released") / "v1"
SOLUTIONS = {
    "solution.txt": "text",
    "solution.csv": "csv",
    "solution.json": "json",
    "solution.pddl": "pddl",
    "pairs.txt": "pairs",
    "arrows.txt": "arrows",
    "triples.txt": "triples",
}
PLAYED = {"played.txt": "text", "played.csv": "csv", "played.json": "json"}


@pytest.mark.parametrize("name", SOLUTIONS)
def test_a_solution_is_still_written_as_released(name):
    written = hanoi("solve", "-n", 2, "--format", SOLUTIONS[name]).stdout_bytes
    assert written == (V1 / name).read_bytes()


@pytest.mark.parametrize("name", PLAYED)
def test_a_played_log_is_still_written_as_released(name):
    history = short_game()
    chunks = export_of(history.problem, history.attempt, PLAYED[name]).chunks()
    assert b"".join(chunk.text for chunk in chunks) == (V1 / name).read_bytes()


@pytest.mark.parametrize("name", [*SOLUTIONS, *PLAYED])
def test_a_log_opens(name):
    report = json.loads(hanoi("check", V1 / name, "--json").stdout)
    expected = ("solved", 2, 4, 1) if name in PLAYED else ("optimal", 2, 3, None)
    assert tuple(report[key] for key in ("verdict", "discs", "moves", "first_detour")) == expected


def test_a_saved_game_opens():
    history, names = save.read(V1 / "game.hanoi")
    first, second = history.attempts
    assert (history.position, names["B"], first.cursor, first.length) == ("AB", "middle", 2, 4)
    assert [s.mover for s in first.segments] == [Mover.PLAYER, Mover.PLAYER, Mover.SOLVER]
    assert (first.detours(), first.segments[1].timing) == ([1], Timing(4.0, 2.5))
    assert (first.refusals[0].code, second.fault.number) == ("larger_on_smaller", 3)


def test_a_saved_game_of_64_discs_opens():
    history = save.read(V1 / "64-discs.hanoi").history
    assert history.attempt.cursor == 10**18
    assert history.attempt.position_at(2**59 - 1) == "A" * 5 + "B" * 59


@pytest.mark.parametrize(("name", "moves"), [("river.hanoi", 11), ("tiles.hanoi", 6)])
def test_saved_games_of_the_other_puzzles_open(name, moves):
    history = save.read(V1 / name).history
    assert history.attempt.cursor == moves
    assert history.position in history.problem.goals


def test_puzzle_ids_name_the_same_problems():
    for code, options in json.loads((V1 / "puzzle-ids.json").read_text()).items():
        assert puzzle_id.decode(code).options() == options
