"""The parts of a printed solution, from a worksheet and its wording."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bda_tutor.files.fields import Words
from bda_tutor.formula.exact import is_number, special
from bda_tutor.render import breaking
from bda_tutor.render.document import Block, Box, Display, Heading, Inline, Items, Paragraph, Span
from bda_tutor.render.wording import Wording
from bda_tutor.worksheet import Choice, Math, Quantity, Word, Worksheet
from bda_tutor.worksheet.showing import DIGITS, results


@dataclass(frozen=True)
class Parts:
    sheet: Worksheet
    wording: Wording
    digits: int
    story: Words | None = None

    def name(self, answer: str) -> Inline:
        """What an answer is called: the block `ask_<name>`, which gets the part after the dot as `of`."""
        base, _, of = answer.partition(".")
        code = f"ask_{base}" if self.wording.has(f"ask_{base}") else "ask"
        return self.wording.phrase(code, of=of, answer=answer)

    def question(self, answer: str) -> Inline:
        result, name = self.sheet.results[answer], self.name(answer)
        if isinstance(result, Choice):
            return name
        return [*name, *([Span(" ")] if name else []), *self.wording.cell(result.symbol)]

    def statement(self) -> list[Block]:
        return self.wording.blocks(Word("words", {"words": self.story}) if self.story else Word("task"))

    def precision(self, code: str = "precision", wording: Wording | None = None) -> list[Block]:
        """It must not tell which answers are infinite or undefined, so it goes by what is asked."""
        asked = (self.sheet.results[name] for name in self.sheet.asked)
        numeric = any(isinstance(q, Quantity) and not q.count and not q.domain for q in asked)
        return [(wording or self.wording).paragraph(code, small=True, digits=self.digits)] if numeric else []

    def task(self, precision: bool = True) -> list[Block]:
        listed: list[Span] = []
        for before, name in pairwise(("", *self.sheet.asked)):
            result = self.sheet.results[name]
            if before and isinstance(result, Quantity) and self.name(name) == self.name(before):
                listed += [Span(", "), *self.wording.cell(result.symbol)]
            else:
                listed += [Span("; ")] * bool(before) + list(self.question(name))
        lead = self.wording.phrase("wanted", count=len(self.sheet.asked))
        return [
            *self.statement(),
            Paragraph([*lead, Span(" "), *listed, Span(".")]),
            *(self.precision() if precision else []),
        ]

    def steps(self) -> Iterator[tuple[list[Block], list[Block]]]:
        """Each step as its idea and its numbers."""
        for number, step in enumerate(self.sheet.steps, 1):
            title, idea = self.wording.titled(step.idea)
            heading = Heading(3, [*self.wording.phrase("step", number=number), Span(" "), *title])
            yield [heading, *idea], [block for item in step.items for block in self.wording.blocks(item)]

    def hints(self) -> list[list[Block]]:
        return [hint for step in self.steps() for hint in step if hint]

    def value(self, answer: str) -> Inline:
        """The key, exact and in decimals, with the sign before it."""
        result = self.sheet.results[answer]
        if isinstance(result, Choice):
            return [Span(": "), *self.wording.phrase("labels", labels=result.best)]
        if special(result.value) == "undefined":
            return [Span(" "), *self.wording.phrase("undefined")]
        links = (f"{sign} {breaking.enlarged(side)}" for sign, side in results(result, max(DIGITS, self.digits)))
        return [Span(" "), *self.wording.cell(Math(" ".join(links)))]

    def answer(self, name: str) -> Inline:
        result, value = self.sheet.results[name], list(self.value(name))
        if isinstance(result, Choice) or value[-1].style != "math":
            return [*self.question(name), *value]
        formula = Span(f"{self.wording.cell(result.symbol)[0].text} {value[-1].text}", "math")
        notes = [("rounded", result.rounded), ("not_unique", result.also or result.interval)]
        return [formula, *(span for code, on in notes if on for span in (Span(" "), *self.wording.phrase(code)))]

    def answers(self) -> Box:
        answers = [self.answer(name) for name in self.sheet.asked]
        lead = self.wording.phrase("answer")
        if breaking.table_width([[lead, *answers]]) > self.wording.room - 2:
            return Box("answer", [Paragraph(lead), Items(answers)])
        listed = [span for answer in answers for span in (Span(";\u2002"), *answer)][1:]
        return Box("answer", [Paragraph([*lead, Span(" "), *listed, Span(".")])])

    def working(self, inconclusive: Sequence[str] = ()) -> list[Block]:
        blocks = [block for idea, numbers in self.steps() for block in (*idea, *numbers)]
        unchecked = [q.symbol for q in self.sheet.quantities() if q.name in inconclusive and is_number(q.value)]
        method = Word("crosscheck")
        partly = len(unchecked) < len(self.sheet.asked)
        check = self.wording.paragraph("checked", small=True, method=method, unchecked=unchecked, partly=partly)
        last = [blocks.pop()] if blocks and isinstance(blocks[-1], Display) else []  # no answer opens a page alone
        return [*blocks, Box("keep", [*last, self.answers(), check])]
