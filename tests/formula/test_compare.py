from fractions import Fraction

import pytest

from bda_tutor.formula.compare import equal
from bda_tutor.formula.reader import read


@pytest.mark.parametrize(
    ("a", "b"),
    [("sin(pi)", "0"), ("sqrt(3+2sqrt(2))", "1+sqrt(2)"), ("1-(1-exp(-x^2))", "exp(-x^2)"), ("ln(x^2)", "2ln|x|"),
     ("C(n,2)", "n(n-1)/2"), ("(-1)^(2n)", "1"), ("sqrt(x-100)^2", "x-100")],
)  # fmt: skip
def test_equal(a, b):
    assert equal(read(a), read(b)) is True


@pytest.mark.parametrize(
    ("a", "b"),
    [("exp(-200)", "0"), ("1/3 + 10^-90", "1/3"), ("|x|", "x"), ("|x+50|", "x+50"), ("max(x,y)", "x"),
     ("pi", "355/113"),
     ("sqrt(x^2)", "x"), ("x + 10^-20", "x")],
)  # fmt: skip
def test_different(a, b):
    assert equal(read(a), read(b)) is False


def test_a_domain_limits_the_comparison():
    assert equal(read("|x-1|"), read("1-x"), {"x": (Fraction(0), Fraction(1))}) is True


def test_formulas_that_are_nowhere_both_real_are_not_decided():
    assert equal(read("sqrt(x)"), read("sqrt(-x-1)")) is None
