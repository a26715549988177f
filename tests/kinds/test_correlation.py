import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

import bda_tutor
from bda_tutor.errors import InputError

ALL = ["covariance", "unbiased_covariance", "pearson", "spearman"]


def solve(x, y):
    return bda_tutor.solve({"kind": "correlation", "data": {"table": {"x": x, "y": y}}, "ask": ALL})


def texts(solution):
    return [answer.text for answer in solution.answers.values()]


def test_the_forecasts_of_the_notes():
    table = bda_tutor.solve("correlation-forecast-ranks").as_json()["data"]["table"]
    second = [2.664, 2.436, 2.399, 2.447, 2.847, 2.411, 2.516, 2.870, 2.586, 2.414]
    first = texts(solve(table["f1"], table["fact"]))
    assert first[2:] == ["4583*sqrt(202138891409)/2221306499", "73*sqrt(6765)/6765"]
    assert texts(solve(second, table["fact"]))[2:] == ["105845*sqrt(13384253337)/13384253337", "139/165"]


def test_a_constant_column_has_no_correlation():
    solution = solve([0.1, 0.1, 0.1], [1, 2, 4])
    assert texts(solution) == ["0", "0", "undefined", "undefined"]
    assert "is constant" in solution.render("md", "en")


def test_large_means_and_scales_do_not_upset_the_crosscheck():
    assert texts(solve([f"1000000000000.00{n}" for n in (1, 2, 3)], [3, 2, 1]))[2:] == ["-1", "-1"]
    assert texts(solve([-7e9, 0, 7e9], [3e9, 1e9, 3e9])) == ["0"] * 4


@given(st.lists(st.tuples(st.integers(-9, 9), st.integers(-99, 99)), min_size=2, max_size=20))
def test_answers_agree_with_scipy(rows):
    x, y = [a for a, _ in rows], [b / 10 for _, b in rows]
    assume(len(set(x)) > 1 and len(set(y)) > 1)
    expected = [np.cov(x, y, ddof=0)[0, 1], np.cov(x, y)[0, 1], stats.pearsonr(x, y)[0], stats.spearmanr(x, y)[0]]
    assert [answer.value for answer in solve(x, y).answers.values()] == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    ("problem", "name", "typed", "words"),
    [
        ("correlation-price-demand", "covariance", "-10.8", "unbiased"),
        ("correlation-price-demand", "pearson", "-27/301", "root is missing"),
        ("correlation-outlier", "spearman", "0.79", "values themselves"),
        ("correlation-forecast-ranks", "spearman", "293/330", "no values are equal"),
    ],
)
def test_named_mistakes(problem, name, typed, words):
    result = bda_tutor.solve(problem).check({name: typed}, "en")[name]
    assert result.verdict == "mistake"
    assert words in result.message


def test_pearson_follows_from_the_students_own_covariance():
    results = bda_tutor.solve("correlation-price-demand").check({"covariance": "-5", "pearson": "-0.499"})
    assert results["pearson"].verdict == "follow-through"


@pytest.mark.parametrize(
    ("x", "y", "fields", "cause"),
    [
        ([1], [2], {}, "single observation"),
        ([1, 2], [2, "a"], {}, "not a number"),
        ([1, 2], [2, 3], {"y": "X"}, "same column"),
        ([1, 2], [2, 3], {"y": "z"}, "no column 'z'"),
    ],
)
def test_bad_input(x, y, fields, cause):
    with pytest.raises(InputError, match=cause):
        bda_tutor.solve({"kind": "correlation", "data": {"table": {"x": x, "y": y}, **fields}})
