import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy.special import expit
from sklearn import metrics

import bda_tutor
from bda_tutor.errors import InputError


def solve(table, weights, ask, **fields):
    data = {"table": table, "target": "y", "weights": weights, **fields}
    return bda_tutor.solve({"kind": "linear-classifier", "data": data, "ask": ask})


def texts(solution):
    return [answer.text for answer in solution.answers.values()]


def test_a_margin_is_not_a_distance():
    solution = solve({"a": [1], "b": [1], "y": [-1]}, [3, 4], ["score", "margin", "distance"])
    assert texts(solution) == ["7", "-7", "7/5"]
    assert solution.check({"distance.1": "7"})["distance.1"].verdict == "mistake"


def test_the_quadratic_loss_is_not_the_squared_margin_of_the_notes():
    solution = solve({"x": [-0.5], "y": [1]}, [1], ["quadratic_loss"])
    assert texts(solution) == ["9/4"]
    assert solution.check({"quadratic_loss": "1/4"})["quadratic_loss"].verdict == "mistake"


@pytest.mark.parametrize(("base", "loss"), [("e", 0.8259), ("2", 1.1916)])
def test_the_base_of_the_logistic_loss(base, loss):
    answer = solve({"x": [-0.25], "y": [1]}, [1], ["logistic_loss"], log_base=base).answers["logistic_loss"]
    assert answer.value == pytest.approx(loss, abs=5e-5)


def test_an_object_on_the_boundary_is_an_error_even_where_floats_miss_it():
    ask = ["zero_one_loss", "probability", "distance"]
    assert texts(solve({"a": [0.1], "b": [0.2], "y": [1]}, [1, 1], ask, intercept=-0.3)) == ["1", "1/2", "0"]


def test_zero_weights_have_no_boundary():
    solution = solve({"x": [1, 2], "y": [0, 1]}, [0], ["distance.1"], intercept=1)
    assert texts(solution) == ["undefined"]
    assert "no separating hyperplane" in solution.render("md", "en")


def test_a_loss_follows_through_from_a_wrong_score():
    solution = solve({"x": [1, 4], "y": [0, 1]}, [2], ["score.1", "hinge_loss"])
    assert solution.check({"score.1": "6", "hinge_loss": "3.5"})["hinge_loss"].verdict == "follow-through"


@pytest.mark.parametrize(
    ("table", "weights", "cause"),
    [
        ({"x": [1, 2], "y": [0, 1]}, [1, 2], "number of weights"),
        ({"x": [1, 2], "y": ["a", "b"]}, [1], "which class is positive"),
        ({"x": [1, 2, 3], "y": [0, 1, 2]}, [1], "3 classes"),
        ({"x": [1, 1000], "y": [0, 1]}, [1], "too large to exponentiate"),
        ({"x": range(42), "y": [0, 1] * 21}, [1], "limit of 40"),
    ],
)
def test_bad_input(table, weights, cause):
    with pytest.raises(InputError, match=cause):
        solve(table, weights, ["logistic_loss"])


@given(
    st.lists(st.tuples(st.integers(-3, 3), st.integers(-3, 3), st.sampled_from([-1, 1])), min_size=2, max_size=8),
    st.tuples(st.integers(-2, 2), st.integers(-2, 2)),
)
def test_agrees_with_scikit_learn(rows, w):
    a, b, y = np.array(rows).T
    assume(np.ptp(y))
    z = w[0] * a + w[1] * b + 0.5
    expected = {
        "probability.1": expit(z[0]),
        "zero_one_loss": metrics.zero_one_loss(y, np.sign(z)),
        "hinge_loss": metrics.hinge_loss(y, z),
        "logistic_loss": metrics.log_loss(y, expit(z)),
        "exponential_loss": np.exp(-y * z).mean(),
        "quadratic_loss": metrics.mean_squared_error(y, z),
    }
    solution = solve({"a": a, "b": b, "y": y}, w, list(expected), intercept=0.5)
    assert {name: answer.value for name, answer in solution.answers.items()} == pytest.approx(expected)
