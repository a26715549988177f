import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn import preprocessing
from sklearn.utils.class_weight import compute_class_weight

import bda_tutor
from bda_tutor.errors import InputError

NOTES = {"x_j": [1, 0, 1, 0, 1, 1], "x_r": list("aababb"), "Y": [1, 1, 1, 1, 0, 0]}


def answers(ask, **data):
    return bda_tutor.solve({"kind": "encoding", "data": data, "ask": ask}).answers.values()


def texts(ask, **data):
    return [answer.text for answer in answers(ask, **data)]


def test_the_feature_space_of_the_notes():
    assert [answer.text for answer in bda_tutor.solve("encoding-bank-clients").answers.values()] == [
        "165888",
        "51",
        "42",
    ]


@pytest.mark.parametrize(
    ("feature", "smoothing", "expected"),
    [
        ("x_j", 1, ["1", "1/2", "8/9", "8/15", "2/3"]),
        ("x_j", 2, ["1", "1/2", "5/6", "5/9", "2/3"]),
        ("x_r", 1, ["1", "1/3", "11/12", "5/12", "2/3"]),
        ("x_r", 2, ["1", "1/3", "13/15", "7/15", "2/3"]),
    ],
)
def test_the_six_rows_of_the_notes(feature, smoothing, expected):
    ask = ["target", "smoothed", "unseen"]
    assert texts(ask, table=NOTES, target="Y", feature=feature, smoothing=smoothing) == expected


def test_weights_of_the_notes_roc_labels():
    assert texts(["weight"], classes={0: 4, 1: 3}) == ["7/8", "7/6"]


def test_labels_go_by_the_alphabet_and_numbers_by_size():
    assert texts(["label.ёж", "label.Яма", "label.еда"], table={"x": ["Яма", "ёж", "жук", "еда"]}) == ["1", "3", "0"]
    assert texts(["label.10", "label.9"], table={"x": [10, 9, 100]}, feature="x") == ["1", "0"]


def test_numbers_are_categories_only_if_binary_or_named_so():
    table = {"id": [1, 2, 3], "floor": [1, 2, 5], "lift": [0, 1, 1], "y": [1, 2, 3]}
    assert texts(["one_hot"], table=table, target="y") == ["3"]
    assert texts(["one_hot", "weight.1"], table=table, target="y", categorical=["floor", "y"]) == ["5", "1"]


@given(st.lists(st.tuples(st.sampled_from("abcdefgh"), st.integers(-9, 9)), min_size=3, max_size=30), st.integers(1, 9))
def test_codes_agree_with_scikit_learn(rows, smoothing):
    x, y = zip(*rows, strict=True)
    column, data = np.array(x)[:, None], {"table": {"x": x, "y": y}, "target": "y", "regression": True}
    codes = preprocessing.TargetEncoder(smooth=smoothing, target_type="continuous").fit(column, y).encodings_[0]
    assert [a.value for a in answers(["smoothed"], smoothing=smoothing, **data)] == pytest.approx(codes)
    width = preprocessing.OneHotEncoder().fit_transform(column).shape[1]
    label = preprocessing.LabelEncoder().fit_transform(x)[0]
    assert [a.value for a in answers(["one_hot", f"label.{x[0]}"], **data)] == [width, label]


@given(st.lists(st.sampled_from("abcd"), min_size=2, max_size=30))
def test_weights_agree_with_scikit_learn(labels):
    assume(len(set(labels)) > 1)
    expected = compute_class_weight("balanced", classes=np.unique(labels), y=labels)
    assert [a.value for a in answers(["weight"], table={"y": labels}, target="y")] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("problem", "name", "typed", "words"),
    [
        ("encoding-bank-clients", "descriptions", "44", "were added"),
        ("encoding-bank-clients", "one_hot", "48", "binary feature"),
        ("encoding-six-rows", "smoothed.b", "1/3", "no smoothing"),
        ("encoding-six-rows", "target.b", "1/4", "among the positives"),
        ("encoding-class-weights", "weight.C", "30", "number of classes"),
    ],
)
def test_named_mistakes(problem, name, typed, words):
    result = bda_tutor.solve(problem).check({name: typed}, "en")[name]
    assert result.verdict == "mistake"
    assert words in result.message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({}, "either a table or counts"),
        ({"table": NOTES, "levels": {"a": 2}}, "either a table or counts"),
        ({"levels": {"a": 0}}, "not positive"),
        ({"classes": {"a": 5}}, "single class"),
        ({"table": NOTES, "smoothing": 1}, "without `target`"),
        ({"table": NOTES, "target": "Y", "smoothing": -1}, "not positive"),
        ({"table": NOTES, "target": "Y", "feature": "Y"}, "not a feature"),
        ({"table": {"x": [1, 2, 3]}}, "no categorical column"),
        ({"table": {"x": [1, 2, "3o", 4]}}, "'3o' is not a number"),
        ({"table": {"x": [f"v{n}" for n in range(101)]}}, "limit is 100"),
    ],
)
def test_bad_input(data, cause):
    with pytest.raises(InputError, match=cause):
        answers([], **data)
