"""A given linear classifier on labelled objects: scores, margins, distances, losses and logistic probabilities.

The score is z = w·x + b, the margin M = y z, and the distance to the boundary |M|/|w|. Each loss is a mean over the
objects: 0-1 (a margin of zero is an error), hinge max(0, 1 - M), logistic log(1 + exp(-M)), exponential exp(-M) and
quadratic (1 - M)². Limits: 40 objects, 10 features, and scores within ±300 wherever they are exponentiated.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, partial
from math import isqrt, lcm
from typing import Annotated, Any, Literal

import numpy as np

from bda_tutor.errors import InputError
from bda_tutor.formula.exact import undefined
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.binary import positive_class
from bda_tutor.kinds.common.carried import define_in_decimals, in_decimals
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.linear import Vector, dot
from bda_tutor.kinds.common.plane import Labelled, plane_figure, vector
from bda_tutor.worksheet import Math, Quantity, Word, Worksheet

TOPIC = "classification"
ANSWERS = {
    "score.N": "w·x + b for the object in row N",
    "margin.N": "its margin, the score times the label ±1",
    "distance.N": "its distance to the boundary; it does not exist if w = 0",
    "probability.N": "the logistic probability that it is of the positive class",
    "zero_one_loss": "the share of objects with a margin of 0 or less",
    "hinge_loss, logistic_loss, exponential_loss, quadratic_loss": "the mean of each loss",
}
# Each loss of a margin M and the index of its symbol, and then its typical mistakes.
LOSSES = {
    "zero_one_loss": ("1 - max(0; sign(M))", "01"),
    "hinge_loss": ("max(0; 1 - M)", r"\mathrm{hinge}"),
    "logistic_loss": ("log(1 + exp(-M))", r"\mathrm{log}"),
    "exponential_loss": ("exp(-M)", r"\mathrm{exp}"),
    "quadratic_loss": ("(1 - M)^2", r"\mathrm{sq}"),
}
SLIPS = {
    "zero_one_loss": {"accuracy": "max(0; sign(M))"},
    "hinge_loss": {"no_max": "1 - M", "only_errors": "max(0; -M)"},
    "exponential_loss": {"lost_minus": "exp(M)"},
    "quadratic_loss": {"margin_squared": "M^2"},
}
MAX_OBJECTS = 40
MAX_WORKED = 6
MAX_EXPONENT = 300


@dataclass(frozen=True)
class Data(Labelled):
    weights: Annotated[list[Fraction], "w: a weight for each feature, in their order"] = field(kw_only=True)
    intercept: Annotated[Fraction, "b in w·x + b"] = Fraction(0)
    log_base: Annotated[Literal["e", "2"], "of the logistic loss; only 2 makes it bound the 0-1 loss"] = "e"

    def __post_init__(self) -> None:
        super().__post_init__()
        self.limit_objects(MAX_OBJECTS)
        if len(self.weights) != len(self.names):
            cause = f"the number of weights ({len(self.weights)}) is not that of the features ({', '.join(self.names)})"
            raise InputError(cause, "Give one weight for each, and b as `intercept`.", field=("weights",))

    @cached_property
    def positive_label(self) -> str:
        """Nothing is learnt here, so labels that are signs may all be alike."""
        signed = self.positive is None and set(self.labels) in ({"1"}, {"-1"}, {"0"})
        return "1" if signed else positive_class(self.labels, self.positive, self.target_name)

    @cached_property
    def scores(self) -> Vector:
        return [dot(self.weights, point) + self.intercept for point in self.points]


def answers(data: Data) -> list[str]:
    numbers = range(1, len(data.table) + 1)
    return [*(f"{name}.{n}" for name in ("score", "margin", "distance", "probability") for n in numbers), *LOSSES]


def main(data: Data) -> list[str]:
    return ["zero_one_loss", "hinge_loss", "logistic_loss"]


def solve(data: Data, sheet: Worksheet) -> None:
    losses = [name for name in LOSSES if sheet.wants(name)]
    numbers = [*data.weights, data.intercept, *(x for point in data.points for x in point)]
    sheet.decimals = any(x.denominator > 1 for x in numbers) and all(10**9 % x.denominator == 0 for x in numbers)
    sheet.task(positive=data.positive_label, names=data.names, w=vector(data.weights, sheet.decimals), losses=losses)
    sheet.task(logistic=sheet.wants("probability"), loss_words=[Word(f"formula_{name}") for name in losses])

    def asked(*names: str) -> list[int]:
        return [n for n in range(1, len(data.table) + 1) if sheet.wants(*(f"{name}.{n}" for name in names))]

    everyone = list(range(1, len(data.table) + 1)) if losses else []
    exponents = everyone if sheet.wants("logistic_loss", "exponential_loss") else asked("probability")
    if any(abs(data.scores[n - 1]) > MAX_EXPONENT for n in exponents):
        cause = f"a score is beyond ±{MAX_EXPONENT}, too large to exponentiate"
        raise InputError(cause, "Scale the features or the weights down.", field=("weights",))
    scores = _scores(data, sheet, everyone or asked("score", "margin", "distance", "probability"))
    margins = _margins(data, sheet, {n: scores[n] for n in everyone or asked("margin", "distance")})
    if sheet.wants("distance"):
        _distances(data, sheet, {n: margins[n] for n in asked("distance")})
    if sheet.wants("probability"):
        _probabilities(data, sheet, {n: scores[n] for n in asked("probability")})
    for name in losses:
        _loss(data, sheet, name, list(margins.values()))


def _each(
    sheet: Worksheet, name: str, letter: str, formula: str, inputs: dict[int, dict[str, Any]], **traits: Any
) -> dict[int, Quantity]:
    """One formula for several objects: written out for a few; of many, for the first, with the rest in a table."""
    found: dict[int, Quantity] = {}
    for n, values in inputs.items():
        written = len(inputs) <= MAX_WORKED or not found
        work = partial(sheet.define, general="") if written else sheet.compute
        found[n] = work(f"{name}.{n}", formula, f"{letter}_{{{n}}}", **values, **traits)
    if len(found) > MAX_WORKED:
        cells = [in_decimals(quantity) for quantity in found.values()]
        sheet.table([Math("i"), Math(f"{letter}_i")], [list(found), cells], across=True, limit=MAX_OBJECTS)
    return found


def _scores(data: Data, sheet: Worksheet, numbers: Sequence[int]) -> dict[int, Quantity]:
    weights = {f"w_{j}": w for j, w in enumerate(data.weights, 1)}
    formula = " + ".join([*(f"w_{j} * x_{j}" for j in range(1, len(weights) + 1)), *["b"] * bool(data.intercept)])
    inputs = {n: {f"x_{j}": x for j, x in enumerate(data.points[n - 1], 1)} | weights for n in numbers}
    with sheet.step("scores"):
        scores = _each(sheet, "score", "z", formula, inputs, b=data.intercept)
        if len(weights) <= 2 and any(data.weights):
            wrong = [i for i, (y, z) in enumerate(zip(data.signs, data.scores, strict=True)) if y * z <= 0]
            sheet.show(plane_figure(data, data.weights, data.intercept, wrong, strip=False))
    for score in scores.values() if data.intercept else ():
        sheet.mistake(score.name, "no_intercept", score.value - data.intercept)
    return scores


def _margins(data: Data, sheet: Worksheet, scores: dict[int, Quantity]) -> dict[int, Quantity]:
    if not scores:
        return {}
    signs = {n: data.signs[n - 1] for n in scores}
    margins = {n: sheet.compute(f"margin.{n}", "y * z", f"M_{{{n}}}", y=signs[n], z=z) for n, z in scores.items()}
    with sheet.step("margins"):
        columns: list[list[Any]] = [list(scores), list(signs.values()), list(scores.values()), list(margins.values())]
        sheet.table([*map(Math, ("i", "y_i", "z_i", "M_i"))], columns, across=True, limit=MAX_OBJECTS)
    for n, margin in margins.items():
        if signs[n] < 0:
            sheet.mistake(margin.name, "no_label", -margin.value)
        elif margin.value < 0:
            sheet.mistake(margin.name, "unsigned", -margin.value)
        if data.intercept:
            sheet.mistake(margin.name, "no_intercept", margin.value - signs[n] * data.intercept)
    return margins


def _distances(data: Data, sheet: Worksheet, margins: dict[int, Quantity]) -> None:
    weights: dict[str, Any] = {f"w_{j}": w for j, w in enumerate(data.weights, 1)}
    with sheet.step("distances"):
        norm = sheet.define("norm", f"sqrt({' + '.join(f'{w}^2' for w in weights)})", r"\|w\|", **weights)
        inputs: dict[int, dict[str, Any]] = {n: {"M": margin} for n, margin in margins.items()}
        if norm.value:
            _each(sheet, "distance", r"\rho", "abs(M) / norm", inputs, range=(0, None))
        else:
            sheet.say("no_boundary")
            for n in margins:
                sheet.given(f"distance.{n}", undefined(), rf"\rho_{{{n}}}")
            return
    for n, margin in margins.items():
        if norm.value != 1:
            sheet.mistake(f"distance.{n}", "no_norm", "abs(M)", M=margin)
            sheet.mistake(f"distance.{n}", "squared_norm", "abs(M) / norm^2", M=margin)
        if margin.value < 0:
            sheet.mistake(f"distance.{n}", "signed", "M / norm", M=margin)


def _probabilities(data: Data, sheet: Worksheet, scores: dict[int, Quantity]) -> None:
    with sheet.step("probabilities"):
        inputs: dict[int, dict[str, Any]] = {n: {"z": score} for n, score in scores.items()}
        _each(sheet, "probability", "p", "1 / (1 + exp(-z))", inputs, range=(0, 1))
    for n, score in scores.items():
        sheet.mistake(f"probability.{n}", "other_class", "1 / (1 + exp(z))", z=score)
        if data.intercept:
            sheet.mistake(f"probability.{n}", "no_intercept", "1 / (1 + exp(b - z))", z=score, b=data.intercept)


def _loss(data: Data, sheet: Worksheet, name: str, margins: Sequence[Quantity]) -> None:
    (formula, index), count, slips = LOSSES[name], len(margins), SLIPS.get(name, {})
    if name == "logistic_loss":
        in_bits = f"{formula} / log(2)"
        formula, other = (in_bits, formula) if data.log_base == "2" else (formula, in_bits)
        slips = {"other_base": other, "lost_minus": formula.replace("-M", "M")}
    terms = {f"L_{n}": sheet.compute(f"{name}_{n}", formula, M=margin) for n, margin in enumerate(margins, 1)}
    with sheet.step(name, formula=Word(f"formula_{name}")):
        cells = [in_decimals(term) for term in terms.values()]
        sheet.table([Math("M_i"), Math("L(M_i)")], [margins, cells], across=True, limit=MAX_OBJECTS)
        define_in_decimals(sheet, "S", " + ".join(terms), "S", r"\sum_i L(M_i)", **terms)
        possible = (0, 1 if name == "zero_one_loss" else None)
        define_in_decimals(sheet, name, "S / l", f"Q_{{{index}}}", r"\frac{S}{l}", l=count, range=possible)
    if count > 1:
        sheet.mistake(name, "not_averaged", "S")
    values = [margin.value for margin in margins]
    for code, wrong in slips.items():
        if code != "no_max" or max(values) > 1:
            sheet.mistake(name, code, rf"(\sum_{{i=1}}^{{{count}}} ({wrong.replace('M', 'M_i')})) / {count}", M=values)


def crosscheck(data: Data) -> dict[str, Check]:
    xs, ys, w = (np.array(values, dtype=float) for values in (data.points, data.signs, data.weights))
    b = float(data.intercept)
    z = xs @ w + b
    z[np.abs(z) <= 1e-15 * (np.abs(xs) @ np.abs(w) + abs(b))] = 0  # on the boundary, but for rounding
    # The shortest move that takes each point to the boundary.
    moves = np.linalg.pinv(w[None]) * z if w.any() else np.full((1, len(z)), np.nan)
    softmax = z - np.logaddexp(0, z), -np.logaddexp(0, z)
    each = {
        "score": z,
        "margin": np.where(ys > 0, z, -z),
        "distance": np.linalg.norm(moves, axis=0),
        "probability": np.exp(softmax[0]),
    }
    own, other = np.where(ys > 0, softmax, softmax[::-1])
    means = {
        "zero_one_loss": np.sign(z) != ys,
        "hinge_loss": np.abs(ys - z) * (ys * z < 1),
        "logistic_loss": -own / (np.log(2) if data.log_base == "2" else 1),
        "exponential_loss": np.exp(other - own),
        "quadratic_loss": (ys - z) ** 2,
    }
    found: dict[str, Check] = {name: float(values.mean()) for name, values in means.items()}
    return found | {f"{name}.{n}": float(value) for name, values in each.items() for n, value in enumerate(values, 1)}


def draw(data: Data, dice: Dice) -> Data:
    """Whole points with scores of about the original size, and as many errors. A whole norm stays whole."""
    unit = Fraction(1, min(lcm(*(w.denominator for w in data.weights)), 10))
    squared = dot(data.weights, data.weights) / unit**2
    lengths = [dice.integer(1, max(3, unit.denominator)) for _ in data.weights]
    if len(lengths) == 2 and squared == isqrt(int(squared)) ** 2:
        lengths = dice.shuffled(dice.choice(((3, 4), (3, 4), (6, 8), (5, 12))))
    w = [dice.choice((-1, 1)) * length * unit for length in lengths]
    b = dice.choice((-1, 1)) * dice.integer(1, 5) * unit * bool(data.intercept)
    largest = max(Fraction(3), *(abs(z) for z in data.scores))
    points: list[Vector] = []
    for _ in data.points:
        for _ in range(50):
            point = [Fraction(dice.integer(-5, 5)) for _ in w]
            z = abs(dot(w, point) + b)
            if 0 < z <= largest and z != 1 and point not in points:
                break
        points.append(point)
    errors = sum(y * z <= 0 for y, z in zip(data.signs, data.scores, strict=True))
    wrong = dice.sample(range(len(points)), errors)
    signs = [1 if (dot(w, point) + b > 0) != (i in wrong) else -1 for i, point in enumerate(points)]
    return replace(data, table=data.table_of(points, signs), weights=w, intercept=b)
