import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy.optimize import linprog
from sklearn.svm import SVC

import bda_tutor
from bda_tutor.errors import InputError

EVERYTHING = ["weight", "intercept", "width", "objective"]
ROWS = st.lists(st.tuples(st.integers(-4, 4), st.integers(-4, 4), st.sampled_from([-1, 1])), min_size=2, max_size=10)


def solve(table, **fields):
    return bda_tutor.solve({"kind": "svm", "data": {"table": table, "target": "y", **fields}, "ask": EVERYTHING})


def texts(solution):
    return [answer.text for answer in solution.answers.values()]


def test_three_support_vectors():
    assert texts(bda_tutor.solve("svm-three-support-vectors")) == ["2/5", "4/5", "-13/5", "sqrt(5)"]


def test_the_soft_margin_optimum_of_two_points_is_not_zero():
    assert texts(solve({"x": [-1, 1], "y": [-1, 1]}, c=1)) == ["1", "0", "2", "1/2"]


def test_more_objects_on_the_edges_than_are_needed():
    table = {"a": [0, 0, 0, 0, 2, 2, 2], "b": [0, 1, 2, 2, 0, 1, 2], "y": ["no"] * 4 + ["yes"] * 3}
    assert texts(solve(table, positive="no")) == ["-1", "0", "1", "2", "1/2"]


def test_any_intercept_of_an_interval_is_right():
    solution = solve({"x": [0, 2], "y": [0, 1]}, c="0.1")
    assert texts(solution)[:2] == ["1/5", "-1/5"]
    verdicts = [solution.check({"intercept": b})["intercept"].verdict for b in ("-1", "0", "0.6", "0.7")]
    assert verdicts == ["correct", "correct", "correct", "wrong"]
    assert solution.sheet.degenerate


def test_zero_weights_leave_no_strip():
    solution = solve({"a": [0, 0, 1, 1], "b": [0, 1, 0, 1], "y": [0, 1, 1, 0]}, c=1)
    assert texts(solution) == ["0", "0", "0", "undefined", "4"]
    assert "its width is undefined" in solution.render("md", "en")


def test_large_means_and_unlike_scales():
    table = {"age": [25, 30, 45, 50], "pay": [1000000, 1090000, 1010000, 1080000], "y": [0, 0, 1, 1]}
    assert all(answer.crosscheck == pytest.approx(answer.value) for answer in solve(table).answers.values())


def test_the_intercept_and_width_follow_through_from_a_wrong_weight():
    results = bda_tutor.solve("svm-line").check({"weight.x": "1/4", "intercept": "-5/4", "width": "8"})
    assert [result.verdict for result in results.values()] == ["wrong", "follow-through", "follow-through"]


@pytest.mark.parametrize(
    ("table", "fields", "cause"),
    [
        ({"x": [1, 2, 3], "y": [1, 0, 1]}, {}, "no hyperplane separates.*Add the field `c`"),
        ({"x": [1, 1], "y": [1, 0]}, {}, "no hyperplane separates"),
        ({"x": [1, 2], "y": [1, 1]}, {}, "single class"),
        ({"x": [1, 2], "y": [1, 0]}, {"c": 0}, "not positive"),
        ({"x": [1, 2], "y": [1, 0]}, {"features": ["x", "X"]}, "twice"),
        ({"y": [1, 0]}, {}, "no features"),
        ({"x": range(102), "y": [0, 1] * 51}, {"c": 1}, "limit of 100"),
    ],
)
def test_bad_input(table, fields, cause):
    with pytest.raises(InputError, match=cause):
        solve(table, **fields)


@given(ROWS, st.sampled_from([0.05, 0.5, 1, 10]))
def test_a_soft_margin_agrees_with_scikit_learn(rows, c):
    a, b, y = np.array(rows).T
    assume(np.ptp(y))
    solution = solve({"a": a, "b": b, "y": y}, c=c)
    model = SVC(kernel="linear", C=c, tol=1e-9).fit(np.column_stack([a, b]), y)
    values = [answer.value for answer in solution.answers.values()]
    assert values[:3] == pytest.approx([*model.coef_[0], *model.intercept_], abs=1e-3)
    assert all(answer.check is not None for answer in solution.answers.values())


@given(ROWS)
def test_a_hard_margin_is_refused_just_when_linear_programming_finds_no_separation(rows):
    a, b, y = np.array(rows).T
    assume(np.ptp(y))
    signed = np.column_stack([a, b, np.ones(len(y))]) * y[:, None]
    if linprog([0, 0, 0], -signed, -np.ones(len(y)), bounds=(None, None)).success:
        values = [answer.value for answer in solve({"a": a, "b": b, "y": y}).answers.values()]
        assert (signed @ values[:3]).min() == pytest.approx(1)
    else:
        with pytest.raises(InputError, match="no hyperplane"):
            solve({"a": a, "b": b, "y": y})
