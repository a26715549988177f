import contextlib
from pathlib import Path

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

import bda_tutor
from bda_tutor.bank.catalog import Bank, read_source
from bda_tutor.bank.problem import Problem
from bda_tutor.bank.solution import Solution
from bda_tutor.files.yaml_file import parse_yaml

ROC = "kind: roc\ndata:\n  table:\n    score: [0.5, 0.1, 0.3]\n    label: [1, 0, 0]\n"
BOMB = "a0: &a0 [xxxxxxxx, xxxxxxxx]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROC + "  treshold: 1\n", "p.yaml:6: data.treshold: there is no field 'treshold'. Did you mean 'threshold'?"),
        ("kind: rok\ndata: {a: b}\n", "p.yaml:1: kind: there is no kind 'rok'. Did you mean 'roc'?"),
        ("kind: roc\ndata: {threshold: 1}\n", "p.yaml:2: data: the field 'table' is missing"),
        (ROC.replace("1, 0, 0", "1, 0"), "p.yaml:5: data.table.label: column 'label' has 2 values and 'score' has 3"),
        (ROC.replace("1, 0, 0", "1, 1, 1"), "p.yaml:5: data.table.label: there is a single class"),
        (ROC.replace("0.1", "ten"), "p.yaml:4: data.table.score.2: 'ten' is not a number"),
        (ROC.replace("0.5, 0.1", "0,5, 0,1"), "p.yaml:4: in a list in brackets a decimal comma splits the number"),
        (ROC + 'title: "\\frac12"\n', "p.yaml:6: In double quotes a backslash"),
        (ROC + "ask: [auk]\n", "p.yaml:6: ask: these data have no answer 'auk'. Did you mean 'auc'?"),
        (ROC + "kind: roc\n", "p.yaml:6: 'kind' is given twice"),
        (ROC + "statement: '{{tabel}}'\n", "p.yaml:6: statement: {{tabel}} names no field. Did you mean 'table'?"),
        (
            ROC + "statement: '$\\input{x}$'\n",
            "p.yaml:6: statement: in the formula $\\input{x}$ \\input is not supported",
        ),
        ("kind: trap\ndata:\n  doors: [{time: 1}]\n", "p.yaml:3: data.doors"),
        (
            "kind: density\ndata:\n  pieces:\n  - {f: x+, from: 0, to: 1}\n",
            "p.yaml:4: data.pieces.1.f: cannot read 'x+'",
        ),
        ("kind: [roc\n", "p.yaml:2: not valid YAML"),
        ("[" * 5000, "limit of 50 levels"),
        (BOMB, "limit of 20 MB"),
        ("", "p.yaml: the file is empty"),
    ],
    ids=lambda value: value[-24:],
)
def test_bad_input_gets_file_line_cause_and_mend(run, text, message):
    Path("p.yaml").write_text(text, "utf-8")
    assert message in run("solve", "p.yaml", "-o", "out.pdf", status=2).stderr
    assert [path.name for path in Path().iterdir()] == ["p.yaml"]


def test_every_scalar_is_text_and_a_comma_stays_in_its_value():
    raw = parse_yaml("{a: no, b: 010, c: 0,5, d: Yes, it is, e: [0,1,1]}", "").raw
    assert raw == {"a": "no", "b": "010", "c": "0,5", "d": "Yes, it is", "e": ["0", "1", "1"]}


def test_a_table_may_be_pasted_or_kept_beside_the_problem(tmp_path):
    (tmp_path / "оценки.csv").write_bytes("SCORE;Label\n0,5;1\n0,1;0\n0,5;0\n".encode("cp1251"))
    for table in ("оценки.csv", "|\n    score\tlabel\n    0,5\t1\n    0,1\t0\n    1/2\t0"):
        (tmp_path / "p.yaml").write_text(f"Kind: ROC\ndata:\n  table: {table}\n", "utf-8")
        assert bda_tutor.solve(tmp_path / "p.yaml").answers["auc"].exact == sympy.Rational(3, 4)


def test_a_statement_that_leaves_out_a_drawn_value_has_no_variants():
    problem = {"kind": "trap", "statement": "Three doors.", "data": {"doors": [{"time": 3, "exit": True}, {"time": 2}]}}
    assert bda_tutor.solve(problem).answers["mean"].exact == 5
    with pytest.raises(bda_tutor.InputError, match="variants draw 'doors', which the statement leaves out"):
        bda_tutor.solve(problem, variant=1)


def _places(raw):
    for key in list(raw) if isinstance(raw, dict) else range(len(raw)) if isinstance(raw, list) else ():
        yield raw, key
        yield from _places(raw[key])


JUNK = ["", "0", "-1", "1/2", "1e99", "inf", "x", "a b", "$", "{{", "9" * 50, [], ["1"], [[]], {}, {"a": "1"}]


@settings(max_examples=300)
@given(st.sampled_from(sorted(Bank().paths)), st.integers(0, 10**6), st.sampled_from(JUNK))
def test_a_damaged_problem_is_solved_or_refused(id, place, junk):
    raw = read_source(Bank().find(id)).raw
    holder, key = (places := list(_places(raw)))[place % len(places)]
    holder[key] = junk
    with contextlib.suppress(bda_tutor.InputError, bda_tutor.CrosscheckError):
        assert "**" in Solution.of(Problem.of(raw)).render("md")
