from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binom

import bda_tutor
from bda_tutor.errors import InputError


def solve(**data):
    return bda_tutor.solve({"kind": "ensemble", "data": data})


def verdict(solution, typed):
    return solution.check({"majority_error": typed})["majority_error"].verdict


@pytest.mark.parametrize(("p", "error"), [("0.1", "7/250"), ("0,2", "13/125"), ("0.3", "27/125"), ("1/3", "7/27")])
def test_three_voters(p, error):
    assert solve(voters=3, error=p).answers["majority_error"].text == error


def test_the_formula_is_right_in_any_form():
    solution = bda_tutor.solve("ensemble-three-voters")
    typed = ["p^3 + 3p^2(1-p)", "3p^2 - 2p^3", "3p^2(1-p)", "p^3", "p^2/2"]
    assert [verdict(solution, text) for text in typed] == ["correct", "correct", "mistake", "mistake", "wrong"]
    assert solution.answers["error_at"].text == "13/125"


def test_five_voters_in_another_letter():
    assert verdict(solve(voters=5, error="q"), "10q^3 - 15q^4 + 6q^5") == "correct"


@pytest.mark.parametrize(
    ("tie", "formula", "rule"),
    [("coin", "p", "fair coin"), ("wrong", "1 - (1-p)^2", "as an error"), ("right", "p^2", "as a right answer")],
)
def test_the_rule_for_a_tie_is_stated_and_followed(tie, formula, rule):
    solution = solve(voters=2, error="p", tie=tie)
    assert verdict(solution, formula) == "correct"
    assert rule in solution.render("md", "en")


@pytest.mark.parametrize(("correlation", "variance"), [(None, "2"), ("0.5", "5"), (1, "8"), ("-1/3", "0")])
def test_the_variance_of_an_average(correlation, variance):
    assert solve(members=4, variance=8, correlation=correlation).answers["average_variance"].text == variance


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"tie": "coin"}, "'voters' is missing"),
        ({"voters": 3}, "'error' is missing"),
        ({"members": 3}, "'variance' is missing"),
        ({"voters": 0, "error": 0.1}, "from 1 to 201"),
        ({"voters": 17, "error": "p"}, "from 1 to 15"),
        ({"voters": 3, "error": 1.2}, "from 0 to 1"),
        ({"voters": 3, "error": "e"}, "free letter"),
        ({"voters": 3, "error": "p", "at": 2}, "from 0 to 1"),
        ({"voters": 3, "error": 0.1, "at": 0.2}, "is a letter"),
        ({"members": 3, "variance": -1}, "negative"),
        ({"members": 3, "variance": 1, "correlation": -0.6}, "from -1/2 to 1"),
    ],
)
def test_bad_input(data, cause):
    with pytest.raises(InputError, match=cause):
        solve(**data)


@given(st.integers(1, 201), st.integers(0, 100))
def test_a_vote_agrees_with_scipy(n, percent):
    p = percent / 100
    expected = binom.sf(n // 2, n, p) + binom.pmf(n / 2, n, p) / 2
    assert solve(voters=n, error=p).answers["majority_error"].value == pytest.approx(expected, rel=1e-9, abs=1e-300)


@given(st.integers(1, 30), st.integers(0, 50), st.fractions(0, 1, max_denominator=20))
def test_an_average_agrees_with_its_covariance_matrix(n, variance, rho: Fraction):
    covariances = variance * np.where(np.eye(n), 1, float(rho))
    answer = solve(members=n, variance=variance, correlation=rho).answers["average_variance"]
    assert answer.value == pytest.approx(covariances.sum() / n**2)
