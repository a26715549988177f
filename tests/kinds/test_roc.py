import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn import metrics

import bda_tutor
from bda_tutor.errors import InputError

NOTES = {"score": [0.5, -0.1, 0.1, 0.6, 0.1, 0.3, -0.2], "label": [0, 0, 0, 1, 1, 1, 0]}


def solve(table, ask, **fields):
    return bda_tutor.solve({"kind": "roc", "data": {"table": table, **fields}, "ask": ask})


def texts(table, ask, **fields):
    return [answer.text for answer in solve(table, ask, **fields).answers.values()]


def test_the_seven_objects_of_the_notes():
    assert texts(NOTES, ["auc", "gini", "binary_auc"], threshold=0.25) == ["19/24", "7/12", "17/24"]
    assert texts(NOTES, ["tp", "fp", "fn", "tn"], threshold=0.25) == ["2", "1", "1", "3"]
    rates = ["tpr", "fpr", "fnr", "specificity", "precision", "recall", "f1", "accuracy"]
    assert texts(NOTES, rates, threshold=0.25) == ["2/3", "1/4", "1/3", "3/4", "2/3", "2/3", "2/3", "5/7"]


def test_a_score_equal_to_the_threshold_is_negative():
    assert texts(NOTES, ["fpr", "tpr"], threshold=0.1) == ["1/4", "2/3"]


@pytest.mark.parametrize(("scores", "auc"), [([3, 2, 1], "1"), ([1, 2, 3], "0"), ([2, 2, 2], "1/2")])
def test_perfect_reversed_and_constant_scores(scores, auc):
    assert texts({"score": scores, "label": [1, -1, -1]}, ["auc"]) == [auc]


def test_precision_is_undefined_when_nothing_is_flagged():
    solution = solve(NOTES, ["precision", "recall", "f1"], threshold=1)
    assert [answer.text for answer in solution.answers.values()] == ["undefined", "0", "0"]
    assert "denominator is zero" in solution.render("md", "en")


@given(st.lists(st.tuples(st.integers(-5, 5), st.integers(0, 1)), min_size=2, max_size=30), st.integers(-5, 5))
def test_areas_agree_with_scikit_learn(rows, threshold):
    scores, labels = zip(*rows, strict=True)
    assume(len(set(labels)) == 2)
    found = solve({"score": scores, "label": labels}, ["auc", "binary_auc", "f1"], threshold=threshold).answers
    flagged = [int(score > threshold) for score in scores]
    assert found["auc"].value == pytest.approx(metrics.roc_auc_score(labels, scores))
    assert found["binary_auc"].value == pytest.approx(metrics.roc_auc_score(labels, flagged))
    assert found["f1"].value == pytest.approx(metrics.f1_score(labels, flagged))


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("auc", "3/4", "given no area"),
        ("auc", "5/6", "counted as rightly ordered"),
        ("auc", "5/24", "rising score"),
        ("auc", "9.5", "number of cells"),
        ("gini", "7/24", "between the curve and the diagonal"),
        ("binary_auc", "1/2", "Only the rectangle"),
        ("binary_auc", "13/12", "formula in the notes"),
        ("fpr", "1/3", "all alarms"),
    ],
)
def test_named_mistakes(name, typed, words):
    result = bda_tutor.solve("roc-seven-objects").check({name: typed}, "en")[name]
    assert result.verdict == "mistake"
    assert words in result.message


def test_gini_follows_from_the_students_own_area():
    solution = bda_tutor.solve("roc-seven-objects")
    assert solution.check({"auc": "0,7", "gini": "0,4"})["gini"].verdict == "follow-through"
    assert solution.check({"auc": "0,792", "gini": "0,584"})["gini"].verdict == "correct"


@pytest.mark.parametrize(
    ("table", "fields", "cause"),
    [
        ({"score": [1, 2], "label": [1, 1]}, {}, "single class"),
        ({"score": [1, 2, 3], "label": [0, 1, 2]}, {}, "3 classes"),
        ({"score": [1, 2], "label": ["cat", "dog"]}, {}, "which class is positive"),
        ({"score": [1, 2], "label": ["cat", "dog"]}, {"positive": "dogs"}, "Did you mean 'dog'"),
        ({"score": [1, "high"], "label": [0, 1]}, {}, "'high' is not a number"),
        ({"scores": [1, 2], "label": [0, 1]}, {}, "no column 'score'"),
    ],
)
def test_bad_input(table, fields, cause):
    with pytest.raises(InputError, match=cause):
        solve(table, ["auc"], **fields)
