import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

import bda_tutor
from bda_tutor.errors import InputError

ALL = ["sse", "mse", "rmse", "mae", "mape", "r2", "best"]


def solve(table, ask=ALL, **fields):
    return bda_tutor.solve({"kind": "regression-metrics", "data": {"table": table, **fields}, "ask": ask})


def texts(solution):
    return {name: answer.text for name, answer in solution.answers.items()}


def test_a_column_of_remarks_is_no_model():
    table = {"day": ["Mon", "Tue"], "actual": [1, 2], "a": [1, 4], "remarks": ["", "checked"]}
    assert texts(solve(table, ["sse"])) == {"sse.a": "4"}


def test_the_two_models_of_the_notes():
    notes = bda_tutor.solve("mse-two-models")
    assert texts(notes) == {"sse.f1": "1773/62500", "sse.f2": "25529/500000", "best": "f1"}
    found = texts(solve(notes.as_json()["data"]["table"], actual="fact"))
    assert [found[f"{metric}.f1"] for metric in ("mse", "rmse", "mae", "r2")] == [
        "1773/625000", "3*sqrt(1970)/2500", "59/1250", "391451/462371",
    ]  # fmt: skip


@given(st.lists(st.tuples(st.integers(-999, 999).filter(bool), st.integers(-999, 999)), min_size=2, max_size=30))
def test_metrics_agree_with_scikit_learn(rows):
    actual, model = [y / 10 for y, _ in rows], [a / 100 for _, a in rows]
    found = solve({"actual": actual, "m": model}).answers
    assert found["mse.m"].value == pytest.approx(metrics.mean_squared_error(actual, model))
    assert found["rmse.m"].value == pytest.approx(metrics.root_mean_squared_error(actual, model))
    assert found["mae.m"].value == pytest.approx(metrics.mean_absolute_error(actual, model))
    assert found["mape.m"].value == pytest.approx(metrics.mean_absolute_percentage_error(actual, model))
    assert found["r2.m"].value == (pytest.approx(metrics.r2_score(actual, model)) if len(set(actual)) > 1 else None)


@pytest.mark.parametrize(
    ("actual", "answer", "reason"), [([1, 0, 2], "mape.m", "row 2 is zero"), ([0.1] * 3, "r2.m", "values are equal")]
)
def test_a_zero_denominator_is_explained(actual, answer, reason):
    solution = solve({"actual": actual, "m": [1, 2, 3]})
    assert solution.answers[answer].text == "undefined"
    assert reason in solution.render("md", "en")


def test_either_of_two_tied_models_is_right():
    solution = solve({"actual": [1, 2], "a": [1.1, 2], "b": [1, 1.9], "c": [5, 5]})
    assert [solution.check({"best": name})["best"].verdict for name in "abc"] == ["correct", "correct", "mistake"]


def test_a_large_mean_does_not_upset_the_crosscheck():
    table = {"actual": ["1000000000000.001", "1000000000000.005"], "m": ["1000000000000.002", "1000000000000.004"]}
    assert solve(table).answers["r2.m"].text == "3/4"


def test_mistakes_and_follow_through():
    solution = solve({"actual": [1, 2, 3, 6], "a": [2, 4, 3, 3], "b": [1, 2, 3, 2]})
    assert solution.check({"sse.a": "3.5"})["sse.a"].verdict == "mistake"
    assert solution.check({"rmse.a": "3.5"})["rmse.a"].verdict == "mistake"
    assert "MAE" in solution.check({"best": "b"})["best"].message
    followed = solution.check({"sse.a": "36", "mse.a": "9", "rmse.a": "3", "best": "b"})
    assert [result.verdict for result in followed.values()] == ["wrong", *["follow-through"] * 3]


@pytest.mark.parametrize(
    ("table", "fields", "message"),
    [
        ({"actual": [1, 2]}, {}, "no predictions"),
        ({f"m{n}": [1] for n in range(101)} | {"actual": [1]}, {}, "101 models"),
        ({f"m{n}": [1] for n in range(1000)} | {"actual": [1]}, {}, "1,000 columns"),
        ({"fact": [1], "m": [1]}, {}, "no column 'actual'"),
        ({"actual": [1], "m": ["many"]}, {}, "not a number"),
        ({"actual": [1], "m": [1]}, {"models": ["m", "actual"]}, "used twice"),
        ({"actual": [f"1/{n}" for n in range(1, 600)], "m": [1] * 599}, {}, "too many denominators"),
    ],
)
def test_bad_data_are_refused(table, fields, message):
    with pytest.raises(InputError, match=message):
        solve(table, **fields)


def test_a_long_table_prints_briefly():
    dice = random.Random(1)
    table = {name: [f"{dice.uniform(1, 100):.3f}" for _ in range(20_000)] for name in ("actual", "a", "b")}
    solution = solve(table)
    assert solution.answers["mape.a"].exact is None
    assert len(solution.render("md")) < 10_000
