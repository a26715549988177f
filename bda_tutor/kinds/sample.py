"""A sample's mean, biased and unbiased variance, standardised values and histogram.

As in the course, `variance` and `std` divide by n, and standardising uses that `std`; `unbiased_variance` divides by
n - 1. A bin holds its left edge, and the last bin its right edge too. `z.N` is offered for the first 30 rows, and a
histogram takes up to 30 bins.
"""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Annotated

import numpy as np

from bda_tutor.errors import InputError
from bda_tutor.files.table import Table
from bda_tutor.formula.latex import SEPARATOR
from bda_tutor.formula.rounding import number_text, unit_of
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.chance import float_moments
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.worksheet import Area, Figure, Line, Math, Point, Quantity, Word, Worksheet, math

TOPIC = "probability"
ANSWERS = {
    "mean": "the sample mean",
    "variance, std": "the mean squared deviation (divisor n, biased) and its root",
    "unbiased_variance": "the same with divisor n - 1",
    "z.N": "the value in row N, standardised by `mean` and `std`",
    "count.N": "the number of values in bin N",
    "density.N": "the height of bin N in a histogram of area 1",
}
BY_HAND = 30  # rows
MAX_BINS = 30
MAX_DRAWN = 20


@dataclass(frozen=True)
class Data:
    table: Annotated[Table, "a row for each observation"]
    value: Annotated[str, "the column of values; a table of one column needs no name here"] = "value"
    edges: Annotated[list[Fraction], "the rising edges of a histogram's bins"] = field(default_factory=list)

    def __post_init__(self) -> None:
        if len(self.edges) == 1 or len(self.edges) > MAX_BINS + 1:
            cause = f"these edges make {len(self.edges) - 1} bins"
            raise InputError(cause, f"Give the edges of 1 to {MAX_BINS} bins, like [0, 5, 10].", field=("edges",))
        if any(left >= right for left, right in self.bins):
            raise InputError("the edges do not rise", "List each once, from the least.", field=("edges",))

    @cached_property
    def column(self) -> str:
        others = self.table.others()
        return others[0] if len(others) == 1 and self.value == "value" else self.table.name(self.value, "value")

    @cached_property
    def x(self) -> list[Fraction]:
        return self.table.numbers(self.column)

    @property
    def bins(self) -> list[tuple[Fraction, Fraction]]:
        return list(pairwise(self.edges))

    @cached_property
    def counts(self) -> list[int]:
        cells, counts = self.table.columns[self.column], [0] * len(self.bins)
        values = dict(zip(cells, self.x, strict=True))
        for cell, times in Counter(cells).items():
            if not self.edges[0] <= values[cell] <= self.edges[-1]:
                cause = f"{number_text(values[cell])} is in no bin"
                raise self.table.error(cause, "Widen the `edges` to hold it.", self.column, cells.index(cell))
            counts[bisect_right(self.edges, values[cell], hi=len(counts)) - 1] += times
        return counts


def answers(data: Data) -> list[str]:
    standardised = (f"z.{n}" for n in range(1, min(len(data.table), BY_HAND) + 1))
    binned = (f"{name}.{n}" for name in ("count", "density") for n in range(1, len(data.edges)))
    return ["mean", "variance", "unbiased_variance", "std", *standardised, *binned]


def main(data: Data) -> list[str]:
    return ["mean", "variance", "density" if data.edges else "unbiased_variance"]


def solve(data: Data, sheet: Worksheet) -> None:
    sheet.decimals = True
    binned, spread = sheet.wants("count", "density"), sheet.wants("variance", "unbiased_variance", "std", "z")
    sheet.task(column=data.column, size=len(data.x), binned=binned, standardised=sheet.wants("z"))
    sheet.given("n", len(data.x))
    if spread or sheet.wants("mean"):
        with sheet.step("mean"):
            sheet.total("S", data.x, general=r"\sum_i x_i")
            mean = sheet.define("mean", "S / n", r"\bar{x}")
        sheet.mistake("mean", "sum", "S")
        if spread:
            _spread(data, sheet, mean.value)
    if sheet.wants("z"):
        _standardise(data, sheet)
    if binned:
        counts = _count(data, sheet)
        if sheet.wants("density"):
            _histogram(data, sheet, counts)


def _spread(data: Data, sheet: Worksheet, mean: Fraction) -> None:
    deviations = [value - mean for value in data.x]
    squares = [deviation * deviation for deviation in deviations]
    with sheet.step("squares"):
        header = [Math("x_i"), Math(r"x_i - \bar{x}"), Math(r"(x_i - \bar{x})^2")]
        sheet.table(header, [data.x, deviations, squares], across=True)
        total = sheet.total("Q", squares, general=r"\sum_i (x_i - \bar{x})^2", range=(0, None))
    if len(data.x) <= BY_HAND:  # the same sum as a formula, so that it follows through from a student's own mean
        total = sheet.compute("Q", r"\sum_{i=1}^{n} (x_i - mean)^2", x=data.x)
    sheet.degenerate |= not total.value
    if sheet.wants("variance", "std", "z"):
        with sheet.step("variance"):
            sheet.define("variance", "Q / n", r"\sigma^2", range=(0, None))
        sheet.mistake("variance", "unbiased", "Q / (n - 1)")
        sheet.mistake("variance", "sum", "Q")
    if sheet.wants("unbiased_variance"):
        with sheet.step("unbiased"):
            if len(data.x) > 1:  # from the variance where that is asked, so that it follows through
                formula = "n * variance / (n - 1)" if sheet.wants("variance") else "Q / (n - 1)"
                sheet.define("unbiased_variance", formula, "s^2", range=(0, None))
            else:
                sheet.compute("unbiased_variance", "Q / (n - 1)", "s^2")
                sheet.say("single")
        sheet.mistake("unbiased_variance", "biased", "Q / n")
    if sheet.wants("std", "z"):
        with sheet.step("std"):
            sheet.define("std", "sqrt(variance)", r"\sigma", range=(0, None))
        sheet.mistake("std", "no_root", "variance")
        sheet.mistake("std", "unbiased", "sqrt(Q / (n - 1))")


