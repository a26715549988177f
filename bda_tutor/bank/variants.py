"""Variants: fresh data, drawn until they make a fair problem."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from bda_tutor.bank.generate import draws_fields, generate, meets_conditions
from bda_tutor.bank.problem import Problem
from bda_tutor.bank.solution import Solution
from bda_tutor.bank.working import facts_of, work
from bda_tutor.checking.judge import coincides, digits_apart
from bda_tutor.errors import InputError
from bda_tutor.files.fields import load
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.render.wording import mentioned
from bda_tutor.worksheet import Quantity, Worksheet

MAX_VARIANTS = 2000
SAME_FLAW = 10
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
    tries, flaws = 0, Counter[frozenset[tuple[str, Any]]]()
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
            unclear = _unclear(sheet, problem.file.digits)
            flaws[unclear] += 1
            # A key that no draw changes, as a probability under a change of scale, will never come clear.
            hopeless = flaws[unclear] >= SAME_FLAW and flaws[unclear] == flaws.total()
            if not sheet.degenerate and (not unclear or hopeless) and is_welcome(sheet):
                return Solution(problem, data, sheet, number)
            if fallback is None or (is_welcome(sheet) and not is_welcome(fallback[1])):
                fallback = data, sheet
        tries += 1
        if tries >= (STRICT_TRIES if fallback else TRIES):
            break
    if fallback:
        return Solution(problem, *fallback, number)
    raise NoVariant(f"no variant could be drawn: {failure}", "Widen its `generate`.", place=problem.source.name)


def _unclear(sheet: Worksheet, digits: int) -> frozenset[tuple[str, Any]]:
    """The keys that are too near a mistake, or are 1, for which Moodle would accept a typed `1/3`."""
    near = {m.answer for m in sheet.mistakes if coincides(sheet, m) or digits_apart(sheet, m, digits) > digits}
    keys = {name: sheet.results[name] for name in sheet.asked}
    ones = {name for name, key in keys.items() if isinstance(key, Quantity) and not key.count and key.value == 1}
    # A label has too few values to tell anything by, so it never counts as the same flaw again.
    return frozenset((name, getattr(keys[name], "value", object())) for name in near | ones)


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
