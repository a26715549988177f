import pytest
import sympy

from bda_tutor import CrosscheckError, InputError, solve

TEST = {
    "kind": "formula",
    "statement": "Prevalence {{prior}}, sensitivity {{hit}}, false alarms ${{alarm}}$.",
    "data": {
        "given": {"prior": 0.01, "hit": 0.9, "alarm": 0.05},
        "steps": [
            {"name": "total", "formula": "hit*prior + alarm*(1 - prior)", "say": "Total probability.", "range": [0, 1]},
            {"name": "posterior", "formula": "hit*prior/total", "say": "Bayes' rule.", "range": [0, 1]},
        ],
    },
    "generate": {
        "prior": {"from": 0.01, "to": 0.1, "step": 0.01},
        "hit": [0.8, 0.9, 0.95],
        "require": ["posterior < 0.6"],
    },
    "mistakes": [{"answer": "posterior", "formula": "hit", "say": "The condition and the event are swapped."}],
}


def one(formula, **data):
    return solve(
        {"kind": "formula", "data": {"steps": [{"name": "y", "formula": formula, **data.pop("step", {})}], **data}}
    )


def test_an_authors_problem_gets_all_that_a_kind_has():
    solution = solve(TEST)
    assert solution.answers["posterior"].exact == sympy.Rational(2, 13)
    assert "Prevalence $0.01$, sensitivity $0.9$" in solution.render("md", "en")
    assert solution.check({"posterior": "0,9"})["posterior"].message == "The condition and the event are swapped."
    assert solution.check({"total": "0,06", "posterior": "0,15"})["posterior"].verdict == "correct"
    assert solution.check({"total": "0,09", "posterior": "0,1"})["posterior"].verdict == "follow-through"
    variants = [solve(TEST, variant=n) for n in range(20)]
    assert len({str(variant.data.given) for variant in variants}) > 10
    assert all(variant.answers["posterior"].value < 0.6 for variant in variants)


@pytest.mark.parametrize(
    ("formula", "given", "value"),
    [
        ("sum(x_i^2, i, 1, n)/n", {"x": [1, 2, 4], "n": 3}, "7"),
        (r"\sum_{k=0}^{n} C(n, k) p^k", {"n": 30, "p": 1}, "1073741824"),
        ("integral(x^2 e^(-a x), x, 0, inf)", {"a": 2}, "1/4"),
        ("floor(30 p) + (1 - (1 - q))/q", {"p": 0.1, "q": "1e-14"}, "4"),
    ],
)
def test_sums_and_integrals(formula, given, value):
    answer = one(formula, given=given).answers["y"]
    assert (answer.text, answer.crosscheck) == (value, pytest.approx(answer.value))


def test_an_answer_may_keep_a_letter():
    solution = one("1 - (1-p)^n", given={"n": 2}, letter={"p": [0, 1]})
    assert solution.check({"y": "p|2-p|"})["y"].verdict == "correct"


def test_a_second_formula_is_the_crosscheck():
    assert "a second, independent formula" in one("n(n+1)/2", given={"n": 9}, step={"check": "sum(i, i, 1, n)"}).render(
        "md", "en"
    )
    with pytest.raises(CrosscheckError):
        one("n(n-1)/2", given={"n": 9}, step={"check": "sum(i, i, 1, n)"})


@pytest.mark.parametrize(
    ("formula", "step", "message"),
    [("2*priro", {}, "Did you mean 'prior'"), ("1/(prior - 2)", {}, "has no value"),
     ("prior", {"range": [0, 1]}, "outside its range"),
     ("9^9^9", {}, "too large"), ("__import__('os')", {}, "cannot read")],
)  # fmt: skip
def test_refusals(formula, step, message):
    with pytest.raises(InputError, match=message):
        one(formula, given={"prior": 2}, step=step)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("2{{a}}", r"2\cdot {3}"), ("{{a}} {{a}}", r"{3} \cdot {3}"), ("{{a}}2", r"{3}\cdot 2"), ("2{{b}}", "2(-1)"),
        (r"\log_2{{a}}", r"\log_2{3}"), (r"\frac{{a}}{{a}}", r"\frac{3}{3}"), (r"x \le {{b}}", r"x \le {-1}"),
        (r"\int_0^1{{a}}x", r"\int_0^1{3}x"), (r"\int_0^{{a}} {{a}}x", r"\int_0^{3} {3}x"),
        (r"\int_0^{{a}}2x", r"\int_0^{3}2x"), (r"\frac{{a}}2", r"\frac{3}2"), (r"\log_{{a}}9", r"\log_{3}9"),
    ],
)  # fmt: skip
def test_a_value_put_into_maths_keeps_its_meaning(written, shown):
    data = {"given": {"a": 3, "b": -1}, "steps": [{"name": "y", "formula": "sum(a^i,i,1,2)"}]}
    solution = solve({"kind": "formula", "statement": f"${written}$", "data": data})
    assert f"${shown}$" in solution.render("md", task_only=True)
    assert solution.answers["y"].exact == 12
