"""A solved and cross-checked problem."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from bda_tutor.bank import errata
from bda_tutor.bank.feedback import Result
from bda_tutor.bank.problem import Problem, expand
from bda_tutor.bank.working import answer_in, crosscheck, facts_of, work
from bda_tutor.checking.judge import distinct_mistakes, enough_digits, judge_sheet
from bda_tutor.errors import InputError
from bda_tutor.files.fields import dump
from bda_tutor.formula.evaluation import bits
from bda_tutor.formula.exact import Exact, is_number, to_float, to_sympy
from bda_tutor.formula.forms import ascii_text, form
from bda_tutor.formula.tree import Number, walk
from bda_tutor.kinds import Check
from bda_tutor.render import formats
from bda_tutor.render.document import Block, Document, Heading, Inline, NewPage, Span
from bda_tutor.render.solution import Parts
from bda_tutor.render.unicode import spans_text
from bda_tutor.render.wording import LANGUAGES, Wording
from bda_tutor.worksheet import Choice, Quantity, Worksheet

MAX_EXACT_BITS = 3322  # 1,000 digits


@dataclass(frozen=True)
class Answer:
    result: Quantity | Choice
    check: Check

    @property
    def _is_exact(self) -> bool:
        assert isinstance(self.result, Quantity)
        value = self.result.value
        if self.result.rounded or not is_number(value):
            return not self.result.rounded
        if hasattr(value, "atoms"):
            return all(bits(node.value) <= MAX_EXACT_BITS for node in walk(form(value)) if isinstance(node, Number))
        return bits(value) <= MAX_EXACT_BITS

    @property
    def exact(self) -> Exact | None:
        """A SymPy expression, or a label; None for a value too long to be exact."""
        if isinstance(self.result, Choice):
            return self.result.best[0]
        return to_sympy(self.result.value) if self._is_exact else None

    @property
    def text(self) -> str | None:
        if isinstance(self.result, Choice):
            return self.result.best[0]
        return ascii_text(self.result.value) if self._is_exact else None

    @property
    def value(self) -> float | None:
        value = (
            to_float(self.result.value) if isinstance(self.result, Quantity) and is_number(self.result.value) else None
        )
        return value if value is not None and math.isfinite(value) else None

    @property
    def crosscheck(self) -> float | None:
        finite = isinstance(self.check, float | int) and math.isfinite(self.check)
        return float(self.check) if finite and isinstance(self.check, float | int) and self.value is not None else None

    def as_json(self) -> dict[str, Any]:
        tie = {"tied": list(self.result.best)} if isinstance(self.result, Choice) and len(self.result.best) > 1 else {}
        return {"exact": self.text, "value": self.value, "crosscheck": self.crosscheck, **tie}

    def __repr__(self) -> str:
        return f"Answer(exact={self.text}, value={self.value}, crosscheck={self.crosscheck})"


class Solution:
    def __init__(self, problem: Problem, data: Any, sheet: Worksheet, variant: int | None = None) -> None:
        self.problem, self.data, self.sheet, self.variant = problem, data, sheet, variant
        self.id, self.kind = problem.id, problem.kind_name
        sheet.mistakes = distinct_mistakes(sheet, problem.file.digits)
        self.answers = {
            name: Answer(sheet.results[name], check) for name, check in crosscheck(problem, data, sheet).items()
        }
        with problem.source.located("corrections"):
            for id in (*problem.file.corrections, *filter(None, (m.correction for m in problem.file.mistakes))):
                errata.erratum(id)

    @classmethod
    def of(cls, problem: Problem, ask: Sequence[str] | None = None) -> "Solution":
        return cls(problem, problem.data, work(problem, problem.data, problem.asked(problem.data, ask)))

    @cached_property
    def digits(self) -> int:
        """The significant digits that a decimal answer needs."""
        return enough_digits(self.sheet, self.problem.file.digits)

    def parts(self, wording: Wording) -> Parts:
        worded = wording.about(self.kind, facts=facts_of(self.data) | self.sheet.facts)
        return Parts(self.sheet, worded, self.digits, self.problem.file.statement)

    def title(self, wording: Wording) -> Inline:
        title = self.problem.file.title
        return [Span(title(wording.lang))] if title else wording.about(self.kind).phrase("title")

    def task(self, wording: Wording, precision: bool = True) -> list[Block]:
        with self.problem.source.located("statement"):
            return self.parts(wording).task(precision)

    def working(self, wording: Wording) -> list[Block]:
        """The steps, the answer, and for the original data the corrections to the notes."""
        inconclusive = [name for name, answer in self.answers.items() if answer.check is None]
        with self.problem.source.located("data"):
            blocks = self.parts(wording).working(inconclusive)
        return blocks + errata.corrections(self.problem.file.corrections * (self.data is self.problem.data), wording)

    def blocks(self, wording: Wording, task_only: bool = False) -> list[Block]:
        numbered = (
            [Span(" "), *wording.phrase("variant_of", number=str(self.variant))] if self.variant is not None else []
        )
        source = self.problem.file.source if self.data is self.problem.data else None
        blocks = [Heading(1, [*self.title(wording), *numbered]), *self.task(wording)]
        if source:
            blocks.insert(1, wording.paragraph("words", small=True, words=source))
        return blocks if task_only else [*blocks, Heading(2, wording.phrase("solution")), *self.working(wording)]

    def render(
        self, format: str = "md", lang: str = "ru", *, task_only: bool = False, templates: Path | str | None = None
    ) -> str | bytes:
        """As `md`, `tex`, `html`, `text` or `json` text, or as `pdf` bytes."""
        if format == "json":
            return json.dumps(self.as_json(), ensure_ascii=False)
        wording = Wording(lang, Path(templates) if templates else None)
        content = formats.render(document([self], wording, task_only), format, wording.override)
        return content if format == "pdf" else content.decode()

    def check(
        self,
        answers: Mapping[str, object],
        lang: str | Wording = "ru",
        *,
        second_keys: Mapping[str, Sequence[Exact]] | None = None,
    ) -> dict[str, Result]:
        """A verdict on each typed answer. An answer that the problem has but does not ask may be checked too."""
        wording = self.parts(Wording(lang) if isinstance(lang, str) else lang).wording
        names = {written: self.answer_name(written) for written in answers}
        texts = {names[written]: str(text) for written, text in answers.items()}
        asked, sheet, digits = self.sheet.asked, self.sheet, self.digits
        if not texts.keys() <= set(asked):
            sheet = work(self.problem, self.data, list(dict.fromkeys([*asked, *texts])))
            digits = Solution(self.problem, self.data, sheet).digits
        judged = judge_sheet(
            sheet, texts, lambda name: self.digits if name in asked else digits, _units(self.kind), second_keys or {}
        )
        return {written: Result.of(name, judged[name], wording) for written, name in names.items()}

    def value_of(self, text: str, name: str) -> Exact:
        """An author's value for the answer `name`: a label, or a formula in the data and the results."""
        return answer_in(self.sheet, self.data, text, name)

    def is_key(self, name: str, text: str) -> bool:
        """Whether `text` is this answer exactly, rather than a rounding of it."""
        return judge_sheet(self.sheet, {name: text}, lambda _: 1000)[name].verdict == "correct"

    def answer_name(self, written: str) -> str:
        if written in self.answers:
            return written
        name, *others = expand([written], self.problem.kind.answers(self.data))
        if others:
            raise InputError(f"'{written}' stands for several answers", f"Name one, like '{name}'.")
        return name

    def as_json(self) -> dict[str, Any]:
        answers = {name: answer.as_json() for name, answer in self.answers.items()}
        return {"id": self.id, "kind": self.kind, "data": dump(self.data), "answers": answers}

    def _repr_markdown_(self) -> str | bytes:
        return self.render("md")

    def __repr__(self) -> str:
        return f"<Solution {self.id}: {', '.join(f'{name} = {answer.text}' for name, answer in self.answers.items())}>"


@cache
def _units(kind: str) -> list[str]:
    """Words that may follow a number, such as hours."""
    return [unit for lang in LANGUAGES for unit in Wording(lang, topic=kind).text("units").split()]


def document(solutions: Sequence[Solution], wording: Wording, task_only: bool = False) -> Document:
    """Worked solutions each start a page; bare tasks run on."""
    blocks: list[Block] = []
    for solution in solutions:
        blocks += [NewPage()] * bool(blocks and not task_only) + solution.blocks(wording, task_only)
    title = spans_text(solutions[0].title(wording)) if len(solutions) == 1 else wording.text("solutions")
    return Document(title, wording.lang, blocks)
