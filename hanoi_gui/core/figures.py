"""Very large numbers in a few characters."""

from decimal import Context, Decimal

from hanoi_gui.core.language import number

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def power_of_ten(exponent: int) -> str:
    return "10" + str(exponent).translate(_RAISED)


def compact(value: int, longest: int = 9) -> str:
    """The number in full if it has at most `longest` digits, or else as in 1.84×10¹⁹."""
    return number(value) if value < 10**longest else three_digits(value)


def three_digits(numerator: int, denominator: int = 1) -> str:
    rounded = Context(prec=3).divide(Decimal(numerator), Decimal(denominator))
    exponent = rounded.adjusted()
    if -3 <= exponent < 9:
        return number(int(rounded) if rounded == int(rounded) else rounded)
    return f"{number(rounded.scaleb(-exponent))}×{power_of_ten(exponent)}"
