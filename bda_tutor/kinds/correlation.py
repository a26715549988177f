"""The covariance of two columns, and Pearson's and Spearman's correlations.

The covariance and the variances have the divisor n. Equal values share the mean of their ranks, and Spearman's
coefficient is then Pearson's for the ranks. A constant column has no correlation.
"""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from operator import mul
from typing import Annotated

import numpy as np

from bda_tutor.errors import InputError
from bda_tutor.files.table import Table
from bda_tutor.formula.exact import undefined
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.columns import Column, column_total, read_column
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.tabular import draw_numbers, shifted
from bda_tutor.worksheet import Dots, Figure, Line, Math, Point, Word, Worksheet

TOPIC = "probability"
ANSWERS = {
    "covariance": "with the divisor n",
    "unbiased_covariance": "with the divisor n - 1",
    "pearson": "Pearson's correlation",
    "spearman": "Spearman's rank correlation, with mid-ranks for equal values",
}
MAX_DRAWN = 10
MAX_DOTS = 500
RHO = r"r_{S}"


@dataclass(frozen=True)
class Data:
    table: Annotated[Table, "a row for each observation"]
    x: Annotated[str, "the first column"] = "x"
    y: Annotated[str, "the second column"] = "y"

    def __post_init__(self) -> None:
        if len(self.table) < 2:
            raise InputError("there is a single observation", "Give at least two rows.", field=("table",))
        if self.names[0] == self.names[1]:
            raise InputError("`x` and `y` name the same column", "Name two different ones.", field=("y",))

    @cached_property
    def names(self) -> tuple[str, str]:
        return self.table.name(self.x, "x"), self.table.name(self.y, "y")

    @cached_property
    def columns(self) -> list[Column]:
        return [read_column(self.table, name) for name in self.names]


def answers(data: Data) -> list[str]:
    return list(ANSWERS)


def main(data: Data) -> list[str]:
    return ["covariance", "pearson", "spearman"]


def solve(data: Data, sheet: Worksheet) -> None:
    x, y = data.columns
    sheet.decimals = True
    sheet.task(renamed=data.names != ("x", "y"))
    sheet.given("n", len(x))
    with sheet.step("look"):
        sheet.show(_scatter(data))
    if sheet.wants("covariance", "unbiased_covariance", "pearson"):
        _moments(sheet, x, y)
    if sheet.wants("spearman"):
        _spearman(sheet, x, y)
    sheet.degenerate |= not Fraction(1, 10) < _squared_correlation(x, y) < 1


def _sums(x: Column, y: Column) -> tuple[Fraction, Fraction, Fraction]:
    """Of the products of deviations, and of their squares."""
    dx, dy = x - x.mean(), y - y.mean()
    return dx @ dy, dx @ dx, dy @ dy


def _squared_correlation(x: Column, y: Column) -> Fraction:
    xy, xx, yy = _sums(x, y)
    return xy**2 / (xx * yy) if xy else xy


