import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import bda_tutor
from bda_tutor import verify
from bda_tutor.errors import InputError


def solve(values, chances):
    data = {"table": {"value": values, "probability": chances}}
    return bda_tutor.solve({"kind": "discrete", "data": data, "ask": ["mean", "second_moment", "variance", "std"]})


@pytest.mark.parametrize(
    ("values", "chances", "expected"),
    [
        # The time to leave the trap of the notes when its doors are remembered.
        ([3, 4, 5, 6], ["1/3", "1/6", "1/6", "1/3"], ["9/2", "131/6", "19/12", "sqrt(57)/6"]),
        ([7], [1], ["7", "49", "0", "0"]),
        ([-1, 1, -1, 5], [0.25, 0.5, 0.25, 0], ["0", "1", "1", "1"]),
        ([10**9, 10**9 + 2], [0.5, 0.5], ["1000000001", "1000000002000000002", "1", "1"]),
    ],
)
def test_exact_answers(values, chances, expected):
    solution = solve(values, chances)
    assert [answer.text for answer in solution.answers.values()] == expected
    assert list(verify.solution_faults(solution)) == []


def test_mistakes_and_follow_through():
    solution = bda_tutor.solve("discrete-four-values")
    assert "second moment" in solution.check({"variance": "4"}, "en")["variance"].message
    assert solution.check({"mean": "1.5", "variance": "1.75"})["variance"].verdict == "follow-through"


def test_a_long_table_prints_briefly():
    solution = solve(range(5000), ["0.0002"] * 5000)
    assert solution.answers["variance"].text == "8333333/4"
    assert len(solution.render("md")) < 6000


@pytest.mark.parametrize(
    ("chances", "message"), [([0.5, 0.6], "sum to 1.1"), ([1.5, -0.5], "negative"), ([0.5, "half"], "not a number")]
)
def test_bad_data_are_refused(chances, message):
    with pytest.raises(InputError, match=message):
        solve([1, 2], chances)


@given(st.dictionaries(st.integers(-50, 50), st.integers(1, 9), min_size=2, max_size=8))
def test_moments_agree_with_scipy(weights):
    whole = sum(weights.values())
    law = stats.rv_discrete(values=(list(weights), [weight / whole for weight in weights.values()]))
    solution = solve(list(weights), [f"{weight}/{whole}" for weight in weights.values()])
    expected = [law.mean(), law.moment(2), law.var(), law.std()]
    assert [answer.value for answer in solution.answers.values()] == pytest.approx(expected, abs=1e-9)