def _standardise(data: Data, sheet: Worksheet) -> None:
    is_constant = all(value == data.x[0] for value in data.x)
    with sheet.step("standardise"):
        for row, value in enumerate(data.x[:BY_HAND], 1):
            if (name := f"z.{row}") in sheet.asked:
                x = sheet.given(f"x.{row}", value, f"x_{{{row}}}")
                (sheet.compute if is_constant else sheet.define)(name, "(x - mean) / std", f"z_{{{row}}}", x=x)
                sheet.mistake(name, "by_variance", "(x - mean) / variance", x=x)
                sheet.mistake(name, "unbiased", "(x - mean) / sqrt(Q / (n - 1))", x=x)
        if is_constant:
            sheet.say("constant")


def _count(data: Data, sheet: Worksheet) -> list[Quantity]:
    size, last = len(data.x), len(data.bins)
    bins, counts = [], []
    for n, ((left, right), count) in enumerate(zip(data.bins, data.counts, strict=True), 1):
        bins.append(Math(f"[{math(left, True)}{SEPARATOR}{math(right, True)}{']' if n == last else ')'}"))
        counts.append(sheet.given(f"count.{n}", count, f"n_{{{n}}}", count=True, range=(0, size)))
        if size <= BY_HAND:
            closed_right = sum(left < value <= right or value == left == data.edges[0] for value in data.x)
            if closed_right != count:
                sheet.mistake(f"count.{n}", "edge", closed_right)
    with sheet.step("bins"):
        widths = [right - left for left, right in data.bins]
        sheet.table([Word("bin"), Math("h_k"), Math("n_k")], [bins, widths, data.counts], across=True)
    sheet.degenerate |= 0 in data.counts
    return counts


def _histogram(data: Data, sheet: Worksheet, counts: list[Quantity]) -> None:
    heights = []
    with sheet.step("heights"):
        for n, (count, (left, right)) in enumerate(zip(counts, data.bins, strict=True), 1):
            name, width = f"density.{n}", sheet.given(f"width.{n}", right - left, f"h_{{{n}}}")
            heights.append(sheet.define(name, "m / (n * h)", f"f_{{{n}}}", m=count, h=width, range=(0, None)).value)
            sheet.mistake(name, "no_size", "m / h", m=count, h=width)
            if width.value != 1:
                sheet.mistake(name, "no_width", "m / n", m=count)
        sheet.show(_bars(data, heights))


def _bars(data: Data, heights: list[Fraction]) -> Figure:
    bars: list[list[Point]] = [
        [(left, 0), (left, height), (right, height), (right, 0)]
        for (left, right), height in zip(data.bins, heights, strict=True)
    ]
    marks: list[Area | Line] = [*map(Area, bars), *map(Line, bars)]
    x, y = (data.edges[0], data.edges[-1]), (0, 1.15 * max(heights))
    return Figure(Word("histogram"), x, y, marks, ("x", "f"), size=(220, 90))


def crosscheck(data: Data) -> dict[str, Check]:
    size, origin = len(data.x), data.x[0]
    shifted = [value - origin for value in data.x]
    offset, variance = float_moments(shifted, np.ones(size))
    std = np.sqrt(variance)
    found = [float(origin) + offset, variance, np.divide(variance * size, size - 1), std]
    found += [np.divide(float(value) - offset, std) for value in shifted[:BY_HAND]]
    if data.edges:
        values, edges = np.array(shifted, dtype=float), [float(edge - origin) for edge in data.edges]
        found += [*np.histogram(values, edges)[0], *np.histogram(values, edges, density=True)[0]]
    return dict(zip(answers(data), map(float, found), strict=True))


def draw(data: Data, dice: Dice) -> Data:
    """Round values over the original's range or bins, with a mean as round as they are."""
    size = min(max(len(data.x), 3), MAX_DRAWN)
    low, high = (data.edges[0], data.edges[-1]) if data.edges else (min(data.x), max(data.x))
    unit = unit_of(high - low or Fraction(10), 2)
    if high - low >= 3 and all(value.denominator == 1 for value in data.x):
        unit = max(unit, Fraction(1))
    least = -(-low // unit)
    most = high // unit if high > low else least + 10
    steps = [dice.integer(least, most) for _ in range(size)]
    while sum(steps) % size:
        steps[dice.choice([n for n, step in enumerate(steps) if step < most])] += 1
    return replace(data, table=Table.of({data.column: [unit * step for step in steps]}))
