"""The distribution function of a density, and its inverse."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

import sympy

from bda_tutor.formula.calculus import bounded
from bda_tutor.formula.exact import Exact, approximate, tidy, to_float, to_sympy
from bda_tutor.formula.forms import form
from bda_tutor.formula.numeric import Numeric, to_fraction
from bda_tutor.formula.tree import FormulaError
from bda_tutor.kinds.density.antiderivatives import antiderivative, limit
from bda_tutor.kinds.density.shape import Segment, Shape, X

_INVERSES = {
    sympy.exp: sympy.log,
    sympy.log: sympy.exp,
    sympy.atan: sympy.tan,
    sympy.asin: sympy.sin,
    sympy.erf: sympy.erfinv,
}


def distribution(shape: Shape, factor: Exact) -> list[tuple[Segment, Exact]]:
    """F(x) on each segment, with the probability gathered by that segment's end."""
    t, found, gathered = shape.variable, [], sympy.S.Zero
    for segment in shape.segments:
        primitive = antiderivative(segment, t)
        start = limit(primitive, t, segment.low, "+")
        cdf = to_sympy(tidy(gathered + factor * (primitive - start)))
        gathered = to_sympy(tidy(gathered + factor * (limit(primitive, t, segment.high, "-") - start)))
        cdf = to_sympy(tidy(cdf.xreplace({t: X - shape.centre})))
        moved = Segment(segment.low + shape.centre, segment.high + shape.centre, cdf)
        found.append((moved, gathered))
    return found


def one_formula(branches: Sequence[Segment]) -> Exact:
    """A continuous F across kinks: each branch is taken at x held to its own interval."""
    whole = sympy.S.Zero
    for index, (low, high, cdf) in enumerate(branches):
        held = sympy.Max(X, low) if index else X
        held = sympy.Min(held, high) if index < len(branches) - 1 else held
        whole += cdf.xreplace({X: held}) - (cdf.xreplace({X: low}) if index else 0)
    return whole


def _peeled(f: Exact, value: Exact) -> list[Exact]:
    """The candidates for x in f = value, where x stands once in f."""
    if f == X:
        return [value]
    if f.is_Add or f.is_Mul:
        constant, rest = f.as_independent(X, as_Add=f.is_Add)
        return [] if rest == f else _peeled(rest, value - constant if f.is_Add else value / constant)
    if f.is_Pow and f.exp.is_number:
        root = sympy.Abs(value) ** (1 / f.exp)
        return _peeled(f.base, root) + _peeled(f.base, -root)
    return _peeled(f.args[0], _INVERSES[f.func](value)) if f.func in _INVERSES else []


def quantile(branch: Segment, level: Fraction, centre: Exact) -> Exact | None:
    """None if it has no closed form that can be found."""

    def fits(root: Exact) -> bool:
        real = root.is_number and root.is_real is not False
        inside = real and to_float(branch.low) <= to_float(root) <= to_float(branch.high)
        return bool(inside and abs(approximate(branch.f.xreplace({X: root})) - level) < 1e-30)

    def candidates() -> Iterator[Exact]:
        yield from (centre, *_peeled(branch.f, to_sympy(level)))
        if branch.f.is_polynomial(X):  # such as 1 - (1 - x)^5, multiplied out
            yield from _peeled(sympy.factor(1 - branch.f), to_sympy(1 - level))
        with suppress(FormulaError):
            yield from bounded("roots", branch.f - to_sympy(level), X)

    return next(map(tidy, filter(fits, candidates())), None)


def bisected(branch: Segment, level: Fraction) -> Fraction:
    """The quantile to 50 digits."""
    cdf = form(branch.f)

    def is_below(x: Fraction) -> bool:
        return to_fraction(Numeric().value(cdf, {"x": x})) < level

    low, high = (approximate(branch.inside if end.is_infinite else end) for end in (branch.low, branch.high))
    while branch.low.is_infinite and not is_below(low):
        low -= high - low + 1
    while branch.high.is_infinite and is_below(high):
        high += high - low + 1
    for _ in range(200):
        middle = (low + high) / 2
        low, high = (middle, high) if is_below(middle) else (low, middle)
    return high
