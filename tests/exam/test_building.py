import csv
import json
import shutil
from itertools import pairwise
from pathlib import Path

import openpyxl
import pytest
from pypdf import PdfReader

from bda_tutor import solve

FORMAT_1 = Path(__file__).with_name("format-1")


def variants(folder="out"):
    return json.loads(Path(folder, "exam.json").read_text("utf-8"))["variants"]


def data(position, folder="out"):
    return [json.dumps(variant["problems"][position]["data"]) for variant in variants(folder)]


def test_rk1_is_ready_to_print(run):
    Path("roster.csv").write_bytes("Список\nФИО;Группа\nСтудент 1;ИУ-1\nСтудент 2;ИУ-2\n".encode("cp1251"))
    run("exam", "rk1", "-o", "out", "--roster", "roster.csv", "--spare", 1)
    files = {str(path.relative_to("out")) for path in Path("out").rglob("*.*")}
    assert files == {
        "handout/papers.pdf",
        "solutions.pdf",
        "key.pdf",
        "exam.json",
        "key.csv",
        "answers.xlsx",
        "marking.yaml",
    }
    pages = [page.extract_text() for page in PdfReader("out/handout/papers.pdf").pages]
    first = [page for page in pages if "Студент:" in page]
    assert ["Студент 1" in page for page in first] == [True, False, False]
    assert all(page.startswith("Рубежный контроль") for page in first)
    assert all(page.count("Задача") == page.count("Требу") for page in pages)  # no problem is split
    assert not any("Ответ" in page or "Шаг" in page for page in pages)
    sheet = openpyxl.load_workbook("out/answers.xlsx").active
    assert [cell.value for cell in sheet[1]][:5] == ["student", "group", "variant", "1.auc", "1.gini"]
    assert sheet["D2"].number_format == "@"
    assert list(next(csv.DictReader(Path("out/key.csv").read_text("utf-8-sig").splitlines()))) == [
        "variant",
        "question",
        "exact",
        "value",
        "points",
    ]


def test_variants_are_distinct_alike_and_differ_from_their_neighbours(build):
    build("--variants", 60)
    tables = [json.loads(text)["table"] for text in data(0)]
    assert len(set(data(0))) == len(set(data(1))) == 60
    assert {(len(table["score"]), len(set(table["score"]))) for table in tables} == {(7, 6)}
    for a, b in pairwise(variants()):
        for mine, theirs in zip(a["problems"], b["problems"], strict=True):
            assert all(mine["answers"][name]["exact"] != theirs["answers"][name]["exact"] for name in mine["answers"])


def test_with_no_seed_variants_are_secret(build):
    for folder in "ab":
        build(changes=[("seed: fixed", "")], folder=folder)
    practice = [json.dumps(solve("roc-seven-objects", n).as_json()["data"]) for n in range(1, 5)]
    assert len({*data(0, "a"), *data(0, "b"), *practice}) == 12
    before = variants("a")
    build(changes=[("seed: fixed", "")], folder="a")
    assert variants("a") == before


def test_changing_one_problem_or_adding_variants_leaves_the_rest(build):
    build(folder="a")
    build("--variants", 6, changes=[("roc-seven-objects", "roc-credit-scoring")], folder="b")
    assert data(1, "b")[:4] == data(1, "a")


def test_a_changed_exam_never_silently_replaces_variants(build):
    build()
    before, change = (data(0), data(1)), [("trap-three-doors", "trap-two-exits")]
    assert "problem 2 differs" in build(changes=change, status=2).stderr
    assert "the seed differs" in build(changes=[("fixed", "other")], status=2).stderr
    assert (data(0), data(1)) == before
    build("--redraw", changes=change, format="html")
    assert data(0) == before[0]
    assert data(1) != before[1]
    assert "two" in Path("out/key.md").read_text("utf-8") + Path("out/solutions.md").read_text("utf-8").lower()
    assert Path("out/exam-replaced-1.json").exists()


def test_new_wording_is_printed_with_the_old_numbers(run):
    run("init", "work", "roc-credit-scoring", "--lang", "en")
    run("exam", "work/exam.yaml", "-o", "out", "--format", "md", "--variants", 2)
    before, problem = data(0), Path("work/roc-credit-scoring.yaml")
    problem.write_text(problem.read_text("utf-8").replace("borrowers", "debtors"), "utf-8")
    run("exam", "work/exam.yaml", "-o", "out", "--format", "md", "--variants", 2)
    assert data(0) == before
    assert "debtors" in Path("out/handout/papers.md").read_text("utf-8")
    run("init", "work", status=2)


def test_a_late_student_moves_no_one_and_filled_files_are_kept(build):
    Path("roster.csv").write_text("student\nB\nC\n")
    build("--roster", "roster.csv")
    before = variants()
    book = openpyxl.load_workbook("out/answers.xlsx")
    book.active["D2"] = "0,5"
    book.save("out/answers.xlsx")
    Path("out/marking.yaml").write_text("void: [1]")
    filled = Path("out/answers.xlsx").read_bytes()
    Path("roster.csv").write_text("student\nA\nB\nC\n")
    build("--roster", "roster.csv")
    assert variants()[:2] == before
    assert variants()[2]["student"] == "A"
    assert (Path("out/answers.xlsx").read_bytes(), Path("out/marking.yaml").read_text()) == (filled, "void: [1]")
    assert openpyxl.load_workbook("out/answers-2.xlsx").active["A4"].value == "A"


