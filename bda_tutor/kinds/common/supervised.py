"""Objects with numeric features and a target: the data on which a model is trained."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from bda_tutor.files.table import Table
from bda_tutor.formula.latex import latex
from bda_tutor.formula.tree import Formula, Symbol, call, joined
from bda_tutor.kinds.common.columns import Column, grain, read_column
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.observed import Observed
from bda_tutor.worksheet import Math
from bda_tutor.worksheet.showing import DIGITS, shown

HAND_SIZE = 12  # rows


@dataclass(frozen=True)
class Supervised(Observed):
    @cached_property
    def xs(self) -> list[Column]:
        return [read_column(self.table, name) for name in self.names]

    @cached_property
    def y(self) -> Column:
        return read_column(self.table, self.target_name)

    def table_of(self, xs: Sequence[Column], y: Sequence[Fraction | str]) -> Table:
        """A variant's table, with its columns in the original's order."""
        drawn = {self.target_name: y, **(dict(zip(self.names, xs, strict=True)) if xs else {})}
        return Table.of({name: drawn[name] for name in self.table.columns if name in drawn})


def linear_latex(left: str, constant: Fraction, weights: Sequence[Fraction], symbols: Sequence[str]) -> Math:
    """`left` = a linear function, with no zero terms and no factors of one."""
    terms: list[Formula] = [shown(constant, True, DIGITS)[0]] if constant else []
    for place, weight in enumerate(weights):
        letter = Symbol(str(place))
        if abs(weight) == 1:
            terms.append(letter if weight > 0 else call("neg", letter))
        elif weight:
            terms.append(call("juxt", shown(weight, True, DIGITS)[0], letter))
    sign = "=" if all(shown(value, True)[1] for value in (constant, *weights)) else r"\approx"
    return Math(f"{left} {sign} {latex(joined('add', terms), {str(n): s for n, s in enumerate(symbols)})}")


def small_column(dice: Dice, size: int) -> Column:
    return Column(dice.sample(range(1, size + 4), size), 1)


def draw_target(original: Column, trends: Sequence[int], xs: Sequence[Column], dice: Dice) -> list[Fraction]:
    """Values like the original's that follow each feature up or down, with noise and a mean that is a short decimal."""
    step, size = grain([original], 100), len(xs[0]) if xs else min(len(original), HAND_SIZE)
    low, high = (end // step for end in original.bounds())
    spread = max(high - low, 8)
    noise = max(spread // (6 if xs else 2), 2)
    values = [dice.integer(-noise, noise) for _ in range(size)]
    for trend, x in zip(trends, xs, strict=True):
        left, right = x.bounds()
        slope = trend * dice.integer(spread // 2, spread) / (right - left or Fraction(1)) / len(xs)
        values = [value + round(slope * (cell - left)) for value, cell in zip(values, x, strict=True)]
    if 100 % size:
        for row in dice.sample(range(size), -sum(values) % size):
            values[row] += 1
    base = low - min(values) + dice.integer(0, 8)
    return [(base + value) * step for value in values]
