"""Variants: fresh data, drawn until they make a fair problem."""

from collections.abc import Callable, Sequence
from typing import Any

from bda_tutor.bank.generate import draws_fields, generate, meets_conditions
from bda_tutor.bank.problem import Problem
from bda_tutor.bank.solution import Solution
from bda_tutor.bank.working import facts_of, work
from bda_tutor.checking.judge import coincides, enough_digits
from bda_tutor.errors import InputError
from bda_tutor.files.fields import load
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.render.wording import mentioned
from bda_tutor.worksheet import Quantity, Worksheet

MAX_VARIANTS = 2000
STRICT_TRIES = 150
TRIES = 400


class NoVariant(InputError):
    """No draw was fit."""


class FixedProblem(NoVariant):
    """The problem names nothing to draw, and its kind has no way of its own."""


def has_variants(problem: Problem) -> bool:
    return draws_fields(problem) or problem.kind.draw(problem.data, Dice("")) is not None


def practice(problem: Problem, variant: int | None) -> Solution:
    """The problem itself, or the variant that everyone gets for this number."""
    if variant is None:
        return Solution.of(problem)
    if not isinstance(variant, int) or not 0 <= variant < 10**9:
        raise InputError(f"there is no variant {variant}", "Give a whole number below a billion.")
    return draw(problem, f"practice/{problem.id}/{variant}", variant)


def draw(
    problem: Problem,
    key: str,
    number: int | None = None,
    ask: Sequence[str] | None = None,
    is_new: Callable[[Any], bool] = lambda data: True,
    is_welcome: Callable[[Worksheet], bool] = lambda sheet: True,
) -> Solution:
    """`is_new` must hold. `is_welcome`, like a clear gap to every mistake, is given up if no draw has it."""
    dice, own = Dice(key), draws_fields(problem)
    failure, fallback = "all were degenerate or failed `require`", None
    tries = 0
    for _ in range(20 * TRIES):
        raw = generate(problem, dice) if own else None
        with problem.source.located("data"):
            drawn = None if own else problem.kind.draw(problem.data, dice)
            if not own and drawn is None:
                raise FixedProblem("this problem has no variants", "Say what may change under `generate`.")
        try:
            data = load(problem.kind.Data, raw) if own else drawn
            if not is_new(data):
                continue
            sheet = work(problem, data, problem.asked(data, ask))
        except InputError as error:
            failure, sheet = error.cause, None
        if sheet and (own or not sheet.degenerate) and meets_conditions(problem, data, sheet):
            refuse_hidden_values(problem, data)
            if not sheet.degenerate and _is_clear(sheet, problem.file.digits) and is_welcome(sheet):
                return Solution(problem, data, sheet, number)
            if fallback is None or (is_welcome(sheet) and not is_welcome(fallback[1])):
                fallback = data, sheet
        tries += 1
        if tries >= (STRICT_TRIES if fallback else TRIES):
            break
    if fallback:
        return Solution(problem, *fallback, number)
    raise NoVariant(f"no variant could be drawn: {failure}", "Widen its `generate`.", place=problem.source.name)


def _is_clear(sheet: Worksheet, digits: int) -> bool:
    """The key stands apart from every mistake. Nor is it 1, for which Moodle would accept a typed `1/3`."""
    asked = (sheet.results[name] for name in sheet.asked)
    if any(isinstance(result, Quantity) and not result.count and result.value == 1 for result in asked):
        return False
    return not any(coincides(sheet, mistake) for mistake in sheet.mistakes) and enough_digits(sheet, digits) == digits


def refuse_hidden_values(problem: Problem, data: Any) -> None:
    """A statement must never show one set of numbers while the key is for another."""
    statement = problem.file.statement
    if statement is None:
        return
    shown = mentioned(statement("ru")) & mentioned(statement("en"))
    original = facts_of(problem.data)
    for name, value in facts_of(data).items():
        if value == original[name] or name in shown:
            continue
        by_key = isinstance(value, dict) and value.keys() == original[name].keys() and name == "given"
        hidden = [key for key in value if value[key] != original[name][key] and key not in shown] if by_key else [name]
        if hidden:
            with problem.source.located("statement"):
                mend = f"Write {{{{{hidden[0]}}}}} in the statement, or list what may change under `generate`."
                raise InputError(f"variants draw '{hidden[0]}', which the statement leaves out", mend)
