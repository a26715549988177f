"""Decimals: rounding half up, and what a written decimal says about its own precision."""

import math
from dataclasses import dataclass
from fractions import Fraction

from bda_tutor.formula.tree import Call, Formula, Number, call, integer


@dataclass(frozen=True)
class Decimal:
    """A lone number as written: its value, the value of its last digit, and how many digits are significant."""

    value: Fraction
    unit: Fraction
    digits: int
    whole: bool  # a plain integer, which in an answer claims to be exact

    def is_rounding_of(self, value: Fraction) -> bool:
        return round_half_up(value, self.unit) == self.value


def lone_decimal(formula: Formula) -> Decimal | None:
    """An integer, decimal, percentage or scientific number, perhaps negative."""
    match formula:
        case Number(value, text) if "(" not in text:
            mantissa, _, exponent = text.partition("e")
            unit = Fraction(10) ** (int(exponent or 0) - len(mantissa.partition(".")[2]))
            return Decimal(value, unit, len(mantissa.replace(".", "").lstrip("0")), text.isdigit())
        case Call("neg", (inner,)) if lone := lone_decimal(inner):
            return Decimal(-lone.value, lone.unit, lone.digits, lone.whole)
        case Call("percent", (inner,)) if lone := lone_decimal(inner):
            return Decimal(lone.value / 100, lone.unit / 100, lone.digits, False)
        case Call("mul" | "juxt", (inner, Call("pow", (Number(text="10"), exponent)))):
            lone, power = lone_decimal(inner), lone_decimal(exponent)
            if lone and power and power.whole and abs(power.value) <= 4000:
                scale = Fraction(10) ** int(power.value)
                return Decimal(lone.value * scale, lone.unit * scale, lone.digits, False)
    return None


def round_half_up(value: Fraction, unit: Fraction) -> Fraction:
    """Halves go away from zero, as at school."""
    size = math.floor(abs(value) / unit + Fraction(1, 2)) * unit
    return size if value >= 0 else -size


def magnitude(value: Fraction) -> int:
    """The power of ten of the first significant digit."""
    if not value:
        return 0
    power = math.floor(math.log10(abs(value.numerator)) - math.log10(value.denominator))
    top, bottom = abs(value.numerator) * 10 ** max(0, -power), value.denominator * 10 ** max(0, power)
    return power + int(top >= 10 * bottom) - int(top < bottom)  # the logarithms may be off by one


def unit_of(value: Fraction, digits: int) -> Fraction:
    """The value of the last of `digits` significant digits."""
    power = magnitude(value) - digits + 1
    return Fraction(10**power) if power >= 0 else Fraction(1, 10**-power)


def places_of(value: Fraction) -> int | None:
    """How many decimals write the value exactly; None if over 30."""
    if 10**30 % value.denominator:
        return None
    return next(places for places in range(31) if 10**places % value.denominator == 0)


def fixed_text(value: Fraction, places: int) -> str:
    scaled = (2 * abs(value.numerator) * 10**places + value.denominator) // (2 * value.denominator)
    digits = str(scaled).rjust(places + 1, "0")
    return ("-" if value < 0 and scaled else "") + (f"{digits[:-places]}.{digits[-places:]}" if places else digits)


def fixed(value: Fraction, places: int) -> Formula:
    text = fixed_text(value, places)
    number = Number(Fraction(abs(int(text.replace(".", ""))), 10**places), text.lstrip("-"))
    return call("neg", number) if text.startswith("-") else number


def significant(value: Fraction, digits: int) -> Formula:
    """The value to `digits` significant digits, always with a decimal, since an integer would claim to be exact."""
    power = magnitude(value)
    if not -6 <= power < 12:
        power = magnitude(round_half_up(value, unit_of(value, digits)))  # 9.9999 may round to 10
    if -6 <= power < 12:
        return fixed(value, max(1, digits - 1 - power))
    mantissa = fixed(value / Fraction(10) ** power, digits - 1)
    return call("mul", mantissa, call("pow", integer(10), integer(power)))


def number_text(value: Fraction) -> str:
    """As in a problem file: a decimal where one is exact, else a fraction."""
    places = places_of(value)
    return str(value) if places is None else fixed_text(value, places)
