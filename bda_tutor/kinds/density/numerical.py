"""The density in floats, from the formulas as written: its cross-check, its sign and its plot."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from bda_tutor.formula import quadrature
from bda_tutor.formula.exact import to_float
from bda_tutor.formula.floats import Floats
from bda_tutor.formula.tree import FormulaError
from bda_tutor.kinds import Check
from bda_tutor.kinds.density.data import Data, Piece
from bda_tutor.worksheet import Area, Figure, Line, Point, Word

Array = Any


class Curve:
    """The density with `constant` for its unknown, or as its factor."""

    def __init__(self, data: Data, constant: float) -> None:
        self.data = data
        self.values = {data.unknown: constant} if data.unknown else {}
        self.factor = constant if data.normalize and not data.unknown else 1.0
        self.marks = [Floats().landmarks(piece.formula, "x", self.values) for piece in data.ordered]
        self.ends = [(to_float(piece.ends[0]), to_float(piece.ends[1])) for piece in data.ordered]

    def on(self, piece: Piece, x: Array) -> Array:
        return self.factor * Floats().at(piece.formula, {**self.values, "x": x}) + np.zeros_like(x)

    def integral(self, weight: Callable[[Array], Array], low: float = -math.inf, high: float = math.inf) -> float:
        """Raises FormulaError unless it converges."""

        def weighted(piece: Piece, x: Array) -> Array:
            return weight(x) * self.on(piece, x)

        total = size = 0.0
        for piece, (a, b), marks in zip(self.data.ordered, self.ends, self.marks, strict=True):
            if max(a, low) < min(b, high):
                part, scale = quadrature.integral(partial(weighted, piece), max(a, low), min(b, high), marks)
                total, size = total + float(part), size + scale
        return total if abs(total) > 1e-8 * size else 0.0

    def probability(self, low: float, high: float) -> float:
        return self.integral(np.ones_like, low, high)

    def samples(self, index: int) -> tuple[Array, Array]:
        """Points of a piece at every scale around its landmarks, and the density there."""
        (low, high), steps = self.ends[index], 10.0 ** np.linspace(-12, 8, 401)
        anchors = [mark for mark in (low, high, *self.marks[index]) if math.isfinite(mark)]
        even = np.linspace(low, high, 1001) if math.isfinite(high - low) else np.empty(0)
        around = (anchor + sign * steps * max(1, abs(anchor) / 1e8) for anchor in anchors for sign in (-1, 1))
        x = np.concatenate([even, *around])
        x = np.sort(x[(low < x) & (x < high)])
        return x, self.on(self.data.ordered[index], x)

    def first_fault(self) -> tuple[Piece, float, bool] | None:
        """A point where the function is negative (True) or has no value (False)."""
        for index, piece in enumerate(self.data.ordered):
            x, y = self.samples(index)
            finite = np.isfinite(y)
            if finite.any() and y[finite].min() < -1e-9 * np.abs(y[finite]).max():
                return piece, float(x[finite][y[finite].argmin()]), True
            # Far out, NaN is only an overflow.
            missing = np.isnan(y) & (np.abs(x - np.median(x)) < 10)
            if missing.sum() > 20:
                return piece, float(np.median(x[missing])), False
        return None

    def window(self) -> tuple[float, float]:
        """The support, or the part of it where the density is visible."""
        x, y = map(np.concatenate, zip(*map(self.samples, range(len(self.ends))), strict=True))
        weight = np.nan_to_num(y * np.gradient(x), nan=0, posinf=0).cumsum()
        left, right = np.interp([0.01, 0.99], weight / weight[-1], x)
        quartiles = np.interp([0.25, 0.75], weight / weight[-1], x)
        reach = 3.5 * (quartiles[1] - quartiles[0])
        low, high = self.ends[0][0], self.ends[-1][1]
        return (
            low if math.isfinite(low) else max(left, quartiles[0] - reach),
            high if math.isfinite(high) else min(right, quartiles[1] + reach),
        )

    def outline(self, low: float, high: float) -> list[Point]:
        points: list[Point] = []
        for piece, (a, b), marks in zip(self.data.ordered, self.ends, self.marks, strict=True):
            a, b = max(a, low), min(b, high)
            if a < b:
                x = np.sort([*np.linspace(a, b, 49), *(mark for mark in marks if a < mark < b)])
                y = np.nan_to_num(self.on(piece, np.clip(x, a + (b - a) / 10**5, b - (b - a) / 10**5)), posinf=0)
                points = points[:-1] if points[-1:] == [(a, 0)] else [*points, (a, 0)]
                points += [*zip(x.tolist(), y.tolist(), strict=True), (b, 0)]
        return points


def plot(curve: Curve, mean: float | None, shaded: tuple[float, float] | None) -> Figure:
    low, high = curve.window()
    outline = curve.outline(low, high)
    heights = sorted(float(y) for _, y in outline)
    top = 1.1 * min(heights[-1], 2.5 * heights[-4])  # a pole is cut off
    margin = (high - low) / 12
    left, right = (
        (low - margin if low == curve.ends[0][0] else low),
        (high + margin if high == curve.ends[-1][1] else high),
    )
    line = [(left, 0.0), *outline] if left < low else outline[1:]
    line = [*line, (right, 0.0)] if right > high else line[:-1]
    area = curve.outline(max(low, shaded[0]), min(high, shaded[1])) if shaded else outline
    marks: list[Line | Area] = [*([Area(area)] if area else []), Line(line)]
    marked = mean is not None and left < mean < right
    if mean is not None and marked:
        marks.append(Line([(mean, 0), (mean, top)], "second"))
    caption = Word("plot", {"marked": marked, "shaded": bool(shaded)})
    return Figure(caption, (left, right), (0, top), marks, ("x", "f(x)"), size=(230, 70))


def constant_of(data: Data) -> float:
    """The mass is linear in the constant, so two quadratures give it."""
    if not data.has_constant:
        return 1.0
    at_one, at_two = (Curve(data, c).probability(-math.inf, math.inf) for c in (1.0, 2.0))
    if math.isclose(at_two, 2 * at_one, rel_tol=1e-9):
        return 1 / at_one
    return 1 + (1 - at_one) / (at_two - at_one)


def _quantile(curve: Curve, level: float) -> float:
    low, high = curve.window()
    if not low < high:
        raise FormulaError("not_converged")
    while curve.probability(-math.inf, low) > level:
        low -= high - low
    while curve.probability(-math.inf, high) < level and high < 1e100:
        high += high - low
    for _ in range(48):
        middle = (low + high) / 2
        low, high = (middle, high) if curve.probability(-math.inf, middle) < level else (low, middle)
    return high


def crosscheck(data: Data, names: list[str]) -> dict[str, Check]:
    """What does not converge, as a divergent moment does not, stays inconclusive."""
    found: dict[str, Check] = dict.fromkeys(names)

    def cdf(x: float) -> float:
        with suppress(FormulaError):
            return curve.probability(-math.inf, x)
        return math.nan

    with suppress(FormulaError, ZeroDivisionError):
        found["constant"] = constant = constant_of(data)
        curve = Curve(data, constant)
        found |= {name: cdf for name in names if name.startswith("cdf.")}
        for number, interval in enumerate(data.intervals, 1):
            found[f"probability.{number}"] = curve.probability(*map(to_float, interval.ends))
        for number, level in enumerate(data.quantiles, 1):
            found[f"quantile.{number}"] = _quantile(curve, float(level))
        found["mean"] = mean = curve.integral(lambda x: x)
        found["variance"] = variance = curve.integral(lambda x: (x - mean) ** 2)
        found |= {"second_moment": curve.integral(np.square), "std": math.sqrt(variance)}
    return found
