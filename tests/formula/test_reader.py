from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bda_tutor.formula.compare import equal
from bda_tutor.formula.exact import exact
from bda_tutor.formula.latex import latex, localise
from bda_tutor.formula.numeric import Numeric
from bda_tutor.formula.reader import read
from bda_tutor.formula.scanner import Conventions
from bda_tutor.formula.tree import FormulaError, Number, Symbol, call, integer

CALCULUS = Conventions(calculus=True, document=True)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0,3+0{,}2", "1/2"), ("1 234,5", "2469/2"), ("3 1/2", "7/2"), (r"3\frac12", "7/2"), ("2½", "5/2"),
        (r"3\frac{5}{2}", "15/2"), ("2^3^2", "512"), ("-2^2", "-4"), ("2⁻¹", "1/2"), ("12,5 %", "1/8"),
        ("1e-3", "1/1000"),
        ("0,1(6)", "1/6"), ("C(5,2)", "10"), ("С_5^2", "10"), ("A_5^2", "20"), ("max(1,2)", "2"),
        ("max(0,5; 0,25)", "1/2"),
        ("max(0,5, 0,25)", "1/2"), ("log(8,2)", "3"), (r"\log_2 128", "7"), ("log2(8)", "3"), ("lg 1000", "3"),
        ("|2-|3-7||", "2"), ("19:24", "19/24"), ("∛(-8)", "-2"), (r"{5 \choose 2}", "10"), ("3!·2!", "12"),
    ],
)  # fmt: skip
def test_numbers_as_people_write_them(text, value):
    assert exact(read(text)) == Fraction(value)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [("1/3M", "M/3"), (r"\ln xy", "ln(x*y)"), ("xe^-x", "x*exp(-x)"), ("sin a cos b", "sin(a)*cos(b)"),
     ("tg^2 x", "tan(x)^2"), ("2е^х", "2*exp(x)"), ("n 2^n", "n*2^n"), ("ln(0,5)x", "-x*ln(2)")],
)  # fmt: skip
def test_products_with_no_sign(text, meaning):
    assert equal(read(text), read(meaning))


@pytest.mark.parametrize(
    ("text", "code", "position"),
    [("", "empty", 0), ("1+", "unfinished", 2), ("(1", "unclosed_bracket", 2), ("2 3", "unexpected_sign", 2),
     ("1 or 2", "words", 2), (r"\input{x}", "unknown_command", 0), (r"\int_0^1 x dx", "left_to_do", 0),
     ("1e99999", "too_large", 0), ("1" * 2001, "too_long", None), ("(" * 52 + "1" + ")" * 52, "too_deep", 51)],
)  # fmt: skip
def test_a_refusal_names_its_place(text, code, position):
    with pytest.raises(FormulaError) as refusal:
        read(text)
    assert (refusal.value.code, refusal.value.position) == (code, position)


def test_fifty_brackets_are_within_the_limit():
    assert exact(read("(" * 50 + "1" + ")" * 50)) == 1


def test_a_formula_remembers_how_it_was_written():
    assert latex(read("0,50 + 6/8")) == r"0.50 + \frac{6}{8}"


@pytest.mark.parametrize(
    ("text", "value"),
    [(r"\int_0^1 \frac{dx}{1+x} + 1", 1.693147), (r"\int_0^1 dx \int_0^x xy\,dy", 0.125),
     (r"\sum_{k=1}^\infty 1/k^2", 1.644934),
     (r"1 + \left. x^2 + x \right|_1^2", 5), (r"\left[-xe^{-x}\right]_0^\infty", 0), (r"\sum_{i=1}^4 i + 1", 11)],
)  # fmt: skip
def test_calculus(text, value):
    assert float(Numeric().value(read(text, CALCULUS), {})) == pytest.approx(value, abs=1e-6)


leaves = st.one_of(
    st.integers(-9, 12).map(integer),
    st.sampled_from(["x", "y", "alpha", "pi", "e"]).map(Symbol),
    st.sampled_from(["0.5", "1.25", "2e-1"]).map(lambda text: Number(Fraction(text), text)),
)


def _grown(inner):
    unary = st.builds(call, st.sampled_from(["neg", "sqrt", "exp", "log", "sin", "abs", "atan", "percent"]), inner)
    binary = st.builds(call, st.sampled_from(["add", "mul", "juxt", "div", "pow", "max"]), inner, inner)
    return unary | binary


@settings(max_examples=400)
@given(st.recursive(leaves, _grown, max_leaves=7), st.sampled_from(["ru", "en"]))
def test_printing_and_reading_again_keeps_the_value(formula, lang):
    point = {"x": Fraction(7, 10), "y": Fraction(13, 9), "alpha": Fraction(2, 7)}
    again = read(localise(latex(formula), lang))
    try:
        value = Numeric().value(formula, point)
    except FormulaError:
        return
    numeric = Numeric()
    assert abs(numeric.real(numeric.value(again, point)) - numeric.real(value)) <= 1e-40 * (
        1 + abs(numeric.real(value))
    )


@pytest.mark.parametrize("text", ["9^9^9^9", "100000000!", "e^e^e^e^9", "sin(10^4000)", "C(10^50, 10^49)", "((9!)!)!"])
def test_what_is_too_large_is_refused_before_it_is_computed(text):
    with pytest.raises(FormulaError, match="too large"):
        Numeric().value(read(text), {})
