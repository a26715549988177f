import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import log_loss, mean_squared_error

import bda_tutor
from bda_tutor.errors import InputError

LINE = {"x": [0, 1, 2, 3], "y": [1, 2, 4, 7]}
CLASSES = {"x": [-2, 0, 1, 3], "y": [-1, 1, 1, 1]}


def solve(table, ask=(), **fields):
    return bda_tutor.solve({"kind": "gradient-descent", "data": {"table": table, "target": "y", **fields}, "ask": ask})


def test_two_steps_on_squared_loss_are_exact():
    found = solve(LINE, ["intercept", "weight", "loss.0"], steps=2).answers
    assert [answer.text for answer in found.values()] == ["7/10", "159/200", "31/20", "361/200", "35/2"]


@given(st.integers(0, 10**6), st.integers(1, 3), st.booleans())
def test_the_descent_agrees_with_the_scores_of_statsmodels(seed, steps, logistic):
    dice = np.random.default_rng(seed)
    x, start = dice.integers(-20, 21, (5, 2)) / 10, dice.integers(-1, 2, 3)
    y, design, w = np.array([0, 1, 1, 0, 1]), np.column_stack([np.ones(5), x]), start.astype(float)
    for _ in range(steps):
        ascent = sm.Logit(y, design).score(w) if logistic else sm.OLS(y, design).score(w, scale=0.5)
        w += 0.2 * ascent / 5
    loss = log_loss(y, 1 / (1 + np.exp(-design @ w))) if logistic else mean_squared_error(y, design @ w)
    ask = [f"{name}.{steps}" for name in ("intercept", "weight.a", "weight.b", "loss")]
    fields = {"loss": "logistic" if logistic else "squared", "rate": 0.2, "steps": steps, "start": start}
    found = solve({"a": x[:, 0], "b": x[:, 1], "y": y}, ask, **fields).answers
    assert [answer.value for answer in found.values()] == pytest.approx([*w, loss], abs=1e-9)


def test_an_exact_expression_is_right_for_a_logistic_loss():
    solution = solve({"x": [1, -1], "y": [1, 0]}, ["loss"], loss="logistic", rate=2)
    checked = solution.check({"loss.0": "ln 2", "loss.1": "ln(1 + 1/e)"})
    assert [result.verdict for result in checked.values()] == ["correct", "correct"]


def test_a_gradient_that_cancels_is_zero():
    solution = solve({"x": [1, 1, -1, -1], "y": [1, 0, 1, 0]}, ["intercept.1"], loss="logistic", start=[0, 1])
    assert solution.check({"intercept.1": "0"})["intercept.1"].verdict == "correct"


def test_a_minimum_is_said_to_be_one():
    assert "minimum has been reached" in solve({"x": [1, 2], "y": [3, 5]}, start=[1, 2]).render("md", "en")


def test_a_repeated_mistake_is_named_and_a_slip_follows_through():
    solution = solve(LINE, ["intercept", "weight"], steps=2)
    assert "factor of 2" in solution.check({"weight.x.2": "1.22625"}, lang="en")["weight.x.2"].message
    assert solution.check({"weight.x.1": "1", "weight.x.2": "1.64"})["weight.x.2"].verdict == "follow-through"


def test_an_answer_five_steps_after_a_wrong_one_gets_a_verdict():
    rows = np.random.default_rng(0).integers(-3, 4, (4, 20))
    solution = solve(dict(zip("abcd", rows, strict=True)) | {"y": [0, 1] * 10}, ["weight"], loss="logistic", steps=5)
    assert solution.check({"weight.a.1": "0.3", "weight.a.5": "77"})["weight.a.5"].verdict == "wrong"


@pytest.mark.parametrize(
    ("table", "fields", "message"),
    [
        (LINE, {"steps": 6}, "Give 1 to 5"),
        (LINE, {"rate": 0}, "must be positive"),
        (LINE, {"start": [1]}, "Give 2"),
        (LINE, {"positive": 1}, "no classes"),
        (LINE, {"loss": "logistic"}, "4 classes"),
        (CLASSES, {"loss": "logistic", "start": [0, 1000]}, "margin passes"),
        ({"x": range(21), "y": range(21)}, {}, "Give 1 to 20"),
    ],
)
def test_bad_data_are_refused(table, fields, message):
    with pytest.raises(InputError, match=message):
        solve(table, **fields)
