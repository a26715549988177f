import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, LeaveOneOut, LeavePOut, PredefinedSplit, cross_val_score
from sklearn.neighbors import KNeighborsClassifier

import bda_tutor
from bda_tutor.errors import InputError

SCHEMES = [
    ({"scheme": "k-fold", "folds": 4}, KFold(4)),
    ({"scheme": "leave-one-out"}, LeaveOneOut()),
    ({"scheme": "complete", "test": 2}, LeavePOut(2)),
    ({"scheme": "hold-out", "test": 2}, PredefinedSplit([-1] * 4 + [0] * 2)),
]
FOUR = {"x": [1, 1, 1, 2], "y": [1, 2, 3, 6]}


def solve(table, ask=("splits", "error", "cv"), **fields):
    return bda_tutor.solve({"kind": "cross-validation", "data": {"table": table, "target": "y", **fields}, "ask": ask})


def assert_errors(solution, errors):
    expected = [len(errors), *errors, errors.mean()]
    assert [answer.value for answer in solution.answers.values()] == pytest.approx(expected, abs=1e-9)


def test_three_folds_of_the_mean():
    found = bda_tutor.solve("cv-three-folds").answers
    assert [answer.text for answer in found.values()] == ["25/4", "45/4", "4", "43/6"]


@given(st.integers(0, 10**6), st.sampled_from(SCHEMES), st.sampled_from(["mean", "line"]), st.booleans())
def test_regression_agrees_with_scikit_learn(seed, scheme, model, squared):
    x, y = np.random.default_rng(seed).permutation(200)[:12].reshape(2, 6) / 10
    estimator = DummyRegressor() if model == "mean" else LinearRegression()
    scoring = f"neg_mean_{'squared' if squared else 'absolute'}_error"
    errors = -cross_val_score(estimator, x[:, None], y, cv=scheme[1], scoring=scoring)
    assert_errors(solve({"x": x, "y": y}, model=model, metric="mse" if squared else "mae", **scheme[0]), errors)


@given(st.integers(0, 10**6), st.sampled_from(SCHEMES))
def test_the_nearest_neighbour_agrees_with_scikit_learn(seed, scheme):
    x, y = np.random.default_rng(seed).integers(0, 10**5, (6, 2)) / 100, [0, 1, 0, 1, 1, 0]
    errors = 1 - cross_val_score(KNeighborsClassifier(1), x, y, cv=scheme[1])
    assert_errors(solve({"a": x[:, 0], "b": x[:, 1], "y": y}, model="nearest", **scheme[0]), errors)


def test_the_first_of_equally_near_neighbours_is_taken_and_this_is_said():
    solution = solve({"x": [0.3, 0.1, 0.2], "y": ["a", "b", "b"]}, model="nearest", scheme="hold-out", test=1)
    assert solution.answers["cv"].text == "1"
    assert "were equally near" in solution.render("md", "en")


def test_the_mean_follows_through_and_pooling_is_recognised():
    solution = solve(FOUR, folds=3)
    assert solution.check({"error.1": "10", "cv": "26/3"})["cv"].verdict == "follow-through"
    assert "all the objects at once" in solution.check({"cv": "69/8"}, lang="en")["cv"].message


@pytest.mark.parametrize(
    ("table", "fields", "message"),
    [
        (FOUR, {}, "needs `folds` from 2 to 4"),
        (FOUR, {"scheme": "hold-out", "test": 4}, "needs `test` from 1 to 3"),
        (FOUR, {"folds": 2, "test": 1}, "no use for `test`"),
        (FOUR, {"scheme": "leave-one-out", "model": "line"}, "feature is constant"),
        (FOUR, {"folds": 2, "model": "nearest", "metric": "mae"}, "share of errors"),
        (FOUR | {"z": [1] * 4}, {"folds": 2, "model": "line"}, "one feature"),
        ({"y": range(61)}, {"folds": 2}, "2 to 60 rows"),
        ({"y": range(20)}, {"scheme": "complete", "test": 10}, "184756 splits"),
    ],
)
def test_bad_data_are_refused(table, fields, message):
    with pytest.raises(InputError, match=message):
        solve(table, **fields)