def _scatter(data: Data) -> Figure:
    x, y = data.columns
    points: list[Point] = [(x[row], y[row]) for row in range(0, len(x), len(x) // MAX_DOTS + 1)]
    (left, right), (bottom, top) = x_range, y_range = _padded(x), _padded(y)
    means = [Line([(x.mean(), bottom), (x.mean(), top)], "guide"), Line([(left, y.mean()), (right, y.mean())], "guide")]
    caption = Word("scatter", {"thinned": len(points) < len(x)})
    return Figure(caption, x_range, y_range, [*means, Dots(points)], size=(190, 100))


def _padded(column: Column) -> tuple[Fraction, Fraction]:
    low, high = column.bounds()
    margin = (high - low) / 10 or Fraction(1)
    return low - margin, high + margin


def _deviations(sheet: Worksheet, x: Column, y: Column, letters: tuple[str, str], squares: bool) -> None:
    """Tabulates the deviations from the means, and names their sums `S_xy`, `S_xx` and `S_yy` in these letters."""
    a, b = letters
    deviations = {a: x - x.mean(), b: y - y.mean()}
    written = {letter: rf"{letter}_i - \bar{{{letter}}}" for letter in letters}
    terms = {a + b: f"({written[a]})({written[b]})"} | {2 * c: f"({written[c]})^2" for c in letters if squares}
    products = [_product(deviations[pair[0]], deviations[pair[1]]) for pair in terms]
    sheet.table([*map(Math, [*written.values(), *terms.values()])], [*deviations.values(), *products], across=True)
    for (pair, term), column in zip(terms.items(), products, strict=True):
        column_total(sheet, f"S{pair}", column, f"S_{{{pair}}}", rf"\sum_i {term}")


def _product(a: Column, b: Column) -> Column:
    return Column(list(map(mul, a.numerators, b.numerators)), a.denominator * b.denominator)


def _moments(sheet: Worksheet, x: Column, y: Column) -> None:
    with sheet.step("means"):
        for letter, column in (("x", x), ("y", y)):
            general = rf"\frac{{1}}{{n}} \sum_i {letter}_i"
            sheet.define(f"mean_{letter}", "S / n", rf"\bar{{{letter}}}", general, S=column.sum())
    with sheet.step("deviations", squares=sheet.wants("pearson")):
        _deviations(sheet, x, y, ("x", "y"), squares=sheet.wants("pearson"))
    if sheet.wants("covariance", "pearson"):
        with sheet.step("covariance"):
            sheet.define("covariance", "Sxy / n", r"\mathrm{cov}")
        sheet.mistake("covariance", "divisor_less_one", "Sxy / (n - 1)")
        sheet.mistake("covariance", "not_divided", "Sxy")
        if x.sum() and y.sum():
            sheet.mistake("covariance", "not_centred", x @ y / len(x))
    if sheet.wants("unbiased_covariance"):
        with sheet.step("unbiased"):
            formula = "covariance * n / (n - 1)" if sheet.wants("covariance") else "Sxy / (n - 1)"
            sheet.define("unbiased_covariance", formula, "s_{xy}")
        sheet.mistake("unbiased_covariance", "divisor_n", "Sxy / n")
    if sheet.wants("pearson"):
        with sheet.step("pearson"):
            variances = [sheet.define(f"D{c}", f"S{c}{c} / n", f"D_{c}") for c in "xy"]
            if all(variance.value for variance in variances):
                sheet.define("pearson", "covariance / sqrt(Dx * Dy)", "r", range=(-1, 1), decimal=False)
            else:
                _no_correlation(sheet, "pearson", "r")
        sheet.mistake("pearson", "no_root", "covariance / (Dx * Dy)")
        sheet.mistake("pearson", "mixed_divisors", "pearson * (n - 1) / n")
        sheet.mistake("pearson", "mixed_divisors", "pearson * n / (n - 1)")


def _no_correlation(sheet: Worksheet, name: str, symbol: str) -> None:
    sheet.given(name, undefined(), symbol, range=(-1, 1))
    sheet.say("constant")


def _mid_ranks(column: Column) -> Column:
    """From 1 for the least value; equal values share the mean of their places."""
    doubled, below = {}, 0
    for value, count in sorted(Counter(column.numerators).items()):
        doubled[value] = 2 * below + count + 1
        below += count
    return Column([doubled[value] for value in column.numerators], 2)


def _is_tied(column: Column) -> bool:
    return len(set(column.numerators)) < len(column)


def _spearman(sheet: Worksheet, x: Column, y: Column) -> None:
    u, v = _mid_ranks(x), _mid_ranks(y)
    gaps, tied = (u - v).squared(), _is_tied(x) or _is_tied(y)
    shortcut = "1 - 6 * Q / (n * (n^2 - 1))"
    with sheet.step("ranks", tied=tied):
        columns = {"x_i": x, "y_i": y, "u_i": u, "v_i": v} | ({} if tied else {"(u_i - v_i)^2": gaps})
        sheet.table([*map(Math, columns)], list(columns.values()), across=True)
    if tied:
        with sheet.step("spearman_tied"):
            sheet.define("mean_rank", "(n + 1) / 2", r"\bar{u}")
            _deviations(sheet, u, v, ("u", "v"), squares=True)
            if all(len(set(column.numerators)) > 1 for column in (x, y)):
                sheet.define("spearman", "Suv / sqrt(Suu * Svv)", RHO, range=(-1, 1), decimal=False)
            else:
                _no_correlation(sheet, "spearman", RHO)
        sheet.mistake("spearman", "shortcut_with_ties", shortcut, Q=gaps.sum())
    else:
        with sheet.step("spearman"):
            column_total(sheet, "Q", gaps, "Q", r"\sum_i (u_i - v_i)^2")
            sheet.define("spearman", shortcut, RHO, range=(-1, 1), decimal=False)
        sheet.mistake("spearman", "not_subtracted", "1 - spearman")
    sheet.mistake("spearman", "opposite_ranks", "-spearman")
    xy, xx, yy = _sums(x, y)
    if _squared_correlation(x, y) != _squared_correlation(u, v):
        sheet.mistake("spearman", "not_ranked", "a / sqrt(b * c)", a=xy, b=xx, c=yy)


def _closeness(a: np.ndarray, b: np.ndarray) -> float:
    """The correlation from the distances between standardised columns: it is 1 where they coincide."""
    if not (np.ptp(a) and np.ptp(b)):
        return np.nan
    a, b = ((column - column.mean()) / column.std() for column in (a, b))
    found = float(np.mean((a + b) ** 2) - np.mean((a - b) ** 2)) / 4
    return found if abs(found) > 1e-14 else 0.0


def crosscheck(data: Data) -> dict[str, Check]:
    x, y = map(shifted, data.columns)
    pearson = _closeness(x, y)
    covariance = float(np.nan_to_num(pearson) * x.std() * y.std())
    # Those below a value, and those not above it, together rise in step with its mid-rank.
    u, v = (np.searchsorted(np.sort(c), c, "left") + np.searchsorted(np.sort(c), c, "right") for c in (x, y))
    unbiased = covariance * len(x) / (len(x) - 1)
    return {"covariance": covariance, "unbiased_covariance": unbiased, "pearson": pearson, "spearman": _closeness(u, v)}


def draw(data: Data, dice: Dice) -> Data:
    """With round means, a trend in the original's direction, and ties in the columns that have them."""
    size = min(max(len(data.table), 5), MAX_DRAWN)
    equal = 3 if size >= 8 else 2
    x, y = (draw_numbers(column, size, dice, equal if _is_tied(column) else 1) for column in data.columns)
    direction = -1 if _sums(*data.columns)[0] < 0 else 1
    order = sorted(range(size), key=lambda place: direction * place + dice.integer(0, size))
    xs, ys = zip(*dice.shuffled(zip((x[place] for place in order), y, strict=True)), strict=True)
    return replace(data, table=Table.of(dict(zip(data.names, (xs, ys), strict=True))))
