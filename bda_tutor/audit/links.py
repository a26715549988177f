"""Every link of a document, with its status."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import islice, pairwise, product
from typing import Any

from bda_tutor.audit import algebra, numbers
from bda_tutor.audit.chains import Chain, Side, chains
from bda_tutor.audit.excuses import DISOWNED, UNIT_AFTER, is_excused
from bda_tutor.audit.fragments import Fragment, Macros, guess_syntax, latex_fragments, markdown_fragments, rejoined
from bda_tutor.audit.numbers import CONFIRMED, Status, Valued
from bda_tutor.audit.readings import readings, spellings, understood
from bda_tutor.errors import MAX_BYTES, InputError, suggest, too_big
from bda_tutor.formula.rounding import lone_decimal
from bda_tutor.formula.scanner import Conventions
from bda_tutor.formula.tree import Formula, FormulaError, Symbol, call, letters, names

SYNTAXES = ("latex", "markdown", "plain")
_INFINITE = {Symbol("inf"), call("neg", Symbol("inf"))}
_OPERATIONS = r"\\(?:[dt]?frac|cdot|times|sqrt|left|right|ln|log|exp|binom|vert|thinspace|q?quad|pi)(?![a-zA-Z])"
_PROBABILITY = re.compile(
    r"(?:\\?P|\\Pr|\\(?:mathbb|mathrm|mathsf|operatorname) ?\{?P\}?|Р) ?(?:\\left)?(?:[(\[]|\\\{)"
    r"(?=.*(?:[=<>|A-ZА-я]|\\(?:mid|[lg]e|in|text|c[au]p)))(?:[^()]|\([^()]*\))*(?:[)\]]|\\\})"
)


@dataclass(frozen=True)
class Link:
    """`line` and `column`, from 1, are the sign's. `about` is `equality`, `step` (of an equation) or `probability`."""

    line: int
    column: int
    left: str
    right: str
    status: Status
    exact: tuple[Fraction | None, Fraction | None] = field(default=(None, None), repr=False)
    about: str = "equality"
    numeric: bool = field(default=False, repr=False)  # both sides are numbers, whether or not they could be valued

    @property
    def left_value(self) -> float | None:
        return _float(self.exact[0])

    @property
    def right_value(self) -> float | None:
        return _float(self.exact[1])

    def as_json(self) -> dict[str, Any]:
        keys = ("line", "column", "left", "right", "left_value", "right_value", "status", "about")
        return {key: getattr(self, key) for key in keys}

    def __getitem__(self, key: str) -> Any:
        return self.as_json()[key]


def _float(value: Fraction | None) -> float | None:
    return float(value) if value is not None and abs(value) < 10**308 else None


def audit(text: str, syntax: str | None = None) -> list[Link]:
    if syntax is not None and syntax not in SYNTAXES:
        raise InputError(f"there is no syntax '{syntax}'", suggest(syntax, SYNTAXES))
    if len(text) > MAX_BYTES:
        raise too_big("")
    auditor = _Auditor(text.replace("\r\n", "\n"))
    links = [link for run in auditor.runs(syntax or guess_syntax(text)) for link in auditor.judge_run(run)]
    return sorted(links, key=lambda link: (link.line, link.column))


