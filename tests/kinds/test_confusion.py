import random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn import metrics

import bda_tutor
from bda_tutor import verify
from bda_tutor.errors import InputError

NOTES = [[10, 5, 0, 0], [3, 12, 0, 0], [0, 0, 14, 1], [0, 0, 0, 15]]


def solve(ask, **data):
    return bda_tutor.solve({"kind": "confusion", "data": data, "ask": ask})


def texts(ask, **data):
    return [answer.text for answer in solve(ask, **data).answers.values()]


def test_the_matrix_of_the_notes():
    assert texts(["precision"], matrix=NOTES) == ["10/13", "12/17", "1", "15/16"]
    assert texts(["recall"], matrix=NOTES) == ["2/3", "4/5", "14/15", "1"]
    assert texts(["f1"], matrix=NOTES) == ["5/7", "3/4", "28/29", "30/31"]
    assert texts(["tn"], matrix=NOTES) == ["42", "40", "45", "44"]
    averages = ["accuracy", "micro_f1", "macro_precision", "macro_recall", "macro_f1"]
    assert texts(averages, matrix=NOTES) == ["17/20", "17/20", "12067/14144", "17/20", "85523/100688"]


def test_counts_matrix_and_table_agree():
    ask, expected = ["type1_errors", "type2_errors", "precision", "recall", "fpr"], ["1", "3", "2/3", "2/5", "1/5"]
    table = {"actual": ["Yes"] * 5 + ["No"] * 5, "predicted": ["yes"] * 2 + ["no"] * 7 + ["yes"]}
    assert texts(ask, tp=2, fp=1, fn=3, tn=4) == expected
    assert texts(ask, matrix=[[4, 1], [3, 2]], classes=["ham", "spam"], positive="spam") == expected
    assert texts(ask, table=table, positive="yes") == expected


def test_two_classes_with_no_positive_one_are_judged_in_turn():
    assert texts(["recall"], matrix=[[4, 1], [3, 2]]) == ["4/5", "2/5"]


def test_both_axes_are_labelled():
    for solution in (solve(["accuracy"], matrix=NOTES), solve(["f1"], tp=2, fp=1, fn=3, tn=4)):
        text = solution.render("md", "en")
        assert "| true class" in text
        assert "| predicted" in text


def test_a_class_that_is_never_predicted_has_no_precision():
    solution = solve(["precision.3", "macro_precision", "f1.3"], matrix=[[2, 1, 0], [0, 3, 0], [1, 1, 0]])
    assert [answer.text for answer in solution.answers.values()] == ["undefined", "undefined", "0"]
    assert "denominator is zero" in solution.render("md", "en")


@given(st.lists(st.tuples(st.integers(0, 7), st.integers(0, 7)), min_size=3, max_size=40))
def test_averages_agree_with_scikit_learn(rows):
    actual, predicted = zip(*rows, strict=True)
    assume(len({*actual, *predicted}) > 2)
    ask = ["accuracy", "f1", "macro_f1", "micro_f1"]
    expected = [metrics.accuracy_score(actual, predicted), *metrics.f1_score(actual, predicted, average=None)]
    expected += [metrics.f1_score(actual, predicted, average=way) for way in ("macro", "micro")]
    found = solve(ask, table={"actual": actual, "predicted": predicted}).answers
    assert [answer.value for answer in found.values()] == pytest.approx(expected)


def test_a_long_table_of_many_classes_prints_briefly():
    dice = random.Random(1)
    actual = [dice.randrange(12) for _ in range(20_000)]
    predicted = [label if dice.random() < 0.7 else dice.randrange(12) for label in actual]
    solution = solve(["macro_f1"], table={"actual": actual, "predicted": predicted})
    assert solution.answers["macro_f1"].value == pytest.approx(metrics.f1_score(actual, predicted, average="macro"))
    assert len(solution.render("md")) < 8000
    assert list(verify.solution_faults(solution)) == []


@pytest.mark.parametrize(
    ("problem", "name", "typed", "words"),
    [
        ("confusion-four-classes", "precision.1", "2/3", "swapped"),
        ("confusion-four-classes", "macro_f1", "205139/240894", "of the mean precision"),
        ("confusion-macro-micro", "macro_f1", "5/7", "micro average"),
        ("confusion-fraud-alerts", "f1", "0.50", "arithmetic mean"),
        ("confusion-screening-errors", "type1_errors", "1", "types of error are swapped"),
    ],
)
def test_named_mistakes(problem, name, typed, words):
    result = bda_tutor.solve(problem).check({name: typed}, "en")[name]
    assert result.verdict == "mistake"
    assert words in result.message


def test_f1_follows_from_the_students_own_precision():
    results = bda_tutor.solve("confusion-fraud-alerts").check({"precision": "0.3", "recall": "0.6", "f1": "0.40"})
    assert results["f1"].verdict == "follow-through"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({}, "nothing to count"),
        ({"tp": 1, "matrix": NOTES}, "several ways"),
        ({"tp": 1, "fp": 2, "fn": 3}, "'tn' is missing"),
        ({"tp": 1, "fp": -2, "fn": 3, "tn": 0}, "negative"),
        ({"tp": 0, "fp": 0, "fn": 0, "tn": 0}, "are zero"),
        ({"matrix": [[1, 2], [3]]}, "not square"),
        ({"matrix": [[1, 0], [0, 0]]}, "no objects"),
        ({"matrix": [[1, 0.5], [0, 1]]}, "whole number"),
        ({"matrix": NOTES, "classes": ["a", "b"]}, "has 4 classes"),
        ({"matrix": NOTES, "positive": 1}, "none is the positive"),
        ({"table": {"actual": ["a", "b"], "predicted": ["a", "a"]}}, "which class is positive"),
        ({"table": {"actual": [0, 1] * 60, "predicted": range(120)}}, "'predicted' has 120 different"),
    ],
)
def test_bad_input(data, cause):
    with pytest.raises(InputError, match=cause):
        solve(["accuracy"], **data)
