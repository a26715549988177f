"""The export read as Moodle reads it: by its cloze syntax, a leading number and the first alternative that fits."""

import html
import re
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest

from bda_tutor.exam.record import read_record
from bda_tutor.formula.exact import approximate
from bda_tutor.formula.rounding import round_half_up, unit_of
from bda_tutor.worksheet import Quantity

FIELD = re.compile(r"\{([^:{}]*):(NUMERICAL|MULTICHOICE_V|SHORTANSWER):(.*?)(?<!\\)\}")
OWN = r"""
kind: formula
statement: 'Text {1:NUMERICAL:=5} \\(x\\) and $a < {{a}}$'
data: {given: {a: 3}, steps: [{name: y, formula: a/7}]}
generate: {a: [3, 4, 5, 6]}
digits: 1
mistakes:
  - {answer: y, formula: a/7 + 0.09, say: Overlapping.}
  - {answer: y, formula: a, say: 'A brace }, a ~, a # and <b>.'}
"""


def fields(question):
    """Each as its weight, type and alternatives (share, answer, feedback)."""
    found = []
    for weight, kind, body in FIELD.findall(question.findtext("questiontext/text")):
        options = [re.fullmatch(r"(=|%0%)(.*?)(?:(?<![\\&])(?<!&amp;)#(.*))?", option) for option in body.split("~")]
        plain = [
            [html.unescape(text or "").replace(r"\}", "}").replace(r"\#", "#") for text in o.groups()] for o in options
        ]
        found.append((weight, kind, [(int(mark == "="), answer, feedback) for mark, answer, feedback in plain]))
    return found


def share(options, typed):
    number = Fraction(re.match(r"-?[\d.]+(?:e-?\d+)?", typed)[0])
    windows = ((mark, *map(Fraction, answer.split(":"))) for mark, answer, _ in options)
    return next((mark for mark, centre, tolerance in windows if abs(number - centre) <= tolerance), 0)


def cloze(folder="out"):
    return ElementTree.parse(f"{folder}/moodle.xml").findall("question[@type='cloze']")


@pytest.fixture
def rk1(run):
    """Each numerical field of rk1 with its key and digits."""
    run("exam", "rk1", "-o", "out", "--format", "moodle", "--variants", 6)
    tasks = [variant.tasks[n] for n in range(5) for variant in read_record(Path("out")).variants]
    results = [(task.solution.sheet.results[name], task.digits) for task in tasks for name in task.points]
    pairs = zip([field for question in cloze() for field in fields(question)], results, strict=True)
    return [(field[2], approximate(key.value), digits) for field, (key, digits) in pairs if isinstance(key, Quantity)]


@pytest.fixture
def own(build):
    Path("own.yaml").write_text(OWN)
    change = ("roc-seven-objects, points: 3, ask: [auc, gini]", "own.yaml, points: 0.5")
    build(changes=[change, ("title: Test", 'title: "a/b"')], format="moodle")
    return cloze()[:4]


def test_keys_are_written_with_a_point(rk1):
    assert all(re.fullmatch(r"-?[\d.e-]+:[\d.e-]+", answer) for options, _, _ in rk1 for _, answer, _ in options)


def test_no_key_is_one_so_a_typed_fraction_earns_nothing(rk1):
    assert not any(key == 1 for _, key, _ in rk1)


@pytest.mark.parametrize("asked", ["десятичными дробями", "с точкой", "значащих цифр", "проценты"])
def test_students_are_asked_for_a_decimal_with_a_point(rk1, asked):
    assert all(asked in question.findtext("questiontext/text") for question in cloze())


def test_weights_are_whole(own):
    assert [weight for question in own for weight, _, _ in fields(question)] == ["1"] * 4


def test_the_key_comes_first_and_takes_every_proper_rounding(rk1):
    for options, key, digits in rk1:
        assert options[0][0] == 1
        for extra in range(4):
            assert share(options, str(float(round_half_up(key, unit_of(key, digits + extra))))) == 1
        assert share(options, str(float(key + unit_of(key, digits)))) == 0


def test_a_mistake_that_overlaps_the_key_is_dropped_and_feedback_is_escaped(own):
    ((_, _, options),) = fields(own[0])
    assert [feedback for _, _, feedback in options] == ["", "A brace }, a ~, a # and &lt;b&gt;."]


def test_labels_are_choices(rk1):
    kinds = [
        (kind, len(options)) for question in cloze() for _, kind, options in fields(question) if kind != "NUMERICAL"
    ]
    assert kinds == [("MULTICHOICE_V", 2)] * 12


def test_categories_maths_and_figures(own, run):
    categories = [node.text for node in ElementTree.parse("out/moodle.xml").findall("question/category/text")]
    assert categories == ["$course$/top/a//b/Problem 1", "$course$/top/a//b/Problem 2"]
    assert re.search(r"\\\(a &lt; \{\d\}\\\)", own[0].findtext("questiontext/text"))
    run("exam", "rk1", "-o", "rk", "--format", "moodle", "--variants", 3)
    feedback = cloze("rk")[0].find("generalfeedback")
    assert f"@@PLUGINFILE@@/{feedback.find('file').get('name')}" in feedback.findtext("text")
    assert len({question.findtext("idnumber") for question in cloze("rk")}) == 15
    run("exam", "rk1", "-o", "rk", "--format", "moodle", "--variants", 3, "--no-moodle-solutions")
    assert not cloze("rk")[0].findtext("generalfeedback/text")


def test_what_is_left_out_is_said(build):
    result = build(changes=[("trap-three-doors, points: 1, ask: [mean]", "density-trapezium")], format="moodle")
    assert "2.cdf.2 is left out" in result.stderr


def test_a_mistake_at_the_edge_of_the_tolerance_earns_nothing(build):
    steps = "data: {steps: [{name: y, formula: 14.5}]}"
    Path("p.yaml").write_text(f"kind: formula\n{steps}\nmistakes: [{{answer: y, formula: 14, say: No.}}]")
    build(changes=[("roc-seven-objects, points: 3, ask: [auc, gini]", "p.yaml, same: true")], format="moodle")
    question = ElementTree.parse("out/moodle.xml").find("question[@type='cloze']")
    assert [share(fields(question)[0][2], typed) for typed in ("14.5", "14")] == [1, 0]
    assert "at least 3 significant" in question.findtext("questiontext/text")
