"""One typed answer against one value."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from bda_tutor.audit.numbers import Valued
from bda_tutor.checking.typed import Typed
from bda_tutor.formula.compare import Domain, equal
from bda_tutor.formula.evaluation import MAX_BITS, bits
from bda_tutor.formula.numeric import Numeric, to_fraction
from bda_tutor.formula.rounding import lone_decimal, round_half_up, unit_of
from bda_tutor.formula.tree import Formula, Number, Symbol, is_call, letters, walk

DIGITS = 2
NEAR = Fraction(2, 100)


class Verdict(StrEnum):
    UNREADABLE = "unreadable"
    CORRECT = "correct"
    FOLLOW_THROUGH = "follow-through"
    MISTAKE = "mistake"
    IMPRECISE = "imprecise"
    WRONG = "wrong"
    UNDECIDED = "undecided"


def value_of(formula: Formula) -> Fraction | None:
    """A finite number to 60 digits; None for a formula in letters or an infinity. Raises if there is no value."""
    if letters(formula):
        return None
    value = Numeric(budget=8000).value(formula, {})
    if isinstance(value, Fraction):
        return value
    if 1e-70 < abs(value) < 1e-10:  # perhaps all that is left of a difference, as of 1 - erf(9)
        value = Numeric(300, budget=40_000).value(formula, {})
    # Cut to 50 digits, so that a key such as sqrt(2) * sqrt(2) / 16 rounds as 0.125 does.
    number = None if Symbol("inf") in walk(formula) else to_fraction(value)
    return round_half_up(number, unit_of(number, 50)) if number and bits(number) < MAX_BITS else number


def has_decimals(formula: Formula) -> bool:
    return any(
        is_call(node, "percent") or (isinstance(node, Number) and not node.text.isdigit() and "(" not in node.text)
        for node in walk(formula)
    )


def _bounded(digits: int) -> Numeric:
    return Numeric(digits, budget=8000)


@dataclass(frozen=True)
class Key:
    """`formula` is None for a value that does not exist."""

    formula: Formula | None
    digits: int = DIGITS
    count: bool = False
    domain: Domain = field(default_factory=dict)
    rounded: bool = False  # known to 50 digits only

    @cached_property
    def value(self) -> Fraction | None:
        return None if self.formula is None else value_of(self.formula)

    @property
    def is_infinite(self) -> bool:
        return self.formula is not None and self.value is None and not letters(self.formula)

    def fits(self, side: Formula) -> bool | None:
        """Equal, or a rounding with enough digits; None if that cannot be told."""
        if self.formula is None:
            return False
        lone = lone_decimal(side)
        may_round = lone and not (lone.whole or self.count) and lone.digits >= self.digits
        if lone and may_round and self.value is not None and lone.is_rounding_of(self.value):
            return True
        if self.rounded and self.value and (value := value_of(side)) is not None:
            return abs(value - self.value) * 10**40 <= abs(self.value)
        return equal(side, self.formula, self.domain, _bounded)

    def accepts(self, typed: Typed) -> bool | None:
        if typed.word:
            if self.is_infinite and typed.word == "undefined":
                return None  # many books say that an infinite moment does not exist
            return self.formula is None or self.is_infinite
        fits = [self.fits(side) for side in claimed(typed)]
        return True if True in fits else None if None in fits else False

    def is_rounded_to_whole(self, typed: Typed) -> bool:
        """As 11 or 3300 may be. The rule takes a whole number for exact, but a student may not know that."""
        lone = lone_decimal(typed.sides[0]) if typed.sides else None
        if not lone or not lone.whole or lone.digits < self.digits or self.count or not self.value:
            return False
        units = (unit_of(self.value, digits) for digits in range(self.digits, min(lone.digits, 20) + 1))
        return any(round_half_up(self.value, unit) == lone.value for unit in units)

    def is_near(self, typed: Typed) -> bool:
        """Written with decimals, and within 2%."""
        values = (value_of(side) for side in claimed(typed) if has_decimals(side))
        key = self.value
        return key is not None and any(value is not None and abs(value - key) <= NEAR * abs(key) for value in values)


def claimed(typed: Typed) -> tuple[Formula, ...]:
    """The sides that may stand for a chain. An exact start decides alone: in `15/19 ≈ 0,79` the answer is 15/19."""
    return typed.sides if typed.sides and has_decimals(typed.sides[0]) else typed.sides[:1]


def _rounded_within(before: Formula, after: Formula) -> bool:
    """As `1 - 0,333` is after `1 - 1/3`."""
    if letters(before) or letters(after) or lone_decimal(after) or not has_decimals(after):
        return False
    if len(list(walk(after))) > 60:  # the slack takes one evaluation for each decimal
        return False
    left, right = Valued.of(before), Valued.of(after)
    return abs(left.value - right.value) <= right.slack(DIGITS) * Fraction(101, 100)


def links_hold(typed: Typed) -> bool | None:
    """Each link is an equality or a rounding; a rounding to a whole number needs its `≈`."""
    holds: list[bool | None] = []
    for sign, (left, right) in zip(typed.signs, pairwise(typed.sides), strict=True):
        if bool(letters(left)) != bool(letters(right)):
            holds.append(None)  # a formula beside its value: the letters' values are not given
            continue
        pairs = ((lone_decimal(right), value_of(left)), (lone_decimal(left), value_of(right)))
        rounded = any(
            lone and value is not None and lone.is_rounding_of(value) and not (lone.whole and "=" in sign)
            for lone, value in pairs
        )
        holds.append(rounded or _rounded_within(left, right) or equal(left, right, numeric=_bounded))
    return False if False in holds else None if None in holds else True
