from fractions import Fraction

import numpy as np
import pytest
import sympy
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.metrics import mutual_info_score
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

import bda_tutor
from bda_tutor.errors import InputError

SIX_ROWS = {"x_j": [1, 0, 1, 0, 1, 1], "x_r": list("aababb"), "y": [1, 1, 1, 1, 0, 0]}
EVERYTHING = ["impurity", "gain", "feature", "leaves", "training_error"]


def solve(table, ask=EVERYTHING, **fields):
    return bda_tutor.solve({"kind": "tree", "data": {"table": table, "target": "y", **fields}, "ask": ask})


def texts(solution):
    return {name: answer.text for name, answer in solution.answers.items()}


def test_information_gain_of_the_notes_table():
    answers, bits = bda_tutor.solve("tree-six-rows").answers, sympy.log(3) / sympy.log(2)
    assert answers["impurity"].exact == bits - Fraction(2, 3)
    assert answers["gain.x_j"].exact == bits - Fraction(4, 3)
    assert answers["gain.x_r"].exact == bits / 2 - Fraction(1, 3)
    assert answers["feature"].exact == "x_r"


def test_gini_of_the_notes_table_which_no_depth_can_fit():
    assert texts(solve(SIX_ROWS, criterion="gini", depth=5)) == {
        "impurity": "4/9", "gain.x_j": "1/9", "gain.x_r": "2/9", "feature": "x_r", "leaves": "2",
        "training_error": "1/6",
    }  # fmt: skip


@pytest.mark.parametrize("criterion", ["entropy", "gini", "variance"])
def test_every_tied_feature_and_threshold_is_right(criterion):
    table = {"a": [1, 2, 3, 4], "b": [10, 20, 30, 40], "y": [0, 1, 1, 0]}
    solution = solve(table, ["feature", "threshold"], criterion=criterion)
    verdicts = [solution.check({"threshold": t})["threshold"].verdict for t in ("1.5", "3.5", "15", "35", "2.5")]
    assert verdicts == ["correct"] * 4 + ["wrong"]
    assert solution.answers["feature"].result.best == ("a", "b")
    assert solution.sheet.degenerate


def test_a_split_with_no_gain_is_made_and_a_constant_feature_is_not():
    solution = solve({"c": [7] * 4, "a": [0, 0, 1, 1], "b": [0, 1, 0, 1], "y": [0, 1, 1, 0]}, depth=2)
    assert solution.answers["feature"].result.best == ("a", "b")
    assert [texts(solution)[name] for name in ("gain.c", "leaves", "training_error")] == ["0", "4", "0"]
    assert "The gain is zero" in solution.render("md", "en")


def test_a_categorical_root_has_no_threshold():
    solution = solve(SIX_ROWS, ["threshold"])
    assert texts(solution) == {"threshold": "undefined"}
    assert "no threshold" in solution.render("md", "en")


def test_numbers_may_be_codes():
    table = {"x": [1, 2, 3], "y": [0, 1, 0]}
    assert texts(solve(table, ["leaves"], categorical=["x"])) == {"leaves": "3"}
    assert texts(solve(table, ["leaves"])) == {"leaves": "2"}


def test_a_large_mean_does_not_upset_the_variance():
    table = {"x": [1, 2, 3], "y": ["1000000000000.1", "1000000000000.1", "1000000000000.4"]}
    assert texts(solve(table, ["impurity", "gain"], criterion="variance")) == {"impurity": "1/50", "gain.x": "1/50"}


def test_a_gain_follows_through_from_a_wrong_impurity():
    results = solve(SIX_ROWS, criterion="gini").check({"impurity": "1/2", "gain.x_r": "5/18"})
    assert results["gain.x_r"].verdict == "follow-through"


def test_a_long_table_and_a_deep_tree_print_briefly():
    random = np.random.default_rng(0)
    table = {"x": random.permutation(3000), "z": random.integers(0, 50, 3000), "y": random.integers(0, 3, 3000)}
    printed = solve(table, depth=6).render("md", "en")
    assert "the best $15$ of the $2999$ thresholds" in printed
    assert "The top levels" in printed
    assert printed.count("\n|") < 150


@pytest.mark.parametrize(
    ("table", "fields", "cause"),
    [
        ({"x": [1, 2], "y": [1, 1]}, {}, "same target"),
        ({"x": [1, 1], "y": [0, 1]}, {}, "no feature"),
        ({"y": [0, 1]}, {}, "no feature"),
        ({"x": [1, ""], "y": [0, 1]}, {}, "missing"),
        ({"x": range(40), "y": range(40)}, {}, "criterion: variance"),
        ({"x": [1, 2], "y": ["a", "b"]}, {"criterion": "variance"}, "number"),
        ({"x": ["1e-90", "1e90"], "y": [0, 1]}, {}, "100 digits"),
        ({f"x{n}": [1, 2] for n in range(101)} | {"y": [0, 1]}, {}, "101 features"),
        (SIX_ROWS, {"depth": 0}, "depth"),
        (SIX_ROWS, {"features": ["y"]}, "used twice"),
        (SIX_ROWS, {"categorical": ["x_k"]}, "no column"),
    ],
)
def test_bad_input(table, fields, cause):
    with pytest.raises(InputError, match=cause):
        solve(table, ["impurity"], **fields)


@given(
    st.lists(st.tuples(st.integers(-9, 9), st.integers(0, 4), st.integers(0, 2)), min_size=4, max_size=25),
    st.sampled_from(["entropy", "gini", "variance"]),
    st.integers(1, 3),
)
def test_agrees_with_scikit_learn(rows, criterion, depth):
    a, b, y = np.array(rows).T
    assume(np.ptp(y) and np.ptp(a))
    solution = solve({"a": a, "b": b, "y": y}, [*EVERYTHING, "threshold"], criterion=criterion, depth=depth)
    values, xs = {name: answer.value for name, answer in solution.answers.items()}, np.column_stack([a, b])
    model = DecisionTreeRegressor() if criterion == "variance" else DecisionTreeClassifier(criterion=criterion)
    tree = model.set_params(max_depth=depth, random_state=0).fit(xs, y).tree_
    left = sum(tree.impurity[k] * tree.n_node_samples[k] for k in (1, tree.children_right[0])) / len(y)
    assert values["impurity"] == pytest.approx(tree.impurity[0])
    assert max(values["gain.a"], values["gain.b"]) == pytest.approx(tree.impurity[0] - left, abs=1e-9)
    assert solution.check({"threshold": str(tree.threshold[0])})["threshold"].verdict == "correct"
    if not solution.sheet.degenerate:  # scikit-learn breaks ties at random
        errors = (model.predict(xs) - y) ** 2 if criterion == "variance" else model.predict(xs) != y
        assert (values["leaves"], values["training_error"]) == pytest.approx((model.get_n_leaves(), errors.mean()))


@given(st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from("uvw")), min_size=4, max_size=30))
def test_the_gain_of_a_category_is_mutual_information(rows):
    x, y = zip(*rows, strict=True)
    assume(len(set(x)) > 1 and len(set(y)) > 1)
    gain = solve({"x": x, "y": y}, ["gain"]).answers["gain.x"].value
    assert gain == pytest.approx(mutual_info_score(x, y) / np.log(2), abs=1e-12)
