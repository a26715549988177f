from fractions import Fraction

import pytest

from bda_tutor.formula.latex import latex
from bda_tutor.formula.rounding import significant


@pytest.mark.parametrize(
    ("value", "text"),
    [("19/24", "0.7917"), ("-1/8000", "-0.0001250"), ("1/10000001", r"1.000 \cdot 10^{-7}"), ("123456/7", "17636.6")],
)
def test_four_significant_digits(value, text):
    assert latex(significant(Fraction(value), 4)) == text
