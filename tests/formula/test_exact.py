from fractions import Fraction

import pytest
import sympy

from bda_tutor.formula.exact import exact, total
from bda_tutor.formula.forms import ascii_text, form
from bda_tutor.formula.latex import latex
from bda_tutor.formula.reader import read
from bda_tutor.formula.rounding import lone_decimal, round_half_up, significant


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("1-5/(2e)", r"1 - \frac{5}{2 e}"),
        ("log(9, 2)/2", r"\log_{2} 3"),
        ("sqrt(8)", r"2 \sqrt{2}"),
        ("x e^(-x)/2", r"\frac{x}{2} e^{-x}"),
    ],
)
def test_values_print_as_in_a_textbook(text, printed):
    value = exact(read(text))
    assert latex(form(value)) == printed
    assert (
        sympy.sympify(ascii_text(value), {"x": sympy.Symbol("x", real=True)}) == value == exact(read(ascii_text(value)))
    )


def test_a_sum_too_long_to_be_exact_is_worked_to_fifty_digits():
    terms = [Fraction(1, n) for n in range(1, 3000)]
    value, is_exact = total(terms)
    assert not is_exact
    assert abs(value - sum(terms)) < Fraction(1, 10**50)
    assert total(terms[:100]) == (sum(terms[:100]), True)


def test_halves_round_away_from_zero():
    assert [round_half_up(Fraction(n, 8), Fraction(1, 100)) for n in (1, -1)] == [Fraction("0.13"), Fraction("-0.13")]
    assert latex(significant(Fraction(123456, 10), 4)) == "12345.6"


@pytest.mark.parametrize(("text", "digits"), [("0,0790", 3), ("79 %", 2), ("7,15·10^-8", 3), ("-1.0e3", 2)])
def test_significant_digits(text, digits):
    assert lone_decimal(read(text)).digits == digits
