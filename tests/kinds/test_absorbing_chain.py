import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import linalg

import bda_tutor
from bda_tutor import verify
from bda_tutor.errors import InputError

SQUARE = [[0, 0.5, 0, 0.5], [0.5, 0, 0.5, 0], [0, 0.5, 0, 0.5], [0, 0, 0, 1]]


def solve(transitions):
    return bda_tutor.solve({"kind": "absorbing-chain", "data": {"transitions": transitions}, "ask": ["steps"]})


@pytest.mark.parametrize(
    ("transitions", "expected"),
    [
        ([["2/3", "1/3"], [0, 1]], ["3", "0"]),  # the tries in the trap of the notes
        (SQUARE, ["3", "4", "3", "0"]),
        ([[0, 1, 0], [0, 0, 1], [0, 0, 1]], ["2", "1", "0"]),
        ([[1, 0], [0, 1]], ["0", "0"]),
        ([["0.999999999999", "1e-12"], [0, 1]], ["1000000000000", "0"]),
        (
            [[1, 0, 0, 0, 0], [0.5, 0.5, 0, 0, 0], [0.9, 0, 0, 0.1, 0], [0, 0, 0, 0.3, 0.7], [0, 0, 0, 1, 0]],
            ["0", "2", "inf", "inf", "inf"],
        ),
    ],
)
def test_exact_answers(transitions, expected):
    solution = solve(transitions)
    assert [answer.text for answer in solution.answers.values()] == expected
    assert list(verify.solution_faults(solution)) == []
    assert ("never being absorbed" in solution.render("md", "en")) == ("inf" in expected)


def test_mistakes_and_follow_through():
    solution = solve(SQUARE)
    assert "One step is missing" in solution.check({"steps.2": "3"}, "en")["steps.2"].message
    assert solution.check({"steps.1": "6", "steps.2": "6"})["steps.2"].verdict == "follow-through"


@pytest.mark.parametrize(
    ("transitions", "message"),
    [
        ([[1]], "states is 1"),
        (np.eye(11, dtype=int), "2 to 10"),
        ([[0.5, 0.5], [1]], "square"),
        ([[0.5, 0.4], [0, 1]], "state 1 sum to 0.9"),
        ([[2, -1], [0, 1]], "not a probability"),
        ([[0, 1], [1, 0]], "no state absorbs"),
    ],
)
def test_bad_data_are_refused(transitions, message):
    with pytest.raises(InputError, match=message):
        solve(transitions)


@given(st.integers(1, 5).flatmap(lambda n: st.lists(st.tuples(*[st.integers(0, 4)] * n), min_size=n, max_size=n)))
def test_steps_agree_with_scipy(weights):
    size = len(weights)
    rows = [[f"{weight}/{sum(row) + 1}" for weight in (*row, 1)] for row in weights]
    among = np.array(weights) / (np.sum(weights, axis=1, keepdims=True) + 1)
    ours = [answer.value for answer in solve([*rows, [0] * size + [1]]).answers.values()]
    assert ours == pytest.approx([*linalg.solve(np.eye(size) - among, np.ones(size)), 0])
