import pytest

from bda_tutor.formula.floats import Floats
from bda_tutor.formula.tree import FormulaError
from bda_tutor.worksheet.sheet import parsed


def value(text):
    return float(Floats().value(parsed(text, frozenset()), {}))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("integral(exp(-(x-170)^2/50)/sqrt(50 pi), x, -inf, inf)", 1),
        ("integral(exp(-(x-10^6)^2*10^4)*100/sqrt(pi), x, -inf, inf)", 1),
        ("integral(x^(-1.1), x, 1, inf)", 10),
        ("integral(1/sqrt(4-x^2)/pi, x, -2, 2)", 1),
        ("integral(max(0, 1-|x-3|), x, -inf, inf)", 1),
        ("sum(exp(-3)*3^k/k!, k, 0, inf)", 1),
        ("sum(1/(k*(k+1)), k, 1, inf)", 1),
    ],
)
def test_peaks_tails_and_singularities(text, expected):
    assert value(text) == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize(
    "text",
    ["integral(x/(1+x^2), x, -inf, inf)", "integral(1/x, x, -1, 1)", "integral(sin(x), x, 0, inf)",
     "sum(2^n, n, 0, inf)",
     "sum(1/n, n, 1, inf)", "sum((-1)^n, n, 0, inf)", "integral(sqrt(x), x, -1, 1)"],
)  # fmt: skip
def test_what_does_not_converge_gets_no_number(text):
    with pytest.raises(FormulaError, match="not converged"):
        value(text)
