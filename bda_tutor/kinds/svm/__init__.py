"""The linear support vector machine, solved exactly and shown to be optimal by the KKT conditions.

The classifier is sign(w·x + b). It minimises |w|²/2 under margins of at least 1, or with `c` it minimises
|w|²/2 + C Σξ, as scikit-learn's SVC does. The strip is 2/|w| wide. Where the optimal intercepts fill an interval, any
of them is right and its middle is shown. Limits: 100 objects and 10 features.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from operator import add, mul
from typing import Annotated, Any

import numpy as np

from bda_tutor.errors import InputError
from bda_tutor.formula.forms import form
from bda_tutor.formula.latex import name_latex
from bda_tutor.formula.tree import Formula, Symbol, call, joined
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.linear import Vector, dot
from bda_tutor.kinds.common.plane import Labelled, plane_figure, vector
from bda_tutor.kinds.svm.optimum import Optimum, float_optimum, optimum
from bda_tutor.worksheet import Cell, Math, Quantity, Worksheet

TOPIC = "classification"
ANSWERS = {
    "weight.F": "the weight of the feature F",
    "intercept": "b in w·x + b",
    "width": "the width of the strip, 2/|w|; it does not exist if w = 0",
    "objective": "the least value of |w|²/2, with C Σξ under a soft margin",
}
MAX_OBJECTS = 100
MAX_DRAWN = 8
MAX_EQUATIONS = 5


@dataclass(frozen=True)
class Data(Labelled):
    c: Annotated[Fraction | None, "the price C of a unit of slack; with none the margin is hard"] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.limit_objects(MAX_OBJECTS)
        if self.c is not None and self.c <= 0:
            raise InputError("C is not positive", "Give C > 0, or leave it out for a hard margin.", field=("c",))

    @cached_property
    def best(self) -> Optimum:
        found = optimum(self.points, self.signs, self.c)
        if found is None:
            cause = "no hyperplane separates the two classes, so a hard margin has no solution"
            raise InputError(cause, "Add the field `c` (say, c: 1) for a soft margin.", field=("table",))
        return found

    @cached_property
    def margins(self) -> Vector:
        return [y * (dot(self.best.w, x) + self.best.b) for x, y in zip(self.points, self.signs, strict=True)]

    @property
    def free(self) -> list[int]:
        """The support vectors whose multiplier is below C."""
        return [i for i in self.best.support if self.best.alphas[i] != self.c]

    @property
    def is_strict(self) -> bool:
        """Just the free support vectors lie on the edges, so the multipliers and the intercept are unique."""
        return bool(self.free) and self.free == [i for i, margin in enumerate(self.margins) if margin == 1]


def answers(data: Data) -> list[str]:
    return [*(f"weight.{name}" for name in data.names), "intercept", "width", "objective"]


def main(data: Data) -> list[str]:
    return ["weight", "intercept", "width"]


def solve(data: Data, sheet: Worksheet) -> None:
    sheet.decimals = any(x.denominator > 1 for point in data.points for x in point)
    sheet.task(positive=data.positive_label, soft=data.c is not None, names=data.names)
    sheet.degenerate |= not any(data.best.w) or not data.is_strict
    _support(data, sheet)
    weights = _weights(data, sheet)
    _intercept(data, sheet, weights)
    slacks = _optimality(data, sheet)
    squares = " + ".join(f"{name}^2" for name in weights)
    if sheet.wants("width"):
        with sheet.step("width"):
            sheet.define("width", f"2 / sqrt({squares})", "h", r"\frac{2}{\|w\|}", range=(0, None), **weights)
            if not any(data.best.w):
                sheet.say("no_strip")
        sheet.mistake("width", "half_width", "width / 2")
        sheet.mistake("width", "no_root", "width^2 / 2")
    if sheet.wants("objective"):
        with sheet.step("objective"):
            formula, general = f"({squares})/2", r"\frac{\|w\|^2}{2}"
            inputs: dict[str, Any] = dict(weights)
            if data.c:
                inputs |= {"C": data.c, "S": sheet.total("S", [xi for xi in slacks if xi], "S", r"\sum_i \xi_i")}
                formula, general = formula + " + C * S", general + " + C S"
            sheet.define("objective", formula, "Q", general, range=(0, None), **inputs)
        sheet.mistake("objective", "no_half", f"objective + ({squares})/2", **weights)
        if any(slacks):
            sheet.mistake("objective", "no_slack", f"({squares})/2", **weights)


def _combination(terms: Sequence[tuple[Fraction | int, str]], decimal: bool) -> Formula:
    """A sum of multiples of letters, as one writes it: with no zero terms and no factors of 1."""
    parts: list[Formula] = []
    for factor, name in terms:
        term = Symbol(name) if abs(factor) == 1 else call("juxt", form(abs(factor), decimal=decimal), Symbol(name))
        parts += [term if factor > 0 else call("neg", term)] if factor else []
    return joined("add", parts)


def _support(data: Data, sheet: Worksheet) -> None:
    best, xs, ys, free = data.best, data.points, data.signs, data.free
    alphas = {f"a_{i}": sheet.given(f"a_{i}", best.alphas[i], rf"\alpha_{{{i + 1}}}") for i in best.support}
    bound = [i + 1 for i in best.support if i not in free]
    with sheet.step("support", drawn=len(best.w) <= 2):
        if len(best.w) <= 2:
            sheet.show(plane_figure(data, best.w, best.b, best.support, strip=True))
        sheet.say("guess", free=[i + 1 for i in free], bound=bound[:20], more=len(bound) > 20)
    if not free:
        return
    with sheet.step("multipliers"):
        if len(best.support) <= MAX_EQUATIONS:
            unknowns = alphas | {"b": Quantity("b", Math("b"), best.b)}
            for i in free:
                products = [(ys[j] * dot(xs[i], xs[j]), f"a_{j}") for j in best.support]
                sheet.equation(_combination([*products, (1, "b")], sheet.decimals), form(ys[i]), unknowns)
            sheet.equation(_combination([(ys[j], f"a_{j}") for j in best.support], False), "0", alphas)
        sheet.say("solved", bound=bool(bound))
        sheet.state(*(alphas[f"a_{i}"] for i in free))


def _weights(data: Data, sheet: Worksheet) -> dict[str, Quantity]:
    best, weights = data.best, {}
    alphas, ys = [best.alphas[i] for i in best.support], [data.signs[i] for i in best.support]
    formula = rf"\sum_{{i=1}}^{{{len(ys)}}} a_i * y_i * x_i"
    with sheet.step("weights"):
        for j, name in enumerate(data.names, 1):
            xs = [data.points[i][j - 1] for i in best.support]
            symbol = f"w_{{{j}}}" if name in (f"x{j}", f"x_{j}") else f"w_{{{name_latex(name)}}}"
            general = rf"\sum_i \alpha_i y_i x_{{i{j}}}"
            if len(data.names) == 1:
                symbol, general = "w", r"\sum_i \alpha_i y_i X_i"
            weight = weights[f"w_{j}"] = sheet.define(f"weight.{name}", formula, symbol, general, a=alphas, y=ys, x=xs)
            if weight.value:
                sheet.mistake(weight.name, "reversed", -weight.value)
                if len(ys) == 2 and not data.c:
                    sheet.mistake(weight.name, "unscaled", weight.value / alphas[0])
    return weights


def _intercept(data: Data, sheet: Worksheet, weights: dict[str, Quantity]) -> None:
    best = data.best

    def on_edge(name: str, symbol: str, i: int) -> Quantity:
        point = {f"x_{j}": x for j, x in enumerate(data.points[i], 1)}
        formula = "y" + "".join(f" - {w} * {x}" for w, x in zip(weights, point, strict=True))
        general = rf"y_{{{i + 1}}} - \langle w, X_{{{i + 1}}} \rangle"
        inputs: dict[str, Any] = {"y": data.signs[i], **weights, **point}
        return sheet.define(name, formula, symbol, general, **inputs)

    if data.free:
        with sheet.step("intercept", number=data.free[0] + 1):
            on_edge("intercept", "b", data.free[0])
        if best.b:
            sheet.mistake("intercept", "minus_b", "-intercept")
        sheet.mistake("intercept", "through_support", "intercept - y", y=data.signs[data.free[0]])
        return
    with sheet.step("interval", lowest=best.lowest + 1, highest=best.highest + 1):
        low, high = on_edge("low", r"b_{\min}", best.lowest), on_edge("high", r"b_{\max}", best.highest)
        interval = (low.value, high.value) if low.value < high.value else None
        sheet.say("any_between" if interval else "bounds_meet")
        sheet.define("intercept", "(low + high)/2", "b", interval=interval)


def _optimality(data: Data, sheet: Worksheet) -> Vector:
    slacks = [max(1 - margin, Fraction(0)) for margin in data.margins]
    with sheet.step("optimality"):
        header: list[Cell] = [*map(Math, ("i", "X_i", "y_i", "M_i", r"\alpha_i", *[r"\xi_i"] * bool(data.c)))]
        points = [vector(x, sheet.decimals) for x in data.points]
        columns: list[Sequence[Any]] = [range(1, len(points) + 1), points, data.signs, data.margins, data.best.alphas]
        columns += [slacks] * bool(data.c)
        if len(data.names) > 3:
            del header[1], columns[1]
        sheet.table(header, columns, limit=MAX_OBJECTS)  # every row is a part of the proof
        sheet.say("optimal")
    return slacks


def crosscheck(data: Data) -> dict[str, Check]:
    origin = data.points[0]
    xs = np.array([[float(x - start) for x, start in zip(point, origin, strict=True)] for point in data.points])
    ys, centre, size = np.array(data.signs, dtype=float), xs.mean(0), float(np.ptp(xs, axis=0).max()) or 1.0
    found = float_optimum((xs - centre) / size, ys, float(data.c or np.inf) * size**2)
    if found is None:
        return dict.fromkeys(answers(data))
    w = found[:-1] / size
    slack = np.maximum(1 - ys * ((xs - centre) @ w + found[-1]), 0)
    return {
        **{f"weight.{name}": float(weight) for name, weight in zip(data.names, w, strict=True)},
        "intercept": float(found[-1] - w @ (centre + np.array(origin, dtype=float))),
        "width": float(2 / np.linalg.norm(w)) if w.any() else np.nan,
        "objective": float(w @ w / 2 + float(data.c or 0) * slack[slack > 1e-13 * np.abs(found).sum()].sum()),
    }


def draw(data: Data, dice: Dice) -> Data:
    """Whole points around a planted strip. A small C makes that strip optimal only if it is wide."""
    size, dimension = min(len(data.table), MAX_DRAWN), len(data.names)
    three = len(data.free) > 2 and dimension > 1
    strays = len(data.best.support) > len(data.free) and size >= 4 + three
    for attempt in range(40):
        steps = (dice.integer(3, 8) if dimension == 1 else dice.integer(1, 2) + 2 * strays) + attempt // 2
        drawn = replace(data, table=data.table_of(*_planted(dice, size, dimension, steps, three, strays)))
        if drawn.is_strict:
            break
    return drawn


def _planted(
    dice: Dice, size: int, dimension: int, steps: int, three: bool, strays: bool
) -> tuple[list[Vector], list[int]]:
    """Two or three support vectors on edges that are `steps` normals apart; the strays are a pair inside the strip."""
    normal = [dice.choice((-1, 1)) * length for length in dice.sample((1, 1, 2), 2)][:dimension]
    normal = [dice.choice((-1, 1))] if dimension == 1 else normal + [0] * (dimension - 2)
    along = [0] if dimension == 1 else [-normal[1], normal[0], *normal[2:]]
    start = [dice.integer(-3, 4) - steps * n // 2 for n in normal]

    def at(across: int, aside: int = 0) -> tuple[int, ...]:
        return tuple(x + across * n + aside * t for x, n, t in zip(start, normal, along, strict=True))

    sides = {at(0, aside): -1 for aside in ((-1, dice.integer(1, 2)) if three else (0,))} | {at(steps): 1}
    if strays:  # in the wrong order, so that no narrower strip can part them
        across, aside = dice.integer(1, steps - 2), dice.integer(-1, 1)
        sides |= {at(across, aside): 1, at(across + 1, aside): -1}
    reach = 6 if dimension == 1 else 3
    while len(sides) < size:
        side, offset = 1 if len(sides) % 2 else -1, [dice.integer(-reach, reach) for _ in normal]
        if side * sum(map(mul, normal, offset)) > 0:
            sides[tuple(map(add, at(steps * (side > 0)), offset))] = side
    rows, flip = dice.shuffled(sides.items()), dice.choice((-1, 1))
    return [[Fraction(x) for x in point] for point, _ in rows], [flip * side for _, side in rows]
