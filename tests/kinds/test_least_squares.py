import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import ElasticNet, Ridge

import bda_tutor
from bda_tutor.errors import InputError
from bda_tutor.verify import solution_faults

LINE = {"x": [1, 2, 3, 4, 5], "y": [2, 4, 5, 4, 5]}
DEPENDENT = LINE | {"z": [3, 5, 7, 9, 11]}
JUDGED = ["adjusted_r2", "t", "aic", "bic"]
ALL = ["weight", "intercept", "sse", "r2", *JUDGED]


def solve(table, ask=ALL, **fields):
    return bda_tutor.solve({"kind": "least-squares", "data": {"table": table, "target": "y", **fields}, "ask": ask})


def texts(solution):
    return [answer.text for answer in solution.answers.values()]


def values(solution):
    return [answer.value for answer in solution.answers.values()]


def random_table(seed, features):
    rows = np.random.default_rng(seed).integers(-99, 100, (features + 5, features + 1)) / 10
    return rows[:, :-1], rows[:, -1], {f"x{j}": rows[:, j] for j in range(features)} | {"y": rows[:, -1]}


def test_the_line_through_five_points():
    solution = solve(LINE)
    assert texts(solution)[:6] == ["3/5", "11/5", "12/5", "3/5", "7/15", "3*sqrt(2)/2"]
    assert values(solution)[6:] == pytest.approx([np.log(0.6) + 0.4, np.log(0.6) + np.log(5) / 5])


@given(st.integers(0, 10**6), st.integers(1, 4))
def test_the_fit_agrees_with_statsmodels(seed, features):
    x, y, table = random_table(seed, features)
    fit = sm.OLS(y, sm.add_constant(x)).fit()
    expected = [*fit.params[1:], fit.params[0], fit.ssr, fit.rsquared, fit.rsquared_adj, *fit.tvalues[1:]]
    solution = solve(table, criteria="likelihood")
    assert values(solution) == pytest.approx([*expected, fit.aic, fit.bic])
    assert all(answer.crosscheck is not None for answer in solution.answers.values())


@given(st.integers(0, 10**6), st.integers(1, 4), st.integers(1, 50))
def test_ridge_agrees_with_scikit_learn(seed, features, ridge):
    x, y, table = random_table(seed, features)
    fit = Ridge(ridge).fit(x, y)
    assert values(solve(table, ["weight", "intercept"], ridge=ridge)) == pytest.approx([*fit.coef_, fit.intercept_])


@given(st.lists(st.integers(-9, 9), min_size=4, max_size=4), st.integers(1, 20), st.integers(0, 2))
def test_lasso_agrees_with_scikit_learn(y, lasso, ridge):
    x = {"a": [0, 0, 2, 2], "b": [0, 1, 0, 1], "c": [3, 0, 0, 3]}
    alpha = lasso / 8 + ridge / 4
    fit = ElasticNet(alpha, l1_ratio=lasso / 8 / alpha).fit(np.transpose([*x.values()]), y)
    solution = solve(x | {"y": y}, ["weight", "intercept"], lasso=lasso, ridge=ridge)
    assert values(solution) == pytest.approx([*fit.coef_, fit.intercept_], abs=1e-9)


def test_basis_functions_recover_a_curve():
    table = {"x": [1, 2, 4, 5], "y": [6, 7, 18, 26.8]}
    solution = solve(table, ["weight", "intercept", "prediction"], basis=["x^2", "1/x"], query={"X": 10})
    assert texts(solution) == ["1", "4", "1", "507/5"]


@pytest.mark.parametrize(
    ("table", "relation", "expected"),
    [(DEPENDENT, "f_{2} = 1 + 2 f_{1}", ["12/5", "3/5", "7/15"]), (LINE | {"x": [7] * 5}, "x = 7", ["6", "0", "0"])],
)
def test_a_singular_design_is_explained_and_still_has_errors(table, relation, expected):
    solution = solve(table, ["sse", "r2", "adjusted_r2"])
    assert texts(solution) == expected
    assert relation in solution.render("md", "en").replace("_ {", "_{")
    assert list(solution_faults(solution)) == []


@pytest.mark.parametrize("table", [{"x": [1, 2], "y": [3, 7]}, {"x": [1, 2, 4], "y": [0.1] * 3}])
def test_a_perfect_fit_leaves_nothing_to_judge_by(table):
    solution = solve(table, JUDGED)
    assert texts(solution) == ["undefined"] * 4
    assert "passes through every point" in solution.render("md", "en")


def test_large_means_do_not_upset_the_crosscheck():
    solution = solve({name: [10**12 + value for value in column] for name, column in LINE.items()})
    assert solution.answers["weight.x"].crosscheck == pytest.approx(0.6)


def test_the_intercept_and_the_errors_follow_from_a_wrong_weight():
    checked = solve(LINE).check({"weight.x": "2", "intercept": "-2", "sse": "22"})
    assert [result.verdict for result in checked.values()] == ["wrong", "follow-through", "follow-through"]


@pytest.mark.parametrize(
    ("table", "fields", "message"),
    [
        (DEPENDENT, {}, "'z' is constant or a linear function"),
        (LINE | {"z": [1, 0, 0, 0, 0]}, {"lasso": 1}, "uncorrelated"),
        (LINE, {"ridge": -1}, "negative"),
        (LINE, {"basis": ["sqrt(x)"]}, "no rational value at 2"),
        (LINE, {"basis": ["1/(x - 3)"]}, "no rational value at 3"),
        (LINE, {"basis": ["u^2"]}, "no feature"),
        (LINE, {"basis": ["x^"]}, "cannot read"),
        (LINE, {"query": {"y": 1}}, "does not match"),
        ({"y": [1, 2]}, {}, "no features"),
        ({f"x{j}": [1] for j in range(21)} | {"y": [1]}, {}, "at most 20"),
    ],
)
def test_bad_data_are_refused(table, fields, message):
    with pytest.raises(InputError, match=message):
        solve(table, ["weight"], **fields)


def test_a_long_table_prints_briefly():
    rows = np.random.default_rng(1).integers(0, 10**4, (7, 5000)) / 100
    assert len(solve(dict(zip("abcdefy", rows, strict=True))).render("md")) < 15_000
