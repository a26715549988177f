import random
from statistics import fmean, pvariance

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import bda_tutor
from bda_tutor import verify
from bda_tutor.errors import InputError

NOTES = [{"time": 3, "exit": True}, {"time": 2}, {"time": 1}]
UNEVEN = [
    {"time": 5, "p": "0.1", "exit": True},
    {"time": 2, "p": "0.4"},
    {"time": "1.5", "p": "0.3", "exit": True},
    {"time": 7, "p": "0.2"},
]
EVERYTHING = ["first_try", "tries", "mean", "second_moment", "variance"]


def solve(doors, remembers=False):
    return bda_tutor.solve({"kind": "trap", "data": {"doors": doors, "remembers": remembers}, "ask": EVERYTHING})


def texts(solution):
    return [answer.text for answer in solution.answers.values()]


def test_the_trap_of_the_notes():
    assert texts(solve(NOTES)) == ["1/3", "3", "6", "50", "14"]
    assert texts(solve(NOTES, remembers=True)) == ["1/3", "2", "9/2", "131/6", "19/12"]


@pytest.mark.parametrize(("typed", "words"), [("4,5", "remembers"), ("2", "first try"), ("3", "way out")])
def test_mistakes_are_named(typed, words):
    result = bda_tutor.solve("trap-three-doors").check({"mean": typed}, "en")["mean"]
    assert (result.verdict, words in result.message) == ("mistake", True)


@pytest.mark.parametrize("typed", ["6 часов", "6 ч.", "6 hours", "6h"])
def test_hours_may_follow_the_number(typed):
    assert bda_tutor.solve("trap-three-doors").check({"mean": typed})["mean"].verdict == "correct"


def test_the_variance_follows_through():
    assert solve(NOTES).check({"mean": "5", "variance": "19"})["variance"].verdict == "follow-through"


@pytest.mark.parametrize("remembers", [False, True])
@pytest.mark.parametrize(
    ("doors", "expected"),
    [
        ([{"time": 4, "exit": True}], ["1", "1", "4", "16", "0"]),
        ([{"time": 1, "exit": True}, {"time": 3, "exit": True}], ["1", "1", "2", "5", "1"]),
        ([{"time": 4, "exit": True, "p": 1}, {"time": 9, "p": 0}], ["1", "1", "4", "16", "0"]),
    ],
)
def test_a_trap_with_no_returns(doors, expected, remembers):
    solution = solve(doors, remembers)
    assert texts(solution) == expected
    assert list(verify.solution_faults(solution)) == []


def test_a_very_unlikely_exit():
    assert texts(solve([{"time": 1, "exit": True, "p": "1e-9"}, {"time": 1, "p": "0.999999999"}]))[2] == "1000000000"


@pytest.mark.parametrize(("count", "remembers", "mean"), [(30, False, "465"), (8, True, "37/2")])
def test_the_most_doors(count, remembers, mean):
    assert texts(solve([{"time": n, "exit": n == 1} for n in range(1, count + 1)], remembers))[2] == mean


@pytest.mark.parametrize("remembers", [False, True])
def test_simulation_agrees(remembers):
    pick, times = random.Random(1).choices, []
    for _ in range(20_000):
        left, route = list(UNEVEN), []
        while not (route and route[-1].get("exit")):
            route += pick(left, [float(door["p"]) for door in left])
            left = [door for door in left if not (remembers and door is route[-1])]
        times.append(sum(float(door["time"]) for door in route))
    solution = solve(UNEVEN, remembers)
    assert solution.answers["mean"].value == pytest.approx(fmean(times), rel=0.02)
    assert solution.answers["variance"].value == pytest.approx(pvariance(times), rel=0.06)
    assert list(verify.solution_faults(solution)) == []


@given(st.integers(1, 4), st.integers(1, 4), st.booleans())
def test_doors_of_one_hour_agree_with_scipy(exits, loops, remembers):
    answers = solve([{"time": 1, "exit": n < exits} for n in range(exits + loops)], remembers).answers
    law = stats.nhypergeom(exits + loops, loops, 1, loc=1) if remembers else stats.geom(exits / (exits + loops))
    ours = [answers[name].value for name in ("tries", "mean", "variance")]
    assert ours == pytest.approx([law.mean(), law.mean(), law.var()])


@pytest.mark.parametrize(
    ("doors", "remembers", "message"),
    [
        ([], False, "no exit"),
        ([{"time": 1}, {"time": 2}], False, "no exit"),
        ([{"time": 1, "exit": True, "p": 0}, {"time": 2, "p": 1}], False, "no exit"),
        ([{"time": -1, "exit": True}], False, "negative"),
        ([{"time": 1, "exit": True, "p": "0.5"}, {"time": 2}], False, "no probability"),
        ([{"time": 1, "exit": True, "p": "0.5"}, {"time": 2, "p": "0.4"}], False, "sum to 0.9"),
        ([{"time": 1, "exit": True, "p": 2}, {"time": 2, "p": -1}], False, "not a probability"),
        (NOTES * 3, True, "limit of 8"),
        (NOTES * 11, False, "limit of 30"),
    ],
)
def test_bad_data_are_refused(doors, remembers, message):
    with pytest.raises(InputError, match=message):
        solve(doors, remembers)
