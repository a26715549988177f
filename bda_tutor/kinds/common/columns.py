"""Columns of numbers as whole multiples of one unit: exact, and many times quicker than a Fraction for each row."""

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from bda_tutor.errors import InputError, shorten
from bda_tutor.files.table import Table
from bda_tutor.worksheet import Quantity, Worksheet
from bda_tutor.worksheet.showing import MAX_ROWS

MAX_DENOMINATOR = 10**200


@dataclass(frozen=True)
class Column(Sequence[Fraction]):
    """Arithmetic goes row by row, and a number stands for a constant column."""

    numerators: list[int]
    denominator: int

    @classmethod
    def of(cls, values: Sequence[Fraction]) -> "Column":
        ratios = list(map(Fraction.as_integer_ratio, values))
        common = 1
        for denominator in {denominator for _, denominator in ratios}:
            common = math.lcm(common, denominator)
            if common > MAX_DENOMINATOR:
                raise InputError("a column has fractions with too many denominators", "Round them to decimals.")
        return cls([top * (common // bottom) for top, bottom in ratios], common)

    def __len__(self) -> int:
        return len(self.numerators)

    def __getitem__(self, row: Any) -> Any:
        return Fraction(self.numerators[row], self.denominator)

    def _over(self, denominator: int) -> list[int]:
        factor = denominator // self.denominator
        return self.numerators if factor == 1 else [top * factor for top in self.numerators]

    def _joined(self, sign: Callable[[int, int], int], other: "Column | Fraction") -> "Column":
        if isinstance(other, Fraction):
            other = Column([other.numerator] * len(self), other.denominator)
        common = math.lcm(self.denominator, other.denominator)
        return Column(list(map(sign, self._over(common), other._over(common))), common)

    def __add__(self, other: "Column | Fraction") -> "Column":
        return self._joined(operator.add, other)

    def __sub__(self, other: "Column | Fraction") -> "Column":
        return self._joined(operator.sub, other)

    def __mul__(self, factor: Fraction) -> "Column":
        times = factor.numerator
        return Column([top * times for top in self.numerators], self.denominator * factor.denominator)

    def __abs__(self) -> "Column":
        return Column(list(map(abs, self.numerators)), self.denominator)

    def __matmul__(self, other: "Column") -> Fraction:
        return Fraction(sum(map(operator.mul, self.numerators, other.numerators)), self.denominator * other.denominator)

    def squared(self) -> "Column":
        return Column([top * top for top in self.numerators], self.denominator**2)

    def sum(self) -> Fraction:
        return Fraction(sum(self.numerators), self.denominator)

    def mean(self) -> Fraction:
        return self.sum() / len(self)

    def bounds(self) -> tuple[Fraction, Fraction]:
        return Fraction(min(self.numerators), self.denominator), Fraction(max(self.numerators), self.denominator)

    def rows(self, positions: Sequence[int]) -> "Column":
        return Column([self.numerators[row] for row in positions], self.denominator)

    def floats(self) -> np.ndarray:
        return np.array([top / self.denominator for top in self.numerators])


def read_column(table: Table, name: str) -> Column:
    return Column.of(table.numbers(name))


def chosen_columns(table: Table, listed: Sequence[str], beside: str, field: str) -> list[str]:
    """The columns that `field` lists, or else all but the one `beside` them."""
    names = [table.name(name, field) for name in listed] or table.others(beside)
    for name in names:
        if name == beside or names.count(name) > 1:
            raise InputError(f"the column '{shorten(name)}' is used twice", "Name each column once.", field=(field,))
    return names


def column_total(sheet: Worksheet, name: str, column: Column, symbol: str, general: str, **traits: Any) -> Quantity:
    """As `sheet.total`, but a column too long to print is summed in whole numbers, with no terms shown."""
    if len(column) <= MAX_ROWS:
        return sheet.total(name, column, symbol, general, **traits)
    quantity = sheet.given(name, column.sum(), symbol, **traits)
    sheet.conclude(quantity, [("=", general)])
    return quantity


def grain(columns: Sequence[Column], most: int) -> Fraction:
    """The step in which these values go, made coarser until `most` steps span them: the step of a variant's values."""
    common = math.lcm(*(column.denominator for column in columns))
    step = Fraction(math.gcd(*(math.gcd(*column._over(common)) for column in columns)) or common, common)
    lows, highs = zip(*(column.bounds() for column in columns), strict=True)
    while max(highs) - min(lows) > most * step:
        step *= 10
    return step