class _Auditor:
    def __init__(self, text: str) -> None:
        self.text = text
        self.line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
        self.macros = Macros()
        self.redefined: set[str] = set()  # `e` or `pi`, once the document has given it a value of its own

    def runs(self, syntax: str) -> Iterator[list[Chain]]:
        """Chains that follow one another row by row, as the forms of one equation do."""
        is_latex = syntax == "latex" and re.search(r"\$|\\[\[(]|\\begin|\\documentclass", self.text)
        fragments = latex_fragments(self.text, self.macros) if is_latex else markdown_fragments(self.text)
        run: list[Chain] = []
        last = Fragment(0, "")
        for fragment in rejoined(fragments, self.text):
            between = self.text[last.start + len(last.text) : fragment.start]
            adjacent = (
                len(between) < 80
                and "\n" in between
                and not re.sub(r"\\(?:begin|end)\{.*?\}|\\[][]|[\s$]", "", between)
            )
            found = list(chains(fragment, "row" if adjacent else ""))
            if found and UNIT_AFTER.match(self.text, fragment.start + len(fragment.text)):
                found[-1].sides[-1].unit = True
            for index, chain in enumerate(found):
                if index == 0 and adjacent and re.search(r"[-+]\s*$", last.text):
                    chain.sides[0].unsure = True
                if not chain.follows and run:
                    yield run
                    run = []
                run.append(chain)
            last = fragment
        yield run

    def link(self, side: Side, left: str, right: str, status: Status, **details: Any) -> Link:
        line = bisect_right(self.line_starts, side.at)
        return Link(line, side.at - self.line_starts[line - 1] + 1, left, right, status, **details)

    def formula(self, side: Side) -> Formula | None:
        return understood(self.macros.expand(side.text))

    def judge_run(self, run: list[Chain]) -> Iterator[Link]:
        for chain in run:
            yield from self.judge_chain(chain)
        if len(run) > 1:
            yield from self.steps(run)

    def judge_chain(self, chain: Chain) -> list[Link]:
        count = len(chain.sides) - 1
        links = [self.judge(left, right, count) for left, right in pairwise(chain.sides)]
        for index in range(count - 1):
            if Status.FALSE in (links[index].status, links[index + 1].status):
                links[index : index + 2] = self.parted(*chain.sides[index : index + 3]) or links[index : index + 2]
            if links[index].status is Status.ROUNDED and links[index + 1].status is Status.FALSE:
                # The result may have been worked from the values before they were rounded for print.
                unrounded = self.judge(chain.sides[index], chain.sides[index + 2], count).status in CONFIRMED
                links[index + 1] = replace(links[index + 1], status=Status.LAST_DIGIT if unrounded else Status.FALSE)
        return self.bounded_probability(chain, links)

    def parted(self, left: Side, middle: Side, right: Side) -> list[Link]:
        """In `1+1=2,2+2=4` the comma parts two statements. In `P = 0,3*0,2 = 0,6` it does not."""
        for comma in islice(re.finditer(r"(?<=\d),(?=\d+\s*[-+*/\\])", middle.text), 10):
            before, after = middle.text[: comma.start()], middle.text[comma.end() :]
            first = self.judge(left, replace(middle, text=before), 1)
            second = self.judge(replace(middle, text=after), right, 1)
            decimal = re.search(r"(?<!\d)0$", before) or re.search(r"\d,\d", f"{after} {right.text}")
            if (first.status in CONFIRMED or not decimal) and Status.FALSE not in (first.status, second.status):
                return [first, second]
        return []

    def bounded_probability(self, chain: Chain, links: list[Link]) -> list[Link]:
        """`P(A) = ... = 1.2` is false at its first number, whatever A is."""
        if not _PROBABILITY.fullmatch(chain.sides[0].text) or any(link.status is Status.FALSE for link in links):
            return links
        if any(re.search(r"(?:\*|cdot|times) ?100$", side.text) for side in chain.sides):
            return links  # turned into a percentage
        for index, side in enumerate(chain.sides[1:]):
            values = [self.value(side, reading) for reading in readings(side.text)]
            known = [value for value in values if value is not None]
            if known and not (side.unsure or side.unit) and all(not -0.005 < value < 1.005 for value in known):
                links[index] = self.link(
                    side, chain.sides[0].text, side.text, Status.FALSE, exact=(None, known[0]), about="probability"
                )
            if known:
                break
        return links

    def value(self, side: Side, reading: Conventions) -> Fraction | None:
        formula = understood(self.macros.expand(side.text), reading)
        with suppress(FormulaError):
            return Valued.of(formula).value if formula is not None and not letters(formula) else None
        return None

    def judge(self, left: Side, right: Side, count: int) -> Link:
        """A link that fails as written gets the benefit of all else that its sides may mean."""
        link = self.judge_texts(left, right, count)
        if link.status in (Status.FALSE, Status.DOUBTFUL):
            meant = ([replace(s, text=text) for text in (s.text, *s.others, *spellings(s.text))] for s in (left, right))
            others = (self.judge_texts(a, b, count) for a, b in islice(product(*meant), 1, 30))
            return next((other for other in others if other.status in CONFIRMED), link)
        return link

    def judge_texts(self, left: Side, right: Side, count: int) -> Link:
        texts = self.macros.expand(left.text), self.macros.expand(right.text)
        found: list[Status] = []
        exact: tuple[Fraction | None, Fraction | None] = None, None
        numeric = not re.search(r"[^\W\d]|\.\.\.|…", re.sub(_OPERATIONS, "", "".join(texts)))
        for reading in readings("=".join(texts)):
            a, b = (understood(text, reading) for text in texts)
            if a is None or b is None:
                continue
            numeric = not (letters(a) or letters(b) or {a, b} & _INFINITE)
            status, values = self.judge_reading(a, b, right.sign != "=", count)
            if found and numeric and values[0] is None:
                continue  # a second reading with no value is no reasonable one
            exact = values if not found or status in CONFIRMED else exact
            found.append(status)
            if status is Status.TRUE or (status is Status.SKIPPED and not numeric):
                break
        status = numbers.best(*found) if found else Status.SKIPPED
        if status in (Status.FALSE, Status.DOUBTFUL) and (
            is_excused(left, right, *exact) or DISOWNED.match(self.text, right.at + len(right.text))
        ):
            status = Status.SKIPPED
        return self.link(right, left.text, right.text, status, exact=exact, numeric=numeric)

    def judge_reading(
        self, a: Formula, b: Formula, approximate: bool, count: int
    ) -> tuple[Status, tuple[Fraction | None, Fraction | None]]:
        try:
            if letters(a) or letters(b):
                return Status.SKIPPED if approximate else algebra.compare(a, b, count), (None, None)
            left, right = Valued.of(a), Valued.of(b)
            status = numbers.compare(left, right, approximate)
        except FormulaError:
            return Status.SKIPPED, (None, None)
        if status is Status.FALSE and isinstance(a, Symbol) and not (a.name == "pi" and 3 < right.value < 3.3):
            self.redefined.add(a.name)
        if status is Status.FALSE and self.redefined & (names(a) | names(b)):
            status = Status.SKIPPED
        return status, (left.value, right.value)

    def steps(self, run: list[Chain]) -> Iterator[Link]:
        """The steps between consecutive forms of one linear equation, which must keep its root."""
        equations = [(self.formula(chain.sides[0]), self.formula(chain.sides[1])) for chain in run]
        roots = [algebra.root(a, b) if a and b else None for a, b in equations]
        solved = [
            bool(root and isinstance(a, Symbol) and b and not letters(b))
            for root, (a, b) in zip(roots, equations, strict=True)
        ]
        for index in range(1, len(run)):
            before, after, chain = roots[index - 1], roots[index], run[index]
            if not before or not after or before[0] != after[0] or solved[index - 1]:
                continue
            written = equations[index][1] if solved[index] else None
            new = Valued(written, after[1], Fraction(0)) if written and lone_decimal(written) else _computed(after[1])
            status = numbers.compare(_computed(before[1]), new, False)
            texts = (" = ".join(side.text for side in each.sides[:2]) for each in (run[index - 1], chain))
            if status is Status.FALSE:
                # Rows that reach no solution may be separate equations; rounded coefficients move the root a little.
                end = next((n for n in range(index, len(run)) if solved[n] or not roots[n]), index)
                sides = [*run[index - 1].sides[:2], *chain.sides[:2]]
                inexact = any(re.search(r"\d(?:[.,]|\{,\})\d\d", side.text) or side.sign not in "=" for side in sides)
                rounded = inexact and abs(before[1] - after[1]) * 50 < abs(before[1])
                if not (chain.follows == "implies" or solved[end]) or rounded or any(side.unsure for side in sides):
                    status = Status.SKIPPED
            yield self.link(chain.sides[1], next(texts), next(texts), status, exact=(before[1], after[1]), about="step")


def _computed(value: Fraction) -> Valued:
    """A root as a side that claims no digits."""
    return Valued(Symbol("root"), value, abs(value) / 10**20)
