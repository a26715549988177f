from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bda_tutor import check_answer, solve
from bda_tutor.checking.key import Verdict
from bda_tutor.formula.latex import localise
from bda_tutor.worksheet import Math, Quantity
from bda_tutor.worksheet.showing import results


def verdicts(problem, **answers):
    return {name: str(result.verdict) for name, result in solve(problem).check(answers).items()}


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [("38/48", "correct"), ("0,79", "correct"), ("79,17 %", "correct"), ("0.8", "imprecise"), ("0.791", "imprecise"),
     ("3/4", "mistake"), ("0,83", "mistake"), ("5/24", "mistake"), ("79/100", "wrong"), ("0,6", "wrong"),
     ("15/19 ≈ 0,79", "wrong"), ("19/24 = 0,97", "wrong"), ("19/", "unreadable"), ("2S = 19/24", "undecided")],
)  # fmt: skip
def test_the_rows_of_the_rule(typed, verdict):
    assert verdicts("roc-seven-objects", auc=typed) == {"auc": verdict}


@pytest.mark.parametrize(
    ("auc", "gini", "verdict"),
    [("0,792", "0,584", "correct"), ("0,6", "0,2", "follow-through"), ("3/4", "1/2", "follow-through"),
     ("0.8", "0.6", "follow-through"), ("7", "13", "wrong"), ("0,6", "7/12", "correct"), ("0,6", "0,3", "wrong")],
)  # fmt: skip
def test_follow_through(auc, gini, verdict):
    assert verdicts("roc-seven-objects", gini=gini, auc=auc)["gini"] == verdict


def test_a_label_follows_through_and_is_read_in_any_spelling():
    problem = solve("mse-two-models")
    assert problem.check({"sse.f1": "0,09", "best": "f2"})["best"].verdict == "follow-through"
    assert [str(problem.check({"best": text})["best"].verdict) for text in ("модель F1", "$f_1$", "f2", "f3")] == [
        "correct", "correct", "mistake", "unreadable",
    ]  # fmt: skip


def test_a_count_must_be_exact():
    problem = {"kind": "formula", "data": {"steps": [{"name": "N", "formula": "2^17", "count": True}]}}
    assert [verdicts(problem, N=text)["N"] for text in ("131 072", "1,31e5")] == ["correct", "imprecise"]


def test_digits_rise_to_tell_the_key_from_a_mistake():
    problem = {
        "kind": "formula",
        "data": {"steps": [{"name": "y", "formula": "19/24"}]},
        "mistakes": [{"answer": "y", "formula": "0.7896", "say": "Near."}],
    }
    assert "at least 3 significant digits" in solve(problem).render("md", "en")
    assert [verdicts(problem, y=text)["y"] for text in ("0.79", "0.790", "0.792")] == [
        "imprecise",
        "mistake",
        "correct",
    ]


def test_the_values_in_the_notes_lead_to_the_correction():
    for problem in ("density-laplace", "density-unit-interval"):
        results = solve(problem).check({"mean": "0,632", "variance": "0.109"})
        assert [(r.verdict, r.correction) for r in results.values()] == [
            ("mistake", "density-mean"), ("mistake", "density-variance"),
        ]  # fmt: skip


def test_values_that_are_no_number():
    texts = ("∞", "бесконечность", "diverges", "не существует", "-inf", "5")
    assert [verdicts("density-heavy-tail", variance=text)["variance"] for text in texts] == [
        "correct", "correct", "correct", "undecided", "wrong", "wrong",
    ]  # fmt: skip
    assert [check_answer("undefined", text).verdict for text in ("Does not exist", "0")] == ["correct", "wrong"]


def test_a_formula_is_compared_on_its_domain():
    assert verdicts("density-trapezium", **{"cdf.2": "F(x) = |2x - 1|/5"}) == {"cdf.2": "correct"}
    assert verdicts("density-trapezium", **{"cdf.2": "2(x-1)/5"}) == {"cdf.2": "mistake"}


def test_a_unit_of_the_problem_may_follow():
    assert [verdicts("trap-three-doors", mean=text)["mean"] for text in ("6 часов", "M = 6 h", "4,5 ч.")] == [
        "correct", "correct", "mistake",
    ]  # fmt: skip


def test_the_student_sees_how_it_was_read():
    assert check_answer("1/3", "1/3x").read_as == r"\frac{1}{3} x"
    assert check_answer("1/2", "0.5").read_as == "0{,}5"
    assert "character 4" in check_answer("1/2", "1/2)", lang="en").message


def test_bad_input_gets_a_verdict_from_any_thread(tmp_path):
    trap = tmp_path / "ran"
    texts = ["9^9^9^9", "100000000!", "(" * 900, "слово " * 2000, "1/0", f"__import__('os').mkdir('{trap}')"]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda text: check_answer("sqrt(2)", text), texts * 3))
    assert {result.verdict for result in found} == {"unreadable"}
    assert all(result.message for result in found)
    assert not trap.exists()


@settings(max_examples=150)
@given(st.fractions(max_denominator=10**7), st.integers(-12, 14), st.booleans(), st.sampled_from(["ru", "en"]))
def test_every_printed_value_is_correct_when_typed_back(value, power, decimal, lang):
    value *= Fraction(10) ** power
    for _, side in results(Quantity("", Math(""), value, decimal=decimal)):
        assert check_answer(value, localise(side, lang)).verdict == "correct"


PIECES = [
    *"0129.,+-*/^!%()[]{}|_=≈$ ;xe√²",
    r"\frac",
    r"\sqrt",
    r"\left",
    r"\right",
    "ln",
    "C",
    "max",
    "inf",
    "1e9",
    "Ответ",
]


@settings(max_examples=600)
@given(
    st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=14).map("".join),
    st.sampled_from(["19/24", "x**2"]),
)
def test_arbitrary_text_gets_a_verdict_and_a_message(text, key):
    result = check_answer(key, text)
    assert isinstance(result.verdict, Verdict)
    assert result.message


@pytest.mark.parametrize(
    ("id", "answers", "verdict"),
    [
        ("trap-three-doors", {"variance": "14 h^2"}, "correct"),
        ("trap-three-doors", {"variance": "14 ч²"}, "correct"),
        ("tree-six-rows", {"impurity": "0,918 бит"}, "correct"),
        ("mse-two-models", {"best": "f1(x)"}, "correct"),
        ("sample-two-variances", {"variance": "10", "unbiased_variance": "12"}, "follow-through"),
    ],
)
def test_the_last_of_these_answers(id, answers, verdict):
    assert list(solve(id).check(answers).values())[-1].verdict == verdict
