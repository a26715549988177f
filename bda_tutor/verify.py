"""Proving a bank sound. Each function yields the faults that it finds, in words for an author."""

from collections.abc import Iterator
from pathlib import Path

from bda_tutor.audit.links import audit
from bda_tutor.audit.numbers import CONFIRMED, Status
from bda_tutor.bank import proofs
from bda_tutor.bank.errata import erratum
from bda_tutor.bank.problem import Problem
from bda_tutor.bank.solution import Solution
from bda_tutor.bank.variants import FixedProblem, practice
from bda_tutor.errors import CrosscheckError, InputError, shorten
from bda_tutor.formula.exact import special
from bda_tutor.formula.tree import FormulaError
from bda_tutor.render import formats
from bda_tutor.render.wording import LANGUAGES, Wording
from bda_tutor.worksheet import Choice, Quantity
from bda_tutor.worksheet.showing import DIGITS, results


def printed_faults(markdown: str) -> Iterator[str]:
    """No printed equality may be false, and each between numbers must be confirmed."""
    for link in audit(markdown, "markdown"):
        if link.status is Status.FALSE or (link.numeric and link.status not in CONFIRMED):
            yield f"the printed link {shorten(link.left, 80)} = {shorten(link.right, 80)} is {link.status}"


def solution_faults(solution: Solution, templates: Path | None = None) -> Iterator[str]:
    """The solution is read back in both languages, and its printed answers are typed back."""
    for lang in LANGUAGES:
        yield from (
            f"{lang}: {fault}" for fault in printed_faults(str(solution.render("md", lang, templates=templates)))
        )
        wording = solution.parts(Wording(lang, templates)).wording
        for mistake in solution.sheet.mistakes:
            wording.cell(mistake.why)
    for name, answer in solution.answers.items():
        result = answer.result
        printed = [] if isinstance(result, Choice) else results(result, max(DIGITS, solution.digits))
        exact = [answer.text] if answer.text is not None and len(answer.text) < 2000 else []
        for text in (*exact, *(side for _, side in printed)):
            verdict = solution.check({name: text})[name].verdict
            if verdict != "correct":
                yield f"the printed answer {name} = {text} is {verdict} when typed back"
        if answer.check is None and isinstance(result, Quantity) and not special(result.value):
            yield f"the cross-check of {name} is inconclusive"


def problem_faults(problem: Problem, variants: int, templates: Path | None = None) -> Iterator[str]:
    for variant in (None, *range(1, variants + 1)):
        where = problem.id if variant is None else f"{problem.id}, variant {variant}"
        try:
            yield from (f"{where}: {fault}" for fault in solution_faults(practice(problem, variant), templates))
        except (CrosscheckError, InputError) as error:
            if isinstance(error, InputError) and variant is None:
                raise
            if not isinstance(error, FixedProblem):
                yield f"{where}: {error}"
            if isinstance(error, InputError):
                return


def erratum_faults(id: str) -> Iterator[str]:
    entry = erratum(id)
    try:
        if entry.proof and not (outcome := proofs.run(entry.proof)).holds:
            yield f"erratum {id}: the proof fails: {outcome}"
    except (InputError, FormulaError) as error:
        yield f"erratum {id}: {error}"


def booklet_faults(templates: Path | None = None) -> Iterator[str]:
    for lang in LANGUAGES:
        markdown = formats.render(proofs.booklet(Wording(lang, templates)), "md", templates).decode()
        yield from (f"errata, {lang}: {fault}" for fault in printed_faults(markdown))
