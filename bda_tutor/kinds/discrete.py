"""The moments of a discrete random variable, from its table of values and probabilities.

The probabilities must sum to 1. A value may be listed more than once, and its probabilities then add up.
"""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Annotated

import numpy as np

from bda_tutor.files.table import Table
from bda_tutor.formula.rounding import number_text, unit_of
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.chance import are_decimals, float_moments, require_whole
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.worksheet import Dots, Figure, Line, Math, Word, Worksheet

TOPIC = "probability"
ANSWERS = {
    "mean": "E(X)",
    "second_moment": "E(X²)",
    "variance": "Var(X)",
    "std": "the standard deviation, the root of the variance",
}
MAX_PLOTTED = 40
MAX_DRAWN = 6


@dataclass(frozen=True)
class Data:
    table: Annotated[Table, "a row for each value"]
    value: Annotated[str, "the column of values"] = "value"
    probability: Annotated[str, "the column of their probabilities"] = "probability"

    @cached_property
    def x(self) -> list[Fraction]:
        return self.table.numbers(self.table.name(self.value, "value"))

    @cached_property
    def p(self) -> list[Fraction]:
        column = self.table.name(self.probability, "probability")
        chances = self.table.numbers(column)
        for row, p in enumerate(chances):
            if p.numerator < 0:
                raise self.table.error(f"{number_text(p)} is negative", "Give a probability.", column, row)
        require_whole(chances, "the probabilities", ("table", column))
        return chances


def answers(data: Data) -> list[str]:
    return list(ANSWERS)


def main(data: Data) -> list[str]:
    return ["mean", "variance"]


def solve(data: Data, sheet: Worksheet) -> None:
    x, p = data.x, data.p
    sheet.decimals = are_decimals([*x, *p])
    firsts = [value * chance for value, chance in zip(x, p, strict=True)]
    columns = {"x_i": x, "p_i": p, "x_i p_i": firsts}
    if squared := sheet.wants("second_moment", "variance", "std"):
        columns["x_i^2 p_i"] = [value * first for value, first in zip(x, firsts, strict=True)]
    with sheet.step("mean", squared=squared):
        sheet.table([*map(Math, columns)], list(columns.values()), across=True)
        mean = sheet.total("mean", firsts, r"\mathbb{E}(X)", general=r"\sum_i x_i p_i")
        if len(x) <= MAX_PLOTTED:
            sheet.show(_stems(x, p, mean.value))
    if sheet.wants("mean") and len(set(p)) > 1:
        sheet.mistake("mean", "unweighted", sum(x) / Fraction(len(x)))
    sheet.mistake("mean", "divided", "mean / n", n=len(x))
    if not squared:
        return
    with sheet.step("second_moment"):
        general = r"\sum_i x_i^2 p_i"
        sheet.total("second_moment", columns["x_i^2 p_i"], r"\mathbb{E}(X^2)", general=general, range=(0, None))
    sheet.mistake("second_moment", "squared_mean", "mean^2")
    if sheet.wants("variance", "std"):
        with sheet.step("variance"):
            general = r"\mathbb{E}(X^2) - (\mathbb{E}(X))^2"
            sheet.define("variance", "second_moment - mean^2", r"\mathrm{Var}(X)", general=general, range=(0, None))
        sheet.mistake("variance", "second_moment", "second_moment")
        sheet.mistake("variance", "mean_not_squared", "second_moment - mean")
    if sheet.wants("std"):
        with sheet.step("std"):
            sheet.define("std", "sqrt(variance)", r"\sigma", range=(0, None))
        sheet.mistake("std", "no_root", "variance")


def _stems(x: list[Fraction], p: list[Fraction], mean: Fraction) -> Figure:
    heights = dict.fromkeys(x, Fraction(0))
    for value, chance in zip(x, p, strict=True):
        heights[value] += chance
    margin, top = (max(x) - min(x)) / 10 or 1, 1.15 * max(heights.values())
    stems = [Line([(value, 0), (value, height)]) for value, height in heights.items()]
    marks: list[Line | Dots] = [*stems, Dots(list(heights.items())), Line([(mean, 0), (mean, top)], "second")]
    return Figure(Word("stems"), (min(x) - margin, max(x) + margin), (0, top), marks, ("x", "p"), size=(220, 70))


def crosscheck(data: Data) -> dict[str, Check]:
    mean, variance = float_moments(data.x, np.array(data.p, dtype=float))
    return {"mean": mean, "second_moment": variance + mean**2, "variance": variance, "std": variance**0.5}


def draw(data: Data, dice: Dice) -> Data:
    """Round values of the original's size, negative just if it has such."""
    count = min(max(len(data.x), 2), MAX_DRAWN)
    unit = unit_of(max(map(abs, data.x)) or Fraction(1), 1)
    lowest = 0 if min(data.x) == 0 else dice.integer(1, 4) * (1 if min(data.x) > 0 else -1)
    steps = dice.sample(range(lowest + 1, 11), count - 1)
    chances = [Fraction(1, count)] * count if len(set(data.p)) == 1 else dice.shares(count, 10 if count > 3 else 20)
    values = [unit * step for step in sorted([lowest, *steps])]
    columns = {data.table.name(data.value): values, data.table.name(data.probability): chances}
    return replace(data, table=Table.of(columns))
