"""The named results of a worksheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any

from bda_tutor.formula.compare import Domain
from bda_tutor.formula.exact import Exact, approximate, exact, inexact
from bda_tutor.formula.tree import Formula
from bda_tutor.worksheet.items import Math, Word

Range = tuple[int | Fraction | None, int | Fraction | None]


@dataclass(eq=False)
class Quantity:
    """A value with the formula that gave it, so that it can be worked again from a student's own earlier answers."""

    name: str
    symbol: Math
    value: Exact
    formula: Formula | None = None
    inputs: Mapping[str, Any] = field(default_factory=dict)  # each a Quantity, an exact value or a tuple of them
    decimal: bool = False  # prints as 0.25 rather than 1/4
    rounded: bool = False  # worked to 50 digits, its exact form being too long
    count: bool = False  # must be answered exactly
    range: Range = (None, None)  # the values that are possible at all
    domain: Domain = field(default_factory=dict)  # of the letters, where the value is a formula
    also: tuple[Exact, ...] = ()  # other values that are as right
    interval: tuple[Fraction, Fraction] | None = None  # every value in it is as right

    def sources(self) -> set[str]:
        """The names of the quantities that this one was worked from, directly or not."""
        return self._sources

    @cached_property
    def _sources(self) -> set[str]:
        return _sources(self.inputs)

    def reworked(self, assumed: Mapping[str, Exact]) -> Exact:
        return _reworked({"": self}, assumed, {})[""]


@dataclass(frozen=True)
class Choice:
    """An answer that is a label: that of the greatest merit, or the `least`. A merit is a Quantity or a number."""

    name: str
    merits: Mapping[str, Any]
    least: bool = False

    @cached_property
    def best(self) -> tuple[str, ...]:
        """Several labels where they tie, and then any of them is right."""
        return self.reworked({})

    def sources(self) -> set[str]:
        return _sources(self.merits)

    def reworked(self, assumed: Mapping[str, Exact]) -> tuple[str, ...]:
        merits = {label: approximate(value) for label, value in _reworked(self.merits, assumed, {}).items()}
        top = (min if self.least else max)(merits.values())
        return tuple(label for label, merit in merits.items() if merit == top)


def _sources(inputs: Mapping[str, Any]) -> set[str]:
    earlier = [value for value in inputs.values() if isinstance(value, Quantity)]
    return {name for quantity in earlier for name in (quantity.name, *quantity.sources())}


def _reworked(inputs: Mapping[str, Any], assumed: Mapping[str, Exact], done: dict[Quantity, Exact]) -> dict[str, Exact]:
    """`done` keeps a source that several results share from being worked once for each."""
    for q in inputs.values():
        if not isinstance(q, Quantity) or q in done:
            continue
        if q.name in assumed or q.formula is None or not q.sources() & assumed.keys():
            done[q] = assumed.get(q.name, q.value)
        else:
            done[q] = (inexact if q.rounded else exact)(q.formula, _reworked(q.inputs, assumed, done))
    return {name: done[value] if isinstance(value, Quantity) else value for name, value in inputs.items()}


@dataclass(frozen=True)
class Mistake:
    """What a typical mistake gives for an answer (a label for a Choice), and the words that explain it."""

    answer: str
    value: Exact
    why: Word
    own: bool = False  # named by the problem's author rather than by its kind
