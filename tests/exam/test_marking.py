import csv
import datetime
import json
from fractions import Fraction
from pathlib import Path

import openpyxl
import pytest
from pypdf import PdfReader

HEADER = ["student", "variant", "1.auc", "1.gini", "2.mean"]
# The notes' own data in every variant: AUC 19/24, Gini 7/12, mean 6. The questions are worth 1.5, 1.5 and 1.
SAME = [("ask: [auc, gini]", "ask: [auc, gini], same: true"), ("ask: [mean]", "ask: [mean], same: true")]


@pytest.fixture
def grade(run):
    def graded(rows, header=HEADER, *args, status=0):
        book = openpyxl.Workbook()
        for row in (["Midterm answers"], header, *rows):
            book.active.append(row)
        book.save("in.xlsx")
        result = run("grade", "out", "in.xlsx", "-o", "marks.xlsx", *args, status=status)
        return result.stderr if status else {row["student"]: row for row in page("marks")}

    return graded


def page(name):
    header, *rows = openpyxl.load_workbook("marks.xlsx")[name].values
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_totals_worked_out_by_hand(build, grade):
    build(changes=SAME)
    marks = grade(
        [
            ["right", 1, "19/24", "0,58", "6 ч"],  # 1.5 + 1.5 + 1
            ["mistaken", 2, "3/4", "1/2", "4,5"],  # 0 + 0.75 follow-through + 0
            ["imprecise", 3, "0.8", None, "5"],  # 0.75 + unanswered + 0
            [],
            ["damaged", 4, 0.79, datetime.date(2027, 12, 7), 6],  # 79% and 7/12: 1.5 + 1.5 + 1
            ["unreadable", 1, "dunno", "7/12", "-"],  # 0 + 1.5 + unanswered
            ["absent", 2],
        ]
    )
    assert {name: (row["total"], row["status"]) for name, row in marks.items()} == {
        "right": (4, "final"), "mistaken": (0.75, "final"), "imprecise": (0.75, "final"), "damaged": (4, "provisional"),
        "unreadable": (1.5, "provisional"), "absent": (None, "absent"),
    }  # fmt: skip
    assert [marks["mistaken"][f"1.gini {part}"] for part in ("points", "verdict", "typed")] == [
        0.75,
        "follow-through",
        "1/2",
    ]
    assert [(row["row"], row["question"]) for row in page("review")] == [(7, "1.gini"), (8, "1.auc")]
    assert page("summary")[0]["commonest_mistakes"].startswith("1 × Objects of different classes with equal scores")
    assert len(page("feedback")) == 8


@pytest.mark.parametrize(
    ("cell", "key"), [(0.8, "0.796"), (2, "1.98"), ("01.апр", "1/4"), ("4-Jan", "1/4"), ("Jul-24", "7/24")]
)
def test_what_a_spreadsheet_does_to_an_answer_costs_nothing(build, grade, cell, key):
    Path("p.yaml").write_text(
        f"kind: formula\ndata: {{steps: [{{name: auc, formula: {key}}}, {{name: gini, formula: 5}}]}}"
    )
    build(changes=[*SAME, ("roc-seven-objects", "p.yaml")])
    row = grade([["a", 1, cell]])["a"]
    assert (row["1.auc verdict"], row["total"], row["status"]) == ("correct", 1.5, "provisional")


def test_an_answer_that_became_a_spreadsheet_error_goes_for_review(build, grade):
    build(changes=SAME)
    row = grade([["a", 1, "#NAME?", "7/12", "6"]])["a"]
    assert (row["1.auc typed"], row["1.auc verdict"], row["status"]) == ("#NAME?", "unreadable", "provisional")


def test_the_instructor_has_the_last_word(build, grade):
    build(changes=SAME)
    header = [*HEADER, "1.auc points", "1 points", "comment"]
    rows = [
        ["a", 1, "??", "7/12", "6", "0,5"],
        ["b", 2, "1", "1", "1", None, 2, "=drawn well"],
        ["c", 3, "5/24", None, "7"],
    ]
    assert [(row["total"], row["status"]) for row in grade(rows, header).values()] == [
        (3, "final"),
        (2, "final"),
        (0, "final"),
    ]
    rules = "void: [1.gini]\ncredit: [{question: 2, variants: [3]}]\nsecond_keys: [{question: 1.auc, key: 1 - auc}]"
    Path("out/marking.yaml").write_text(rules)
    assert [(row["total"], row["out_of"]) for row in grade(rows, header).values()] == [
        (1.5, 2.5),
        (1.5, 2.5),
        (2.5, 2.5),
    ]
    Path("out/marking.yaml").write_text("void: [1.gni]")
    assert "marking.yaml:1: void.1: there is no question '1.gni'. Did you mean '1.gini'?" in grade(
        rows, header, status=2
    )


