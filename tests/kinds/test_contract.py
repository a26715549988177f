"""What every kind must do, tried on each of its bank problems. A new kind is covered unasked."""

import json
import os
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import bda_tutor
from bda_tutor import kinds, verify
from bda_tutor.bank.catalog import Bank
from bda_tutor.bank.problem import Problem
from bda_tutor.bank.solution import Solution, document
from bda_tutor.bank.variants import practice
from bda_tutor.checking.judge import coincides
from bda_tutor.files.fields import dump, load
from bda_tutor.formula.forms import ascii_text
from bda_tutor.render import formats
from bda_tutor.render.templates import BUNDLED
from bda_tutor.render.wording import Wording

GOLDEN = Path(__file__).with_name("golden")
FIRST_FIVE = {"roc", "naive-bayes", "regression-metrics", "trap", "density"}

pytestmark = pytest.mark.parametrize("kind", kinds.kind_names())


@cache
def problems(kind):
    bank = Bank()
    return [Problem.read(bank.find(entry.id)) for entry in bank.entries("en") if entry.kind == kind]


@cache
def variants(kind, count=12):
    return [[practice(problem, number) for number in range(1, count + 1)] for problem in problems(kind)]


def test_the_bank_has_problems_titled_in_both_languages(kind):
    assert len(problems(kind)) >= (3 if kind in FIRST_FIVE else 2)
    assert kinds.kind(kind).TOPIC in kinds.TOPICS
    assert all(problem.file.title.ru != problem.file.title.en for problem in problems(kind))


def test_solutions_and_variants_pass_verify(kind):
    assert [fault for problem in problems(kind) for fault in verify.problem_faults(problem, 2)] == []


def test_every_answer_can_be_asked_alone_or_with_all_the_others(kind):
    for problem in problems(kind):
        names = problem.kind.answers(problem.data)
        together = Solution.of(problem, names)
        assert list(verify.solution_faults(together)) == []
        for name in names:
            alone = Solution.of(problem, [name])
            assert alone.answers[name].text == together.answers[name].text
            assert alone.render("md", "en")
            # The site offers the other answers by name, whichever is asked.
            parts = alone.parts(Wording("ru"))
            assert [parts.name(other) for other in names[:20]] == [
                together.parts(Wording("ru")).name(other) for other in names[:20]
            ]


def test_variants_are_fresh_and_clear_of_mistakes(kind):
    for solutions in variants(kind):
        assert len({json.dumps(dump(solution.data)) for solution in solutions}) >= 9
        for solution in solutions:
            assert not solution.sheet.degenerate
            assert solution.digits <= solution.problem.file.digits + 1


def test_variants_are_the_same_on_every_machine(kind):
    """`UPDATE_GOLDEN=1` records them anew, which changes the variants behind links that students have kept."""
    drawn = {solutions[0].id: dump(solutions[0].data) for solutions in variants(kind)}
    path = GOLDEN / f"{kind}.json"
    if os.environ.get("UPDATE_GOLDEN"):
        lines = (f"{json.dumps(id)}: {json.dumps(data, ensure_ascii=False)}" for id, data in drawn.items())
        path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    assert drawn == json.loads(path.read_text("utf-8"))


def test_printed_data_determine_the_key(kind):
    for first, *_ in variants(kind):
        data = load(first.problem.kind.Data, first.as_json()["data"])
        assert data == first.data
        again = Solution.of(replace(first.problem, data=data))
        assert again.as_json()["answers"] == first.as_json()["answers"]


def test_named_mistakes_are_recognised(kind):
    codes = set()
    for solution in (solutions[0] for solutions in variants(kind)):
        for mistake in solution.sheet.mistakes:
            assert not coincides(solution.sheet, mistake)
            typed = mistake.value if isinstance(mistake.value, str) else ascii_text(mistake.value)
            result = solution.check({mistake.answer: typed})[mistake.answer]
            assert result.verdict == "mistake", (solution.id, mistake)
            codes.add(result.message)
    assert len(codes) >= (3 if kind in FIRST_FIVE else 2)


@pytest.mark.parametrize("lang", ["ru", "en"])
def test_every_format_renders(kind, lang):
    solutions = [Solution.of(problem) for problem in problems(kind)]
    printed = {name: formats.render(document(solutions, Wording(lang)), name) for name in formats.FORMATS}
    assert printed["pdf"].startswith(b"%PDF")
    text = printed["text"].decode()
    assert not re.search(r"\\[a-z]|\$|<<|\+ −|− −|None|Fraction\(", text)
    assert ("Ответ" if lang == "ru" else "Answer") in text


def test_both_languages_have_the_same_blocks(kind):
    russian, english = ((BUNDLED / lang / f"{kind}.md.j2").read_text("utf-8") for lang in ("ru", "en"))
    assert set(re.findall(r"block (\w+)", russian)) == set(re.findall(r"block (\w+)", english))
    assert not re.search("[а-я]", english)


def test_a_broken_solver_is_stopped_by_its_crosscheck(kind, monkeypatch):
    module = kinds.kind(kind)
    solve = module.solve

    def broken(data, sheet):
        solve(data, sheet)
        for quantity in sheet.quantities():
            quantity.value, quantity.interval, quantity.also = quantity.value + 1, None, ()

    monkeypatch.setattr(module, "solve", broken)
    with pytest.raises(bda_tutor.CrosscheckError):
        Solution.of(problems(kind)[0], module.answers(problems(kind)[0].data))
