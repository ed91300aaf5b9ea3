import json

import pytest

from tests.command import hanoi


@pytest.mark.parametrize("index", [2**63, f"{2**63:,}", f"{2**63:_}"])
def test_the_middle_of_64_discs(index):
    assert hanoi("at", index, "-n", 64).stdout == "C" + "B" * 63 + "\n"


def test_json_has_the_move_that_led_there():
    assert json.loads(hanoi("at", 0, "--json").stdout) == {
        "index": 0,
        "position": "AAA",
        "move": None,
    }
    assert json.loads(hanoi("at", "--json", 4).stdout) == {
        "index": 4,
        "position": "CBB",
        "move": {"disc": 3, "from": "A", "to": "C"},
    }


def test_another_kind_of_puzzle():
    assert hanoi("at", 11, "--puzzle", "river").stdout == "0,0,R\n"


@pytest.mark.parametrize(
    "index", ["8", "-1", "1.5", "1,5", "x", "", "²", "1\n2", pytest.param("9" * 5000, id="huge")]
)
def test_a_bad_index_gets_one_short_line(index):
    result = hanoi("at", index)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert "INDEX" in result.stderr
    assert len(result.stderr) < 150


def test_a_misspelt_option_is_named():
    result = hanoi("at", 1, "--disks", 4)
    assert result.exit_code == 2
    assert "--disks" in result.stderr
