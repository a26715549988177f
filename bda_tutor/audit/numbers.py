"""A link between two numbers: equal, rounded, off in the last digit, or false."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from bda_tutor.formula.numeric import Numeric, to_fraction
from bda_tutor.formula.rounding import Decimal, lone_decimal, round_half_up
from bda_tutor.formula.tree import BINDERS, Call, Formula, FormulaError, Number, call, is_call, walk

BUDGET = 60_000


class Status(StrEnum):
    """From the best to the worst; of several readings the best one counts."""

    TRUE = "true"
    ROUNDED = "rounded"
    LAST_DIGIT = "last-digit"
    SKIPPED = "skipped"
    DOUBTFUL = "doubtful"
    FALSE = "false"


CONFIRMED = (Status.TRUE, Status.ROUNDED, Status.LAST_DIGIT)


@dataclass(frozen=True)
class Valued:
    """A side's value, and how far off our own computation of it may be."""

    formula: Formula
    value: Fraction
    error: Fraction

    @classmethod
    def of(cls, formula: Formula) -> "Valued":
        numeric = Numeric(40, BUDGET)
        value = numeric.value(formula, {})
        number = to_fraction(value)
        if isinstance(value, Fraction):
            return cls(formula, number, Fraction(0))
        if numeric.doubt:
            return cls(formula, number, max(abs(number), Fraction(numeric.doubt)) / 10**6)
        finer = to_fraction(Numeric(80, BUDGET).value(formula, {}))
        return cls(formula, finer, 100 * abs(finer - number) + abs(finer) / 10**35)

    def slack(self, digits: int = 3) -> Fraction:
        """How far the value may move if its decimals of so many significant digits or more were themselves rounded."""
        if any(is_call(node, *BINDERS) for node in walk(self.formula)):
            return Fraction(0)
        try:
            nudged = map(Valued.of, _nudged(self.formula, digits))
            return sum((abs(other.value - self.value) for other in nudged), Fraction(0))
        except FormulaError:
            return Fraction(0)


def _nudged(formula: Formula, digits: int) -> Iterator[Formula]:
    """The formula with each such decimal in turn raised by half a unit."""
    if isinstance(formula, Number):
        lone = lone_decimal(formula)
        if lone and not lone.whole and lone.digits >= digits:
            yield Number(lone.value + lone.unit / 2, formula.text)
    elif isinstance(formula, Call):
        for index, arg in enumerate(formula.args):
            for changed in _nudged(arg, digits):
                yield call(formula.head, *formula.args[:index], changed, *formula.args[index + 1 :])


def _against_decimal(side: Valued, lone: Decimal, approximate: bool) -> Status:
    value, unit = side.value, lone.unit
    if approximate and lone.whole and lone.value:
        while lone.value % (10 * unit) == 0:
            unit *= 10  # 1024 ≈ 1000
    gap = abs(value - lone.value)
    shown_exactly = abs(value - round_half_up(value, unit)) <= min(side.error, unit / 1000)
    if lone.value == 0 and lone.whole and not approximate:
        return Status.FALSE
    if gap <= unit / 2 + side.error and not shown_exactly:
        return Status.ROUNDED
    if gap < unit and not shown_exactly and unit == lone.unit:
        return Status.LAST_DIGIT
    # Sums of decimals are exact as printed, but the decimals may have been rounded for print.
    slack = side.slack() if lone_decimal(side.formula) is None else 0
    return Status.LAST_DIGIT if slack and gap <= slack * Fraction(101, 100) + unit / 2 else Status.FALSE


def _has_parts_rounded(before: Formula, after: Formula) -> bool:
    """As `1 - 0.37` is after `1 - 1/e`: the same formula, with some parts rightly rounded."""
    lone = lone_decimal(after)
    if not lone and isinstance(before, Call) and isinstance(after, Call) and not is_call(after, *BINDERS):
        heads = ({"juxt": "mul"}.get(head, head) for head in (before.head, after.head))
        if len(set(heads)) == 1 and len(before.args) == len(after.args):
            return all(map(_has_parts_rounded, before.args, after.args))
    a, b = Valued.of(before), Valued.of(after)
    rounded = lone and not lone.whole and lone.value and not lone_decimal(before) and lone.is_rounding_of(a.value)
    return bool(rounded) or abs(a.value - b.value) <= a.error + b.error


def compare(left: Valued, right: Valued, approximate: bool) -> Status:
    gap, error = abs(left.value - right.value), left.error + right.error
    if gap <= error:
        return Status.TRUE
    on_right, on_left = lone_decimal(right.formula), lone_decimal(left.formula)
    found = [Status.FALSE]
    if on_right:
        found.append(_against_decimal(left, on_right, approximate))
    # A number before its working, as in `0.79 ≈ 19/24`; but `3 = 10/3` states no rounding.
    if on_left and (approximate or not (on_left.whole or on_right)):
        found.append(_against_decimal(right, on_left, approximate))
    if not on_right and isinstance(right.formula, Call) and _has_parts_rounded(left.formula, right.formula):
        found.append(Status.ROUNDED)
    if not on_left and not on_right:
        explained = gap <= (left.slack() + right.slack()) * Fraction(101, 100)
        found.append(Status.LAST_DIGIT if explained else Status.SKIPPED if approximate else Status.FALSE)
    if gap <= 10 * error:
        found.append(Status.SKIPPED)
    return best(*found)


def best(*statuses: Status) -> Status:
    return min(statuses, key=list(Status).index)
