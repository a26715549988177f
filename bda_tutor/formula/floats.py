"""Values in NumPy floats, for whole arrays of points at once: the arithmetic of cross-checks and of quadrature."""

import math
import statistics
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, reduce

import numpy as np

from bda_tutor.formula import quadrature
from bda_tutor.formula.evaluation import ARITHMETIC, Evaluator, Value, Values, arithmetic
from bda_tutor.formula.tree import Call, Formula, FormulaError, Symbol, names, walk


def _each(function: Callable[..., float]) -> Callable[..., Value]:
    def guarded(*args: float) -> float:
        try:
            return function(*args)
        except (ValueError, OverflowError):
            return math.nan

    return np.vectorize(guarded, otypes=[float])


def _binomial(n: float, k: float) -> float:
    return 0.0 if k < 0 or k > n else math.exp(math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1))


_FUNCTIONS: dict[str, Callable[..., Value]] = {
    "cot": lambda x: 1 / np.tan(x),
    "sec": lambda x: 1 / np.cos(x),
    "csc": lambda x: 1 / np.sin(x),
    "coth": lambda x: 1 / np.tanh(x),
    "acot": lambda x: np.pi / 2 - np.arctan(x),
    "log": lambda x, base=math.e: np.log(x) / np.log(base),
    "ceiling": np.ceil,
    "min": lambda *args: reduce(np.minimum, args),
    "max": lambda *args: reduce(np.maximum, args),
    "factorial": _each(lambda x: math.gamma(x + 1)),
    "binomial": _each(_binomial),
    "erf": _each(math.erf),
    "erfinv": _each(lambda x: statistics.NormalDist().inv_cdf((1 + x) / 2) / math.sqrt(2)),
}


def _opened(formula: Formula, head: str) -> Formula:
    """With each |u| as u (`add`) or as -u (`neg`)."""
    if not isinstance(formula, Call):
        return formula
    return Call(head if formula.head == "abs" else formula.head, tuple(_opened(arg, head) for arg in formula.args))


class Floats(Evaluator):
    """Where a formula has no value the result is NaN."""

    def __init__(self) -> None:
        super().__init__(budget=60_000)
        self.scale = 0.0  # the largest integral or sum of absolute values met
        self.nesting = 0

    def lift(self, number: Fraction) -> Value:
        try:
            return np.float64(number)
        except OverflowError:
            return np.float64(math.inf if number > 0 else -math.inf)

    def constant(self, name: str) -> Value:
        return np.float64(getattr(math, name))

    def function(self, head: str, args: list[Value]) -> Value:
        self.spend(max(np.size(arg) for arg in args) // 500)
        with np.errstate(all="ignore"):
            if head in ARITHMETIC:
                return arithmetic(head, [np.asarray(arg, dtype=float) for arg in args])
            return (_FUNCTIONS.get(head) or getattr(np, head))(*args)

    def at(self, formula: Formula, values: Values) -> Value:
        value = self.value(formula, values)
        return self.lift(value) if isinstance(value, Fraction) else value

    def calculus(self, head: str, body: Formula, variable: str, low: Value, high: Value, values: Values) -> Value:
        if self.nesting == 2 or head == "product" or any(name.startswith("?") for name in names(body)):
            raise FormulaError("not_converged")
        low, high = (self.lift(end) if isinstance(end, Fraction) else end for end in (low, high))
        if head == "bar":
            return self.at(body, {**values, variable: high}) - self.at(body, {**values, variable: low})
        # An outer integral's points lie along the first axis, and ours go along the last.
        outer = {name: value[..., None] if np.ndim(value) and not isinstance(value, tuple) else value
                 for name, value in values.items()}  # fmt: skip

        def f(x: Value) -> Value:
            return self.at(body, {**outer, variable: x}) + np.zeros_like(x)

        self.nesting += 1
        try:
            if head == "sum":
                result, scale = quadrature.series(f, low, high)
            else:
                result, scale = quadrature.integral(f, low, high, self.landmarks(body, variable, values))
        finally:
            self.nesting -= 1
        self.scale = max(self.scale, scale if self.nesting == 0 else 0)
        return result

    def landmarks(self, formula: Formula, variable: str, values: Values) -> list[float]:
        """Zeros and vertices of the linear and quadratic parts of a formula: where its peaks, kinks and poles are."""
        scalars = {name: value for name, value in values.items() if isinstance(value, Fraction | float | tuple)}
        found = {0.0}
        for part in (part for opened in {_opened(formula, "add"), _opened(formula, "neg")} for part in walk(opened)):
            if isinstance(part, Call) and part.head in ("min", "max"):
                part = Call("add", (part.args[0], Call("neg", part.args[1:2])))
            if not (isinstance(part, Call) and part.head == "add" and Symbol(variable) in walk(part)):
                continue
            if not any(isinstance(node, Call) and node.head in ("integral", "sum") for node in walk(part)):
                self.spend(20)
                used = {piece for name in names(part) for piece in (name, *name.split("_"))}
                found.update(_roots(part, variable, tuple(item for item in scalars.items() if item[0] in used)))
        return sorted(found)


@lru_cache(maxsize=1024)
def _roots(part: Formula, variable: str, scalars: tuple[tuple[str, Value], ...]) -> list[float]:
    """Their real parts, if `part` is linear or quadratic."""
    try:
        y0, y1, y2, y3 = (Floats().value(part, {**dict(scalars), variable: Fraction(x)}) for x in (0, 1, -1, 2))
        a, b, c, check = map(float, ((y1 + y2) / 2 - y0, (y1 - y2) / 2, y0, y3))
    except (FormulaError, OverflowError):
        return []
    if not (math.isfinite(a + b + c) and math.isclose(4 * a + 2 * b + c, check, rel_tol=1e-9)):
        return []
    return [float(root.real) for root in np.roots([0 if abs(a) < 1e-13 * abs(b) else a, b, c])]
