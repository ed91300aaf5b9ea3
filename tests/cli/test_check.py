import csv
import io
import json
from pathlib import Path
from select import select
from subprocess import PIPE, Popen

import pytest

from tests.command import HANOI, hanoi
from tests.puzzles.hanoi.reading.logs import text, tower

SAMPLES = Path(__file__).parent.parent / "logs" / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
STATUS = {"optimal": 0, "solved": 0, "unfinished": 1, "illegal": 1, "unreadable": 2}
THREE = text(tower(3))


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def rows(result):
    return list(csv.DictReader(io.StringIO(result.stdout)))


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["file"])
def test_the_samples(case):
    result = hanoi("check", SAMPLES / case["file"], *case["args"], "--json")
    (report,) = objects(result)
    expected = {name: value for name, value in case.items() if name not in ("file", "args")}
    assert {name: report[name] for name in expected} == expected
    assert result.exit_code == STATUS[case["verdict"]]


def test_one_log_gets_its_fault_in_words():
    result = hanoi("check", "-", stdin=THREE.replace("2 from A to B", "2 from A to C"))
    assert result.stdout.startswith("-: illegal. Disc 2 cannot go on the smaller disc 1.\n")
    assert "move 2, on line 2" in result.stdout


def test_a_folder_gets_a_row_for_each_file(tmp_path):
    (tmp_path / "late").mkdir()
    (tmp_path / "=sum.txt").write_text(THREE)
    (tmp_path / "late" / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(99))
    (tmp_path / ".hidden").write_text("nothing")
    table = hanoi("check", tmp_path)
    assert [line.split()[1] for line in table.stdout.splitlines()] == [
        "Verdict",
        "optimal",
        "unreadable",
    ]
    assert table.exit_code == 2
    assert [row["error"] for row in rows(hanoi("check", tmp_path, "--csv"))] == ["", "binary"]


def test_a_file_name_stays_text_in_a_spreadsheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("=1+1").write_text(THREE)
    assert rows(hanoi("check", "=1+1", "--csv"))[0]["file"] == "'=1+1"


def test_a_missing_file_does_not_stop_the_others(tmp_path):
    result = hanoi("check", tmp_path / "none", SAMPLES / "judge.txt", "--json")
    assert [report["error"] for report in objects(result)] == ["cannot_read", None]


def test_a_bad_option_gets_one_line():
    result = hanoi("check", "-", "--rules", "none", stdin=THREE)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)


def test_a_batch_infers_nothing_keeps_columns_and_survives_bad_rows():
    given = [
        {"id": 1, "answer": THREE, "discs": 3, "error": "timeout"},
        {"id": 2, "answer": THREE, "discs": 8},
        {"id": 3, "answer": text(tower(3, 0, 1)), "discs": 3},
        {"id": 4, "answer": text(tower(3, 1, 0)), "discs": 3},
        {"id": 5, "answer": [[1, 1, 0]], "discs": "1", "start": [[], [1], []], "goal": "A"},
        {"id": 6, "answer": THREE},
        {"id": 7, "answer": None, "discs": 3},
        {"id": 8, "answer": THREE, "discs": 3, "rules": "none"},
    ]
    result = hanoi("check", "--batch", "-", stdin="\n".join([*map(json.dumps, given), "{oops"]))
    graded = objects(result)
    assert [(row.get("id"), row["verdict"], row["error"]) for row in graded] == [
        (1, "optimal", None),
        (2, "unfinished", None),
        (3, "unfinished", None),
        (4, "illegal", "empty_peg"),
        (5, "optimal", None),
        (6, "unreadable", "bad_row"),
        (7, "unreadable", "no_moves"),
        (8, "unreadable", "bad_row"),
        (None, "unreadable", "bad_row"),
    ]
    assert graded[0]["input_error"] == "timeout"
    assert result.exit_code == 0
    accuracy = {line.split()[0]: line.split()[-1] for line in result.stderr.splitlines()}
    assert (accuracy["1"], accuracy["3"], accuracy["8"]) == ("100.0%", "25.0%", "0.0%")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_batch_from_a_spreadsheet_comes_back_as_csv(tmp_path, encoding):
    path = tmp_path / "run.csv"
    path.write_text(f'Run 1;;\n;;\nModel;Discs;Answer\né;3;"{THREE}"\n;;\nx;3;A->C\n', encoding)
    graded = rows(hanoi("check", "--batch", path))
    assert [(row["Model"], row["verdict"]) for row in graded] == [
        ("é", "optimal"),
        ("x", "unfinished"),
    ]
    assert objects(hanoi("check", "--batch", path, "--json"))[0]["Answer"] == THREE


@pytest.mark.parametrize(
    ("content", "cause"), [("model,discs\nx,3\n", "answer"), ('[\n{"answer": ""}\n]', "array")]
)
def test_a_file_that_is_no_batch_is_refused(content, cause):
    result = hanoi("check", "--batch", "-", stdin=content)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_batch_answers_each_row_before_the_next_arrives():
    with Popen([HANOI, "check", "--batch", "-"], stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
        process.stdin.write(b'{"answer": "A->C", "discs": 1}\n')
        process.stdin.flush()
        assert select([process.stdout], [], [], 30)[0]
        assert json.loads(process.stdout.readline())["verdict"] == "optimal"
        process.communicate()


def test_uneven_rows_keep_one_header_and_a_gap_is_no_number():
    rows = (
        '{"answer": "A->C", "discs": 1}\n{"answer": "A->B", "discs": 1, "goal": "B", "pegs": NaN}\n'
    )
    first, second = csv.DictReader(
        hanoi("check", "--batch", "--csv", "-", stdin=rows).stdout.splitlines()
    )
    assert (first["verdict"], first["other"]) == ("optimal", "")
    assert (second["verdict"], json.loads(second["other"])) == ("optimal", {"goal": "B"})
