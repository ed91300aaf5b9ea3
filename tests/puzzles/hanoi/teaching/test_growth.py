from fractions import Fraction

import pytest

from hanoi_gui.core.errors import InputError
from hanoi_gui.core.numbers import compact
from hanoi_gui.puzzles.hanoi.teaching.durations import duration
from hanoi_gui.puzzles.hanoi.teaching.growth import read_rate, table


def test_the_table_has_the_published_values():
    rows = table()
    assert [row.moves[3] for row in rows] == [2**discs - 1 for discs in range(1, 101)]
    assert [row.moves[4] for row in rows[:10]] == [1, 3, 5, 9, 13, 17, 25, 33, 41, 49]
    assert [rows[discs - 1].moves[5] for discs in (10, 20, 30)] == [31, 111, 271]


def test_fibonacci_calls_are_those_of_the_real_recursion():
    def calls(n):
        return 1 if n < 2 else 1 + calls(n - 1) + calls(n - 2)

    assert [row.fibonacci_calls for row in table(15)] == [calls(n) for n in range(1, 16)]


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        ("7e-9", "7 ns"),
        ("0.0155", "15.5 ms"),
        (31, "31 s"),
        (90, "1.5 min"),
        (86_400, "24 h"),
        (2**20 - 1, "12.1 days"),
        (2**32 - 1, "136 years"),
        (2**50 - 1, "357,000 centuries"),
        (2**64 - 1, "5.85 billion centuries"),
        (2**100 - 1, "4.02×10²⁰ centuries"),
    ],
)
def test_a_time_is_given_in_a_fitting_unit(seconds, words):
    assert duration(Fraction(seconds)) == words


def test_a_large_count_is_cut_to_three_digits():
    assert (compact(999_999_999), compact(2**64 - 1)) == ("999,999,999", "1.84×10¹⁹")


@pytest.mark.parametrize("text", ["1000", " 1,000 ", "1 000", "1e3", "1E+3", "10^3", "1000.0"])
def test_a_rate_is_read_however_it_is_typed(text):
    assert read_rate(text) == 1000


@pytest.mark.parametrize("text", ["", "0", "-1", "fast", "nan", "inf", "1e99", "1e9999999", "1/0"])
def test_a_bad_rate_is_refused(text):
    with pytest.raises(InputError, match="moves a second"):
        read_rate(text)
