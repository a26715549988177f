"""A problem's data through its kind: the worksheet, and the cross-check that must agree with it."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from bda_tutor.bank.problem import Problem, expand
from bda_tutor.checking.typed import read_label
from bda_tutor.errors import CrosscheckError, InputError, suggest
from bda_tutor.files.fields import fields_of
from bda_tutor.formula.compare import points
from bda_tutor.formula.exact import exact, is_number, special, to_float
from bda_tutor.formula.forms import form
from bda_tutor.formula.numeric import Numeric
from bda_tutor.formula.tree import Formula, FormulaError, Undefined, letters
from bda_tutor.kinds import Check
from bda_tutor.worksheet import Choice, Mistake, Quantity, Word, Worksheet
from bda_tutor.worksheet.sheet import parsed


def facts_of(data: Any) -> dict[str, Any]:
    return {name: getattr(data, field.attribute) for name, field in fields_of(type(data)).items()}


def work(problem: Problem, data: Any, asked: Sequence[str]) -> Worksheet:
    sheet = Worksheet(asked)
    with problem.source.located("data"):
        try:
            problem.kind.solve(data, sheet)
        except FormulaError as error:
            raise InputError(f"the data cannot be worked ({error})", "Use smaller or simpler numbers.") from None
    for index, mistake in enumerate(problem.file.mistakes):
        with problem.source.located("mistakes", index):
            (answer, *_) = expand([mistake.answer], problem.kind.answers(data))
            if answer not in asked or (mistake.correction and data is not problem.data):
                continue
            why = Word("own_mistake", {"words": mistake.say, "correction": mistake.correction})
            try:
                value = answer_in(sheet, data, mistake.formula, answer)
            except Undefined:
                continue
            sheet.mistakes.insert(0, Mistake(answer, value, why, own=True))
    return sheet


def answer_in(sheet: Worksheet, data: Any, text: str, answer: str) -> Any:
    result = sheet.results[answer]
    if not isinstance(result, Choice):
        return value_in(sheet, data, text, answer)
    if (label := read_label(text, result.merits)) is None:
        raise InputError(f"'{text}' is no label of {answer}", suggest(text, result.merits))
    return label


def value_in(sheet: Worksheet, data: Any, text: str, answer: str = "") -> Any:
    """An author's formula over the data's numbers and the worksheet's results; it may use `answer`'s own letters."""
    values: dict[str, Any] = {n: Fraction(v) for n, v in facts_of(data).items() if isinstance(v, Fraction | int)}
    values |= {quantity.name: quantity.value for quantity in sheet.quantities()}
    values |= {name: tuple(value) for name, value in sheet.facts.items() if isinstance(value, tuple)}
    result = sheet.results.get(answer)
    try:
        formula: Formula = parsed(text, frozenset(values))
        free = {name for name in letters(formula) if name not in values and name.partition("_")[0] not in values}
        if unknown := sorted(free - (result.domain.keys() if isinstance(result, Quantity) else set())):
            raise InputError(f"'{text}' uses the unknown name '{unknown[0]}'", suggest(text, values))
        return exact(formula, values)
    except Undefined:
        raise
    except FormulaError as error:
        raise InputError(f"cannot read '{text}': {error}", f"Its names may be: {', '.join(values)}.") from None


def crosscheck(problem: Problem, data: Any, sheet: Worksheet) -> dict[str, Check]:
    """The second method's value for each asked answer. Raises if one disagrees."""
    import numpy as np

    with problem.source.located("data"), np.errstate(all="ignore"):
        found = problem.kind.crosscheck(data)
        checks = {name: found[name] for name in sheet.asked}
        for name, check in checks.items():
            result = sheet.results[name]
            if check is None or _agrees(result, check):
                continue
            key = (
                result.best
                if isinstance(result, Choice)
                else to_float(result.value)
                if is_number(result.value)
                else result.value
            )
            if isinstance(key, float) and isinstance(check, float) and abs(key - check) < 1e-12:
                checks[name] = None  # both are lost in the noise of floats
                continue
            raise CrosscheckError(
                f"{problem.source.name}: the cross-check of '{name}' gave {check} and the solver {key}, so no "
                "solution is shown. Either these numbers are beyond floating point, or this is a fault to report."
            )
    return checks


def _close(key: float, check: float) -> bool:
    return math.isclose(key, check, rel_tol=1e-6, abs_tol=1e-300 if key else 1e-7)


def _agrees(result: Quantity | Choice, check: Check) -> bool:
    if isinstance(result, Choice):
        return isinstance(check, set) and check >= set(result.best)
    if callable(check):
        if not result.domain:
            return _close(to_float(result.value), check(0.5))  # the letter cancelled
        formula = form(result.value)
        sample = points(frozenset(result.domain), frozenset(), result.domain, tries=4)
        pairs = ((float(Numeric().value(formula, at)), check(*map(float, at.values()))) for at in sample)
        return all(math.isnan(second) or _close(key, second) or abs(key - second) < 1e-12 for key, second in pairs)
    if isinstance(check, set) or check is None or not (is_number(result.value) or special(result.value)):
        return False
    if special(result.value) == "undefined":
        return math.isnan(check)
    if result.interval and result.interval[0] - 1e-6 <= check <= result.interval[1] + 1e-6:
        return True
    return any(_close(to_float(value), check) for value in (result.value, *result.also))
