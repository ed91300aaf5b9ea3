"""Very large numbers and very long times, in a few characters."""

from decimal import Context, Decimal
from fractions import Fraction

from hanoi_gui.core.language import number, tr

_DAY = 86_400
_YEAR = Fraction("365.24") * _DAY
_CENTURY = 100 * _YEAR
_SYMBOLS = (
    (3600, "h"),
    (60, "min"),
    (1, "s"),
    (Fraction(1, 10**3), "ms"),
    (Fraction(1, 10**6), "µs"),
    (Fraction(1, 10**9), "ns"),
)
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def power_of_ten(exponent: int) -> str:
    return "10" + str(exponent).translate(_RAISED)


def compact(value: int) -> str:
    """Every digit below a thousand million, and three digits beyond."""
    return number(value) if value < 10**9 else three_digits(Fraction(value))


def duration(seconds: Fraction) -> str:
    """A time in the largest unit that fits it."""
    if not seconds:
        return "0 s"
    if 10**9 <= seconds / _CENTURY < 10**12:
        return tr("{value} billion centuries", value=three_digits(seconds / _CENTURY / 10**9))
    if seconds >= 10 * _CENTURY:
        return tr("{value} centuries", value=three_digits(seconds / _CENTURY))
    if seconds >= 2 * _YEAR:
        return tr("{value} years", value=three_digits(seconds / _YEAR))
    if seconds >= 2 * _DAY:
        return tr("{value} days", value=three_digits(seconds / _DAY))
    unit, symbol = next((pair for pair in _SYMBOLS if seconds >= pair[0]), _SYMBOLS[-1])
    return f"{three_digits(seconds / unit)} {symbol}"


def landmarks() -> list[tuple[Fraction, str]]:
    """Round times, in seconds and in words, for the scale of a plot."""
    short = [(time, duration(time)) for time in map(Fraction, ("1e-6", "1e-3", "1", "3600"))]
    return short + [
        (10**power * _YEAR, tr("{value} years", value=power_of_ten(power) if power > 1 else 10))
        for power in (1, 5, 10, 15, 20)
    ]


def three_digits(value: Fraction) -> str:
    rounded = Context(prec=3).divide(Decimal(value.numerator), Decimal(value.denominator))
    exponent = rounded.adjusted()
    if -3 <= exponent < 9:
        return number(int(rounded) if rounded == int(rounded) else rounded)
    return f"{number(rounded.scaleb(-exponent))}×{power_of_ten(exponent)}"
