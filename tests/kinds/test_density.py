import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from bda_tutor import InputError, solve, verify
from bda_tutor.formula import calculus


def density(*pieces, ask=None, **data):
    pieces = [dict(zip(("f", "from", "to"), piece, strict=True)) for piece in pieces]
    return solve({"kind": "density", "data": {"pieces": pieces, **data}, "ask": ask or []})


def test_the_notes_problem_under_both_readings():
    e = sympy.E
    assert [answer.exact for answer in solve("density-laplace").answers.values()] == [0, 2]
    mean, variance = (answer.exact for answer in solve("density-unit-interval").answers.values())
    assert (mean, sympy.simplify(variance - (e**2 - 3 * e + 1) / (e - 1) ** 2)) == ((e - 2) / (e - 1), 0)
    assert all(wrong in solve("density-laplace").render("md", "en") for wrong in ("0.632", "0.472", "0.109"))
    assert "0.632" not in solve("density-laplace", variant=1).render("md", "en")


@pytest.mark.parametrize(
    ("piece", "expected"),
    [
        (("c e^{-(x-1000000)^2/0.0002}", "-inf", "inf"), ["50*sqrt(2)/sqrt(pi)", "1000000", "1/10000"]),
        (("c/x^{2.1}", 1, "inf"), ["11/10", "11", "inf"]),
        (("c/(1+x^2)", "-inf", "inf"), ["1/pi", "undefined", "undefined"]),
        (("c/x^2", "-inf", -1), ["1", "-inf", "undefined"]),
        (("c/sqrt(4-x^2)", -2, 2), ["1/pi", "0", "2"]),
        (("c sqrt(x) e^{-x}", 0, "inf"), ["2/sqrt(pi)", "3/2", "3/2"]),
        (("c max(0, 1-|x|)", "-inf", "inf"), ["1", "0", "1/6"]),
        (("c|x^2-1|", 0, 2), ["1/2", "5/4", "7/16"]),
        (("c x^2 + x", 0, 1), ["3/2", "17/24", "139/2880"]),
        (("c 2^{-x}", 0, "inf"), ["log(2)", "1/log(2)", "log(2)**(-2)"]),
        (("-c ln x", 0, 1), ["1", "1/4", "7/144"]),
        (("c/x e^{-ln(x)^2/2}", 0, "inf"), ["sqrt(2)/(2*sqrt(pi))", "exp(1/2)", "-exp(1) + exp(2)"]),
        (("c (e^{-x^2/2} + e^{-(x-20)^2/2})", "-inf", "inf"), ["sqrt(2)/(4*sqrt(pi))", "10", "101"]),
        (("c cos(x)^2", "-pi/2", "pi/2"), ["2/pi", "0", "-1/2 + pi**2/12"]),
    ],
)
def test_constant_mean_and_variance(piece, expected):
    solution = density(piece)
    assert [answer.text for answer in solution.answers.values()] == expected
    assert list(verify.solution_faults(solution)) == []


@settings(max_examples=8)
@given(st.integers(1, 4), st.integers(1, 5), st.integers(-5, 5))
def test_gamma_laws_agree_with_scipy(shape, scale, start):
    piece = (f"c (x-({start}))^{shape - 1} e^(-(x-({start}))/{scale})", start, "inf")
    found = density(piece, intervals=[{"to": start + 2}], ask=["mean", "std", "probability"])
    law = stats.gamma(shape, start, scale)
    assert [answer.value for answer in found.answers.values()] == pytest.approx(
        [law.mean(), law.std(), law.cdf(start + 2)]
    )


def test_distribution_function_across_a_kink_and_quantiles():
    found = density(("e^{-|x|}/2", "-inf", "inf"), quantiles=[0.9, 0.25], ask=["cdf", "quantile"])
    assert [found.answers[f"quantile.{n}"].value for n in (1, 2)] == pytest.approx(stats.laplace.ppf([0.9, 0.25]))
    assert found.check({"cdf.1": "1/2 + sign(x)(1 - e^{-|x|})/2"})["cdf.1"].verdict == "correct"
    assert found.check({"cdf.1": "1 - e^{-x}/2"})["cdf.1"].verdict == "wrong"


