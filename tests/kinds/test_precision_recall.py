import random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn import metrics

import bda_tutor
from bda_tutor.errors import InputError

CURVE = ["average_precision", "trapezoid_area", "best_f1", "baseline"]
NOTES = {"score": [0.5, -0.1, 0.1, 0.6, 0.1, 0.3, -0.2], "label": [0, 0, 0, 1, 1, 1, 0]}


def solve(table, ask=CURVE, **fields):
    return bda_tutor.solve({"kind": "precision-recall", "data": {"table": table, **fields}, "ask": ask})


def texts(solution):
    return [answer.text for answer in solution.answers.values()]


def test_the_seven_objects_of_the_notes():
    assert texts(solve(NOTES)) == ["34/45", "133/180", "3/4", "3/7"]
    assert texts(solve(NOTES, ["precision", "recall"], threshold=0)) == ["3/5", "1"]


def test_equal_scores_give_one_point():
    assert texts(solve({"score": [1, 1, 1, 1], "label": [0, 1, 0, 0]})) == ["1/4", "5/8", "2/5", "1/4"]


@given(st.lists(st.tuples(st.integers(-6, 6), st.integers(0, 1)), min_size=2, max_size=30))
def test_areas_agree_with_scikit_learn(rows):
    scores, labels = zip(*rows, strict=True)
    assume(len(set(labels)) == 2)
    found = solve({"score": scores, "label": labels}).answers
    precision, recall, _ = metrics.precision_recall_curve(labels, scores)
    assert found["average_precision"].value == pytest.approx(metrics.average_precision_score(labels, scores))
    assert found["trapezoid_area"].value == pytest.approx(metrics.auc(recall, precision))
    f1s = [2 * p * r / (p + r) for p, r in zip(precision, recall, strict=True) if r]
    assert found["best_f1"].value == pytest.approx(max(f1s))


def test_a_long_table_is_worked_to_fifty_digits():
    dice = random.Random(1)
    scores = dice.sample(range(10**6), 8000)
    labels = [int(dice.randrange(10**6) < score) for score in scores]
    solution = solve({"score": scores, "label": labels}, ["average_precision"])
    assert texts(solution) == [None]
    assert solution.answers["average_precision"].value == pytest.approx(metrics.average_precision_score(labels, scores))
    assert len(solution.render("md")) < 60_000


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("average_precision", "133/180", "by trapezoids"),
        ("average_precision", "19/24", "ROC curve"),
        ("trapezoid_area", "73/180", "first stretch"),
        ("trapezoid_area", "34/45", "under the steps"),
        ("baseline", "0", "does not fall to zero"),
    ],
)
def test_named_mistakes(name, typed, words):
    result = solve(NOTES).check({name: typed}, "en")[name]
    assert result.verdict == "mistake"
    assert words in result.message


def test_bad_input():
    with pytest.raises(InputError, match="single class"):
        solve({"score": [1, 2], "label": [0, 0]})
    with pytest.raises(InputError, match="no answer 'precision'"):
        solve(NOTES, ["precision"])
