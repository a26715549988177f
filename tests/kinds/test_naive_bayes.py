import random
from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.naive_bayes import CategoricalNB

import bda_tutor
from bda_tutor import verify
from bda_tutor.errors import InputError

NOTES = {"xj": [1, 0, 1, 0, 1, 1], "xr": list("aababb"), "y": [1, 1, 1, 1, 0, 0]}
EVERYTHING = ["prior", "score", "posterior", "prediction"]


def solve(table=NOTES, query=None, **fields):
    data = {"table": table, "target": "y", "query": {"xj": 0, "xr": "b"} if query is None else query, **fields}
    return bda_tutor.solve({"kind": "naive-bayes", "data": data, "ask": EVERYTHING})


def texts(solution, *names):
    return [solution.answers[name].text for name in names]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, ["1/12", "0", "1", "0", "1"]),
        ({"smoothing": 1}, ["1/9", "1/16", "16/25", "9/25", "1"]),
        ({"smoothing": 1, "smooth_prior": True}, ["5/48", "9/128", "40/67", "27/67", "1"]),
    ],
)
def test_the_table_of_the_notes(fields, expected):
    assert texts(solve(**fields), "score.1", "score.0", "posterior.1", "posterior.0", "prediction") == expected


def test_a_zero_likelihood_is_explained_and_the_notes_corrected():
    text = bda_tutor.solve("naive-bayes-six-rows").render("md", "en")
    assert "A zero likelihood" in text
    assert r"\frac{3}{16}" in text or "3/16" in text


def test_a_tie_is_stated_and_either_class_is_right():
    solution = solve({"x": list("abab"), "y": list("uuvv")}, {"x": "a"})
    assert "tie for the greatest score" in solution.render("md", "en")
    assert [solution.check({"prediction": label})["prediction"].verdict for label in "uv"] == ["correct"] * 2


def test_an_unseen_value_leaves_no_posteriors():
    solution = solve(query={"xj": 0, "xr": "c"})
    assert texts(solution, "score.1", "posterior.1") == ["0", "undefined"]
    text = solution.render("md", "en")
    assert "No training row has" in text
    assert "Every score is zero" in text
    assert list(verify.solution_faults(solution)) == []


def test_an_unseen_value_is_smoothed_without_adding_a_level():
    solution = solve(query={"xr": "c"}, smoothing="0.5")
    assert texts(solution, "score.1", "score.0") == ["1/15", "1/18"]
    assert "No training row has" in solution.render("md", "en")
    assert list(verify.solution_faults(solution)) == []


def test_the_query_matches_any_spelling():
    assert texts(solve(query={"XJ": "0,0", "xr": "B"}), "score.1") == ["1/12"]


def test_mistakes_and_follow_through():
    solution = solve(smoothing=1)
    for typed, words in (("1/9", "numerator"), ("8/17", "prior"), ("1", "smoothed")):
        result = solution.check({"posterior.1": typed}, "en")["posterior.1"]
        assert (result.verdict, words in result.message) == ("mistake", True)
    results = solution.check({"score.1": "1/32", "posterior.1": "1/3", "prediction": "0"})
    assert [result.verdict for result in results.values()] == ["wrong", "follow-through", "follow-through"]


def test_scores_below_the_range_of_floats_are_still_told_apart():
    pick = random.Random(1).randrange
    table = {f"f{n}": [pick(12) for _ in range(90)] for n in range(400)} | {"y": [n % 3 for n in range(90)]}
    solution = solve(table, {f"f{n}": 0 for n in range(400)}, smoothing=1)
    assert 0 < solution.answers["score.0"].result.value < Fraction(1, 10**330)
    assert solution.answers["prediction"].check == {solution.answers["prediction"].text}
    for label in "012":
        answer = solution.answers[f"posterior.{label}"]
        assert answer.crosscheck == pytest.approx(answer.value, rel=1e-9, abs=0)
    assert len(solution.render("md", "en").partition("## Solution")[2]) < 12_000


def test_variants_have_no_trivial_posteriors():
    for variant in range(1, 30):
        solution = bda_tutor.solve("naive-bayes-six-rows", variant=variant)
        assert len(solution.data.table) == 6
        assert solution.answers["posterior.1"].value not in (0, 0.5, 1)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"query": {"xk": 1}}, "no column 'xk'"),
        ({"query": {"y": 1}}, "the class to predict"),
        ({"query": {"xj": 1, "XJ": 0}}, "given twice"),
        ({"query": {"xj": ""}}, "missing"),
        ({"query": {}}, "0 features"),
        ({"smoothing": -1}, "negative"),
        ({"table": NOTES | {"y": [1] * 6}}, "a single class"),
        ({"table": {"xj": [0] * 31, "y": range(31)}}, "31 classes"),
    ],
)
def test_bad_data_are_refused(fields, message):
    with pytest.raises(InputError, match=message):
        solve(**fields)


@given(st.lists(st.tuples(*[st.integers(0, 2)] * 4), min_size=3, max_size=25), st.sampled_from([0.5, 1, 2]))
def test_posteriors_agree_with_scikit_learn(rows, alpha):
    *features, labels = ([sorted(set(column)).index(cell) for cell in column] for column in zip(*rows, strict=True))
    assume(max(labels) > 0)
    query = [column[index] for index, column in enumerate(features)]
    model = CategoricalNB(alpha=alpha).fit(list(zip(*features, strict=True)), labels)
    table = dict(zip("abcy", [*features, labels], strict=True))
    solution = solve(table, dict(zip("abc", query, strict=True)), smoothing=alpha)
    ours = [solution.answers[f"posterior.{label}"].value for label in model.classes_]
    assert ours == pytest.approx(model.predict_proba([query])[0])