SMALL = "kind: formula\ndata: {given: {a: 2}, steps: [{name: y, formula: 2a}, {name: z, formula: 7}]}\nask: [y, z]\n"


def test_a_small_problem_says_how_many_variants_it_has_and_a_retake_repeats_none(build):
    Path("small.yaml").write_text(SMALL + "generate: {a: {from: 1, to: 7}}")
    change = [("roc-seven-objects, points: 3, ask: [auc, gini]", "small.yaml")]
    assert "can give only 7 distinct variants of the 9" in build("--variants", 9, changes=change, status=2).stderr
    assert "1.z has the same answer in all variants" in build(changes=change).stderr
    build("--variants", 3, "--retake-of", "out", changes=change, folder="retake")
    assert len({*data(0), *data(0, "retake")}) == 7


def test_one_of_takes_its_problems_in_turn(build):
    build(changes=[("problem: trap-three-doors", "one_of: [density-laplace, density-unit-interval]")])
    ids = [variant["problems"][1]["id"] for variant in variants()]
    assert ids[0] == ids[2] != ids[1] == ids[3]


@pytest.mark.parametrize(
    ("args", "changes", "message"),
    [(["--variants", 2001], [], "limit is 2,000"),
     ([], [("trap-three", "trap-tree")], "exam.yaml:8: problems.2: there is no problem"),
     ([], [("points: 3", "points: {auc: 2}")], "'gini' has no points"), (["--format", "docx"], [], "no format 'docx'")],
)  # fmt: skip
def test_bad_exams_write_nothing(build, args, changes, message):
    assert message in build(*args, changes=changes, status=2).stderr
    assert not Path("out").exists()


def test_a_format_1_record_reprints_and_marks_with_no_other_file(run):
    shutil.copytree(FORMAT_1, "old")
    run("exam", "old/exam.json", "-o", "new", "--format", "md")
    assert variants("new") == variants("old")
    run("grade", "old", "old/answers.csv", "-o", "marks.csv")
    assert [row["total"] for row in csv.DictReader(Path("marks.csv").read_text("utf-8-sig").splitlines())] == [
        "10",
        "9",
    ]


def test_a_retake_that_grows_still_repeats_nothing(build):
    Path("small.yaml").write_text(SMALL + "generate: {a: {from: 1, to: 9}}")
    change = [("roc-seven-objects, points: 3, ask: [auc, gini]", "small.yaml")]
    build(changes=change)
    build("--variants", 1, "--retake-of", "out", changes=change, folder="retake")
    build("--variants", 5, changes=change, folder="retake")
    assert len({*data(0), *data(0, "retake")}) == 9


def test_redrawing_one_of_several_keeps_the_others_and_the_old_record_can_be_marked(build, run):
    change = [("problem: trap-three-doors, points: 1, ask: [mean]", "one_of: [small.yaml, trap-three-doors]")]
    Path("small.yaml").write_text(SMALL + "generate: {a: {from: 1, to: 99}}")
    build(changes=change)
    before = data(1)
    Path("small.yaml").write_text(SMALL.replace("2a", "3a") + "generate: {a: {from: 1, to: 99}}")
    build("--redraw", changes=change)
    assert [old == new for old, new in zip(before, data(1), strict=True)] == ["doors" in old for old in before]
    assert "exam-replaced-1.json" in run("grade", "out", "out/answers.xlsx", "-o", "marks.csv").stderr
    assert "Warning" not in run("grade", "out/exam-replaced-1.json", "out/answers.xlsx", "-o", "marks.csv").stderr


def test_a_corrected_roster_makes_no_second_paper_unnoticed(build):
    Path("roster.csv").write_text("ФИО\nИванов, Иван\nПетрв, Пётр\n", "utf-8")
    build("--roster", "roster.csv")
    Path("roster.csv").write_text("ФИО;Учебная группа\nИванов, Иван;А1\nПетров, Пётр;А1\n", "utf-8")
    assert "keep their papers: Петрв, Пётр (variant 2)" in build("--roster", "roster.csv").stderr
    assert [(v["student"], v["group"]) for v in variants()] == [
        ("Иванов, Иван", "А1"), ("Петрв, Пётр", None), ("Петров, Пётр", "А1"),
    ]  # fmt: skip


@pytest.mark.parametrize("row", ["Группа Б", "ФИО", "Всего: 1"])
def test_a_heading_inside_a_roster_gets_no_paper(build, row):
    Path("roster.csv").write_text(f"ФИО\nИванов Иван\n{row}\n", "utf-8")
    assert f"row 3, '{row}', names no student" in build("--roster", "roster.csv", status=2).stderr


def test_a_key_that_starts_with_a_minus_is_written_as_it_is(build):
    Path("small.yaml").write_text(SMALL.replace("2a", "pi - a") + "generate: {a: {from: 1, to: 9}}")
    build(changes=[("roc-seven-objects, points: 3, ask: [auc, gini]", "small.yaml")])
    rows = csv.DictReader(Path("out/key.csv").read_text("utf-8-sig").splitlines())
    assert [row["exact"] for row in rows if row["question"] == "1.y"] == [
        variant["problems"][0]["answers"]["y"]["exact"] for variant in variants()
    ]
