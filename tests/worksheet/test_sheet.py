from fractions import Fraction

import pytest

from bda_tutor.errors import CrosscheckError
from bda_tutor.worksheet import Worksheet


@pytest.fixture
def sheet():
    sheet = Worksheet(["y"])
    with sheet.step("any"):
        yield sheet


def printed(sheet):
    chain = sheet.steps[-1].items[-1]
    return " ".join([chain.first, *(part for link in chain.links for part in link)])


def test_define_prints_formula_substitution_and_value(sheet):
    sheet.define("y", "a - b + b^2", a=Fraction(1, 3), b=-2)
    assert printed(sheet) == r"y = a - b + b^{2} = \frac{1}{3} - (-2) + (-2)^{2} = \frac{19}{3} \approx 6.333"


def test_a_long_input_is_substituted_rounded_and_says_so(sheet):
    sheet.define("y", "2 * a", a=Fraction(1234567, 7654321))
    assert printed(sheet) == r"y = 2 \cdot a \approx 2 \cdot 0.161290 \approx 0.3226"


def test_a_long_total_has_an_ellipsis(sheet):
    sheet.total("y", [Fraction(n) for n in range(1, 101)])
    assert printed(sheet) == r"y = 1 + 2 + 3 + \dots + 100 = 5050"


def test_a_later_value_is_reworked_from_an_earlier_one(sheet):
    sheet.given("a", 3)
    sheet.define("b", "a + 1")
    assert sheet.define("y", "2 * b").reworked({"a": Fraction(10)}) == 22


def test_a_false_step_is_never_printed(sheet):
    with pytest.raises(CrosscheckError):
        sheet.chain("integral(x, x, 0, 1)", "1/3")
    with pytest.raises(CrosscheckError):
        sheet.equation("2 * m", "7", {"m": sheet.given("m", 3)})
