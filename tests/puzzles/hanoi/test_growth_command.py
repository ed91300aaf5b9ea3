import json

import pytest

from tests.command import hanoi


def test_the_table_has_a_line_for_each_of_100_disc_counts():
    text = hanoi("growth").stdout
    rows = {line.split()[0]: line for line in text.splitlines()[1:101]}
    assert list(rows) == [str(discs) for discs in range(1, 101)]
    assert "18,446,744,073,709,551,615  5.85 billion centuries" in rows["64"]
    assert "5 pegs*" in text and "* Presumed optimal" in text


def test_json_has_exact_counts_and_times_at_the_rate():
    data = json.loads(hanoi("growth", "--json", "--rate", "1e3", "-n", 64).stdout)
    assert (data["rate"], len(data["rows"])) == (1000, 64)
    assert data["rows"][63]["pegs"]["3"]["moves"] == 2**64 - 1
    assert data["rows"][9]["pegs"] == {
        "3": {"moves": 1023, "seconds": 1.023, "proven": True},
        "4": {"moves": 49, "seconds": 0.049, "proven": True},
        "5": {"moves": 31, "seconds": 0.031, "proven": False},
    }


@pytest.mark.parametrize("arguments", [("--rate", "0"), ("--rate", "nan"), ("-n", 101)])
def test_bad_input_gets_one_line(arguments):
    result = hanoi("growth", *arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