@pytest.mark.parametrize(
    ("piece", "level", "law", "is_exact"),
    [
        (("2/pi sqrt(1-x^2)", -1, 1), 0.5, stats.semicircular, True),
        (("5(1-x)^4", 0, 1), 0.99, stats.beta(1, 5), True),
        (("x e^{-x}", 0, "inf"), 0.5, stats.gamma(2), False),
        (("10^9 e^{-10^9 x}", 0, "inf"), 0.5, stats.expon(scale=1e-9), True),
    ],
)
def test_quantiles_agree_with_scipy(piece, level, law, is_exact):
    solution = density(piece, quantiles=[level], ask=["quantile"])
    answer = solution.answers["quantile.1"]
    assert (answer.value, answer.exact is not None) == (pytest.approx(law.ppf(level), rel=1e-9, abs=1e-20), is_exact)
    assert list(verify.solution_faults(solution)) == []


def test_a_far_tail_of_a_normal_law():
    found = density(("c e^{-(x-170)^2/72}", "-inf", "inf"), intervals=[{"to": 0}], ask=["probability"])
    assert found.answers["probability.1"].value == pytest.approx(stats.norm.cdf(0, 170, 6), rel=1e-9, abs=0)
    assert found.check({"probability.1": f"{stats.norm.cdf(0, 170, 6):.2e}"})["probability.1"].verdict == "correct"


def test_a_symmetric_law_has_its_mean_without_a_closed_form_for_the_half():
    found = density(("c/(e^x + e^{-x})", "-inf", "inf"), ask=["constant", "mean"])
    assert [answer.text for answer in found.answers.values()] == ["2/pi", "0"]


def test_a_small_variance_is_printed_with_the_digits_that_give_it():
    found = density(("c e^{-(x-1000)^2/0.0002}", "-inf", "inf"), ask=["second_moment", "variance"])
    assert "1000000.0001" in found.render("md", "en").rpartition("Step")[2].partition("Answer")[0]


def test_a_probability_that_no_draw_changes_does_not_stop_variants():
    data = {"pieces": [{"f": "x + c", "from": 0, "to": 1}], "intervals": [{"from": 1}, {"to": 1}]}
    answers = solve({"kind": "density", "data": data, "ask": ["probability"]}, variant=3).answers
    assert [answer.exact for answer in answers.values()] == [0, 1]


def test_any_point_of_a_gap_is_its_quantile():
    found = density((0.5, 0, 1), (0.5, 3, 4), quantiles=[0.5], ask=["quantile"])
    assert [found.check({"quantile.1": x})["quantile.1"].verdict for x in ("1", "2", "3.5")] == [
        "correct",
        "correct",
        "wrong",
    ]


@pytest.mark.parametrize(
    ("piece", "message"),
    [
        (("e^{-|x|}/2", 0, 1), r"integrates to .* = 0\.3161, not 1\. Either rescale it.*or change its interval"),
        (("x", -1, 2), r"negative at x = -1 \(its integral is 3/2"),
        (("c/x", 1, "inf"), "no constant makes this a density"),
        (("c sqrt(x)", -1, 1), "has no value"),
        (("a x + b", 0, 1), "several unknown letters"),
        (("e^{-c x}", 0, "inf"), "non-linearly"),
        (("c e^{sin x}", 0, 1), "no closed form"),
        (("c |sin x|", 0, "3pi"), "no closed form"),
    ],
)
def test_refusals(piece, message):
    with pytest.raises(InputError, match=message):
        density(piece)


def test_an_integral_that_would_run_on_is_cut_off(monkeypatch):
    monkeypatch.setattr(calculus, "DEADLINE", 1)
    with pytest.raises(InputError, match="no closed form"):
        density(("c x^2/(1+x+x^5)", 0, "inf"))
