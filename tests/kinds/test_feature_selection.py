import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics

import bda_tutor
from bda_tutor.errors import InputError

NOTES = {"x_j": [1, 0, 1, 0, 1, 1], "x_r": list("aababb"), "y": [1, 1, 1, 1, 0, 0]}
SMALL = st.integers(-5, 5)


def solve(table, ask, **fields):
    return bda_tutor.solve({"kind": "feature-selection", "data": {"table": table, "target": "y", **fields}, "ask": ask})


def texts(table, ask, **fields):
    return [answer.text for answer in solve(table, ask, **fields).answers.values()]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("p_positive", ["1/2", "1/4"]),
        ("p_negative", ["1", "1"]),
        ("informative", ["0", "1"]),
        ("variance", ["2/9", "1/4"]),
        ("chi2", ["3/2", "3"]),
        ("f", ["4/3", "4"]),
        ("auc", ["1/4", "1/8"]),
        ("best_auc", ["x_r"]),
    ],
)
def test_the_six_rows_of_the_notes(answer, expected):
    assert texts(NOTES, [answer]) == expected


def test_another_value_may_be_tested():
    assert texts(NOTES, ["p_positive.x_r", "auc.x_r"], values={"x_r": "a"}) == ["3/4", "7/8"]


@pytest.mark.parametrize(("ones", "verdict"), [(2, "1"), (3, "0"), (7, "0"), (8, "1")])
def test_the_rules_limits_are_strict(ones, verdict):
    assert texts({"x": [1] * ones + [0] * (11 - ones), "y": [1] * 10 + [0]}, ["informative"]) == [verdict]


def test_the_rule_keeps_a_constant_feature_and_the_solution_says_so():
    solution = solve({"x": [1, 1, 1, 1], "y": [0, 1, 0, 1]}, ["informative", "variance", "chi2", "f", "auc"])
    assert [answer.text for answer in solution.answers.values()] == ["1", "0", "0", "undefined", "1/2"]
    assert "two classes are equal" in solution.render("md", "en")


def test_classes_with_no_spread_give_an_infinite_f():
    assert texts({"x": [0.1, 0.1, 0.3, 0.3], "y": [0, 0, 1, 1]}, ["f"]) == ["inf"]


@given(st.lists(st.tuples(SMALL, st.sampled_from("abc"), st.integers(0, 2)), min_size=6, max_size=30))
def test_statistics_agree_with_scipy(rows):
    x, word, y = map(np.array, zip(*rows, strict=True))
    assume(len(set(y)) > 1 and any(np.ptp(x[y == label]) for label in y))
    found = solve({"x": x, "word": word, "y": y}, ["variance.x", "f.x", "chi2.word"], **_positive(y)).answers
    f = stats.f_oneway(*(x[y == label] for label in set(y))).statistic
    chi2 = stats.chi2_contingency(stats.contingency.crosstab(word, y).count, correction=False).statistic
    assert [answer.value for answer in found.values()] == pytest.approx([x.var(), f, chi2], abs=1e-9)


def _positive(labels):
    return {"positive": labels[0]} if len(set(labels)) == 2 else {}


@given(st.lists(st.tuples(SMALL, SMALL, st.integers(0, 1)), min_size=2, max_size=20), st.randoms())
def test_auc_and_importance_agree_with_scikit_learn(rows, dice):
    a, b, y = map(np.array, zip(*rows, strict=True))
    assume(len(set(y)) == 2)
    order = np.array(dice.sample(range(len(y)), len(y)))
    model = {"weights": {"a": 0.1, "b": 0.2}, "intercept": -0.3, "permutation": order + 1}
    found = solve({"a": a, "b": b, "y": y}, ["auc.a", "importance.a"], **model).answers
    before, after = (metrics.accuracy_score(y, column + 2 * b > 3) for column in (a, a[order]))
    assert found["auc.a"].value == pytest.approx(metrics.roc_auc_score(y, a))
    assert found["importance.a"].value == pytest.approx(before - after)


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("p_positive.x_r", "3/16", "The notes print"),
        ("p_positive.x_r", "1/6", "joint probability"),
        ("p_positive.x_r", "1/3", "are swapped"),
        ("chi2.x_r", "3/4", "Yates"),
        ("variance.x_r", "3/10", "divisor is"),
        ("auc.x_r", "7/8", "not flipped"),
    ],
)
def test_named_mistakes(name, typed, words):
    result = bda_tutor.solve("feature-selection-six-rows").check({name: typed}, "en")[name]
    assert result.verdict == "mistake"
    assert words in result.message


def test_the_verdict_follows_from_the_students_own_share():
    results = bda_tutor.solve("feature-selection-six-rows").check({"p_positive.x_j": "0.9", "informative.x_j": "1"})
    assert results["informative.x_j"].verdict == "follow-through"


@pytest.mark.parametrize(
    ("table", "fields", "cause"),
    [
        ({"x": [1, 2], "y": [1, 1]}, {}, "single class"),
        ({"y": [0, 1]}, {}, "no features"),
        (NOTES, {"values": {"x_r": "c"}}, "no object has the value 'c'"),
        (NOTES, {"weights": {"x_j": 1}}, "needs a model and a shuffle"),
        (NOTES, {"weights": {"x_j": 1}, "permutation": [1, 1, 2, 3, 4, 5]}, "not a permutation"),
        ({"x": list("abc"), "y": [0, 1, 1]}, {"weights": {"x": 1}, "permutation": [2, 3, 1]}, "not a numeric"),
        ({"x": range(30), "y": range(30)}, {}, "limit is 20"),
    ],
)
def test_bad_input(table, fields, cause):
    with pytest.raises(InputError, match=cause):
        solve(table, [], **fields)
