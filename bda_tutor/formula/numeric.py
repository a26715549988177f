"""Values to many digits (mpmath), with every size bounded before it is computed."""

import threading
from fractions import Fraction
from typing import Any

from bda_tutor.formula.evaluation import ARITHMETIC, Evaluator, Value, Values, arithmetic, too_large
from bda_tutor.formula.tree import Formula, FormulaError, Undefined

MAX_MAGNITUDE = 400_000  # in bits: about 10^120000
_RENAMED = {"abs": "fabs", "ceiling": "ceil"}
_local = threading.local()


def _context(digits: int) -> Any:
    """mpmath keeps its precision in the context, so each thread has its own."""
    import mpmath

    contexts = _local.__dict__.setdefault("contexts", {})
    if digits not in contexts:
        contexts[digits] = mpmath.MPContext()
        contexts[digits].dps = digits
    return contexts[digits]


class Numeric(Evaluator):
    def __init__(self, digits: int = 60, budget: int = 200_000) -> None:
        super().__init__(budget)
        self.digits = digits
        self.doubt = 0.0  # the size of the largest integral, series or limit met: these are good to about 7 digits

    @property
    def mp(self) -> Any:
        return _context(self.digits)

    def lift(self, number: Fraction) -> Value:
        return self.mp.mpf(number.numerator) / number.denominator

    def real(self, value: Value) -> Value:
        return self.lift(value) if isinstance(value, Fraction) else self.mp.mpf(value)

    def constant(self, name: str) -> Value:
        return +getattr(self.mp, name)

    def function(self, head: str, args: list[Value]) -> Value:
        mp = self.mp
        self.spend(1 if head in ("add", "mul", "div") else self.digits // 6)
        self.refuse_large(head, args)
        try:
            if head in ARITHMETIC:
                result = arithmetic(head, args)
            elif head in ("min", "max"):
                result = min(args) if head == "min" else max(args)
            elif head == "acot":
                result = mp.pi / 2 - mp.atan(*args)
            else:
                result = getattr(mp, _RENAMED.get(head, head))(*args)
        except (ZeroDivisionError, ValueError):
            raise Undefined from None
        if not isinstance(result, mp.mpf) or mp.isnan(result) or (mp.isinf(result) and not any(map(mp.isinf, args))):
            raise Undefined
        if mp.isfinite(result) and mp.mag(result) > MAX_MAGNITUDE:
            raise too_large()
        if head == "add" and not result:
            # A total cancellation proves nothing below the precision; leave noise that shrinks as precision grows.
            return mp.eps * max(map(abs, args))
        return result

    def refuse_large(self, head: str, args: list[Value]) -> None:
        mp = self.mp
        if head in ("add", "mul", "div", "log", "abs", "sign", "min", "max", "atan") or not all(map(mp.isfinite, args)):
            return
        if head in ("pow", "exp"):
            if head == "pow" and (not args[0] or abs(mp.mag(args[0])) > 10**9):
                large = bool(args[0])
            else:
                growth = args[-1] * (mp.log(abs(args[0])) if head == "pow" else 1)
                large = growth > MAX_MAGNITUDE or mp.mag(args[-1]) > (2000 if head == "exp" else 64)
        elif head in ("factorial", "binomial", "sinh", "cosh"):
            self.spend(self.digits)
            large = max(map(abs, args)) > (10**9 if head == "binomial" else 30_000)
        else:
            large = mp.mag(args[0]) > 150 and head not in ("erf", "tanh")
        if large or any(arg and mp.mag(arg) < -(10**9) for arg in args):
            raise too_large()

    def calculus(self, head: str, body: Formula, variable: str, low: Value, high: Value, values: Values) -> Value:
        if head == "bar":
            ends = [self.limit(body, variable, *pair, values) for pair in ((high, low), (low, high))]
            return self.apply("add", [ends[0], -ends[1]])
        from bda_tutor.formula.floats import Floats

        self.spend(5000)
        floats = Floats()
        known = {name: value if isinstance(value, Fraction | tuple) else float(value) for name, value in values.items()}
        result = floats.calculus(head, body, variable, float(self.real(low)), float(self.real(high)), known)
        self.doubt = max(self.doubt, floats.scale)
        return self.mp.mpf(float(result))

    def limit(self, body: Formula, variable: str, end: Value, other: Value, values: Values) -> Value:
        """The value at `end` or, where there is none, the limit from the side of `other`."""
        mp = self.mp
        end, inward = self.real(end) if not isinstance(end, Fraction) else end, self.real(other) > self.real(end)
        if isinstance(end, Fraction) or mp.isfinite(end):
            try:
                return self.value(body, {**values, variable: end})
            except Undefined:
                near = [Fraction(1 if inward else -1, 10**power) for power in (20, 30, 40)]
                trials = [[self.apply("add", [end, step]) for step in near]]
        else:
            # Far points show slow powers; nearer ones serve where a difference or an exponential outgrows the digits.
            trials = [[mp.sign(end) * mp.mpf(10) ** n for n in ns] for ns in ((9, 12, 15), (150, 200, 250), (2, 3, 4))]
        for points in trials:
            try:
                a, b, c = (self.real(self.value(body, {**values, variable: point})) for point in points)
            except FormulaError:
                continue
            if abs(c - b) < 1e-10 * max(1, abs(c)) and abs(c - b) <= abs(b - a) + 1e-25:
                self.doubt = max(self.doubt, float(abs(c)), 1e-3)
                return c
        raise FormulaError("not_converged")


def to_fraction(value: Value) -> Fraction:
    """A finite numeric value as a fraction, good to its own precision."""
    if isinstance(value, Fraction):
        return value
    sign, mantissa, exponent, _ = value._mpf_
    if not mantissa and exponent:
        raise Undefined
    if abs(exponent) > 2 * MAX_MAGNITUDE:
        raise too_large()
    return Fraction(-int(mantissa) if sign else int(mantissa)) * Fraction(2) ** int(exponent)