def test_thirds_of_a_point_add_up_exactly_and_a_wrong_variant_is_noticed(build, run):
    build(changes=[("points: 3, ask: [auc, gini]", "points: 1, ask: [auc, gini, binary_auc]")])
    keys = list(csv.DictReader(Path("out/key.csv").read_text("utf-8-sig").splitlines()))
    answers = ";".join(
        f"{float(Fraction(key['exact'])):.4f}".replace(".", ",") for key in keys if key["variant"] == "2"
    )
    Path("in.csv").write_bytes(
        f"ФИО;Вариант;1.auc;1.gini;1.binary_auc;2.mean\nА;2;{answers}\nБ;3;{answers}\n".encode("cp1251")
    )
    run("grade", "out", "in.csv", "-o", "marks.csv", "--handouts", "back")
    right, moved = csv.DictReader(Path("marks.csv").read_text("utf-8-sig").splitlines())
    assert (right["total"], right["out_of"], moved["status"]) == ("2", "2", "provisional")
    assert "fit the key of variant 2" in moved["review"]
    assert "Total: 2 of 2" in PdfReader("back/002_А.pdf").pages[0].extract_text()


@pytest.mark.parametrize(
    ("rows", "header", "message"),
    [
        ([["a", 9, "1"]], HEADER, "row 3 has the unknown variant '9'"),
        ([["a", 1, "1"], ["A ", 2, "1"]], HEADER, "row 4 repeats the student 'A' of row 3"),
        ([["a", 1, "1"]], HEADER[:-1], "there is no column '2.mean'"),
        ([["a", 1, "1", "", "", 9]], [*HEADER, "1 points"], "'9' cannot be the points for 1"),
    ],
)
def test_a_bad_sheet_is_named_by_row(build, grade, rows, header, message):
    build()
    assert message in grade(rows, header, status=2)


def test_marking_stops_if_the_recorded_key_is_not_the_solvers(build, grade):
    build()
    record = json.loads(Path("out/exam.json").read_text("utf-8"))
    record["variants"][0]["problems"][1]["answers"]["mean"]["exact"] = "1000"
    Path("out/exam.json").write_text(json.dumps(record))
    assert "the recorded key is 1000" in grade([["a", 1, "", "", "1000"]], status=1)
    assert not Path("marks.xlsx").exists()


def test_an_answer_under_another_variants_question_goes_for_review(build, grade):
    build(
        changes=[("problem: trap-three-doors, points: 1, ask: [mean]", "one_of: [trap-three-doors, bayes-rare-fraud]")]
    )
    header = [*HEADER, "2.variance", "2.total", "2.posterior.1"]
    marks = grade([["a", 1, None, None, "0,5"], ["b", 2, None, None, "0,5"]], header)
    assert sorted(row["status"] for row in marks.values()) == ["final", "provisional"]
    assert [(row["question"], row["typed"]) for row in page("review")] == [("2.mean", "0,5")]


@pytest.mark.parametrize(("typed", "status"), [("3333", "provisional"), ("3300", "provisional"), ("3400", "final")])
def test_an_answer_rounded_to_a_whole_number_goes_for_review(build, grade, typed, status):
    Path("p.yaml").write_text("kind: formula\ndata: {steps: [{name: auc, formula: 10000/3}, {name: gini, formula: 5}]}")
    build(changes=[*SAME, ("roc-seven-objects", "p.yaml")])
    row = grade([["a", 1, typed]])["a"]
    assert (row["1.auc verdict"], row["status"]) == ("wrong", status)


def test_a_float_pasted_from_python_goes_for_review(build, grade):
    build(changes=SAME)
    row = grade([["a", 1, str(19 / 24)]])["a"]
    assert (row["1.auc verdict"], row["status"]) == ("imprecise", "provisional")
