import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

import bda_tutor
from bda_tutor import verify
from bda_tutor.errors import InputError

MOMENTS = ["mean", "variance", "unbiased_variance", "std"]


def solve(values, ask, **fields):
    return bda_tutor.solve({"kind": "sample", "data": {"table": {"x": values}, **fields}, "ask": ask})


def texts(solution):
    return [answer.text for answer in solution.answers.values()]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([0, 4], ["2", "4", "8", "2", "-1"]),
        ([1, 0, 1, 0, 1, 1], ["2/3", "2/9", "4/15", "sqrt(2)/3", "sqrt(2)/2"]),  # x_j in the table of the notes
        ([5], ["5", "0", "undefined", "0", "undefined"]),
        ([0.1, 0.1, 0.1], ["1/10", "0", "0", "0", "undefined"]),
        (["1000000000.1", "1000000000.3"], ["5000000001/5", "1/100", "1/50", "1/10", "-1"]),
    ],
)
def test_exact_answers(values, expected):
    solution = solve(values, [*MOMENTS, "z.1"])
    assert texts(solution) == expected
    assert list(verify.solution_faults(solution)) == []
    assert ("All the values are equal" in solution.render("md", "en")) == (expected[1] == "0")


def test_a_bin_holds_its_left_edge_and_the_last_its_right():
    solution = solve([0, 0.1, 0.1, 0.3, 0.7], ["count", "density"], edges=[0, 0.1, 0.2, 0.3, 0.7])
    assert texts(solution) == ["1", "2", "0", "2", "2", "4", "0", "1"]
    assert list(verify.solution_faults(solution)) == []
    assert "on an edge" in solution.check({"count.1": "3"}, "en")["count.1"].message


def test_mistakes_and_follow_through():
    solution = solve([0, 4], [*MOMENTS, "z.2"])
    assert "by the variance" in solution.check({"z.2": "0.5"}, "en")["z.2"].message
    assert solution.check({"mean": "3", "variance": "5"})["variance"].verdict == "follow-through"


def test_a_long_sample_prints_briefly():
    solution = solve(range(5000), ["variance", "count"], edges=[0, 1000, 5000])
    assert texts(solution) == ["8333333/4", "1000", "4000"]
    assert len(solution.render("md")) < 12_000


@pytest.mark.parametrize(
    ("edges", "message"), [([0], "0 bins"), (range(40), "39 bins"), ([0, 5, 5], "do not rise"), ([0, 3], "4 is in no")]
)
def test_bad_edges_are_refused(edges, message):
    with pytest.raises(InputError, match=message):
        solve([0, 4], ["count"], edges=edges)


@given(st.lists(st.integers(-30, 30).map(lambda n: n / 10), min_size=2, max_size=12))
def test_answers_agree_with_scipy(values):
    assume(len(set(values)) > 1)
    edges = [-3, -1, 0.5, 3]
    solution = solve(values, ["mean", "variance", "unbiased_variance", "z.2", "count"], edges=edges)
    moments = [stats.tmean(values), stats.moment(values, 2), stats.tvar(values), stats.zscore(values)[1]]
    counts = stats.binned_statistic(values, values, "count", edges).statistic
    assert [answer.value for answer in solution.answers.values()] == pytest.approx([*moments, *counts], abs=1e-9)
