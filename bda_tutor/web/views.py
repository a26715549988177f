"""What a page shows, as pieces of HTML. These functions run in the server or in a worker alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from markupsafe import Markup

from bda_tutor.audit.links import audit
from bda_tutor.bank import errata, findings, proofs
from bda_tutor.bank.problem import Problem
from bda_tutor.bank.solution import Solution, document
from bda_tutor.checking.typed import read_typed
from bda_tutor.formula.latex import localise
from bda_tutor.formula.tree import FormulaError
from bda_tutor.render import breaking, formats
from bda_tutor.render.document import Block, Document, Inline
from bda_tutor.render.to_html import HtmlWriter, mathml
from bda_tutor.render.wording import Wording
from bda_tutor.worksheet import Choice


@dataclass(frozen=True)
class Attempt:
    """What the student has typed and asked to see."""

    answers: Mapping[str, str] = field(default_factory=dict)
    hints: int = 0
    solution: bool = False


class Question(NamedTuple):
    name: str
    label: Markup
    options: Sequence[str]
    typed: str = ""
    verdict: str = ""
    read_as: str = ""
    message: str = ""


class Exercise(NamedTuple):
    """The key is in it only if the solution, or the hint that reaches it, was asked for."""

    title: Markup
    task: Markup
    questions: Sequence[Question]
    hints: Sequence[Markup]
    more_hints: bool
    solution: Markup
    others: Sequence[tuple[str, Markup]] = ()  # every answer that these data have, and what it is called


def html(blocks: Sequence[Block], wording: Wording) -> Markup:
    return Markup(HtmlWriter(wording.override).blocks(blocks))


def _inline(spans: Inline) -> Markup:
    return Markup(HtmlWriter().spans(spans))


class Lesson:
    """A solution in one language, with each piece rendered once."""

    def __init__(self, solution: Solution, wording: Wording) -> None:
        self.solution, self.wording, self.parts = solution, wording, solution.parts(wording)
        self.title, self.task = _inline(solution.title(wording)), html(solution.task(wording), wording)
        self.questions = [
            Question(
                name,
                _inline(self.parts.question(name)),
                sorted(a.result.merits) if isinstance(a.result, Choice) else (),
            )
            for name, a in solution.answers.items()
        ]

    @cached_property
    def hints(self) -> list[Markup]:
        return [html(hint, self.wording) for hint in self.parts.hints()]

    @cached_property
    def working(self) -> Markup:
        return html(self.solution.working(self.wording), self.wording)

    def exercise(self, attempt: Attempt) -> Exercise:
        typed = {name: text for name, text in attempt.answers.items() if name in self.solution.answers and text.strip()}
        results = self.solution.check(typed, self.wording) if typed else {}
        questions = []
        for question in self.questions:
            if result := results.get(question.name):
                corrections = errata.corrections([result.correction] if result.correction else [], self.wording)
                message = _inline(result.spans) + html(corrections, self.wording)
                read_as = Markup(mathml(breaking.enlarged(result.read_as))) if result.read_as else ""
                question = question._replace(
                    typed=typed[question.name], verdict=result.verdict, read_as=read_as, message=message
                )
            questions.append(question)
        hints = self.hints[: attempt.hints] if attempt.hints else []
        more = not attempt.hints or attempt.hints < len(self.hints)
        return Exercise(self.title, self.task, questions, hints, more, self.working if attempt.solution else Markup())


def own_solution(fields: Mapping[str, Any]) -> Solution:
    """With no folder, a table can never name a file."""
    return Solution.of(Problem.of(fields, folder=None))


def own_exercise(fields: Mapping[str, Any], attempt: Attempt, wording: Wording) -> Exercise:
    solution = own_solution(fields)
    lesson, names = Lesson(solution, wording), solution.problem.kind.answers(solution.data)[:200]
    return lesson.exercise(attempt)._replace(others=[(name, _inline(lesson.parts.name(name))) for name in names])


def own_pdf(fields: Mapping[str, Any], wording: Wording) -> bytes:
    return pdf(document([own_solution(fields)], wording), wording)


def pdf(printed: Document, wording: Wording) -> bytes:
    return formats.render(printed, "pdf", wording.override)


def errata_page(wording: Wording) -> Markup:
    return html(proofs.booklet(wording).blocks, wording)


def errata_pdf(wording: Wording) -> bytes:
    return pdf(proofs.booklet(wording), wording)


def reading(text: str, wording: Wording) -> str:
    """How a half-typed answer reads so far; nothing if it does not."""
    try:
        latex = read_typed(text).latex()
    except FormulaError:
        return ""
    return mathml(breaking.enlarged(localise(latex, wording.lang))) if latex else ""


class AuditedLine(NamedTuple):
    pieces: Sequence[tuple[str, str]]  # text, and the status of the link whose sign it is
    notes: Sequence[tuple[str, str]]  # a status and what is wrong


def audited(text: str, wording: Wording) -> tuple[list[AuditedLine], str]:
    """Each line with its signs marked, and the counts."""
    links = audit(text)
    by_line: dict[int, list[Any]] = {}
    for link in links:
        by_line.setdefault(link.line, []).append(link)
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        # An equation and the step that led to it share a sign; the one that was decided is shown.
        marks = {link.column - 1: link.status for link in by_line.get(number, []) if link.status != "skipped"}
        pieces, start = [], 0
        for column, status in sorted(marks.items()):
            end = column + (next((len(s) for s in (r"\approx", r"\simeq", r"\sim") if line.startswith(s, column)), 1))
            pieces += [(line[start:column], ""), (line[column:end], str(status))]
            start = end
        faults = [link for link in by_line.get(number, []) if link.status in ("false", "doubtful")]
        notes = [(str(link.status), findings.finding(link, wording)) for link in faults]
        lines.append(AuditedLine([*pieces, (line[start:], "")], notes))
    return lines, findings.counts(links, wording)
