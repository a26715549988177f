"""One definite integral as a student would write it out."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import sympy

from bda_tutor.formula.calculus import bounded
from bda_tutor.formula.exact import Exact, simplest, special, tidy
from bda_tutor.formula.forms import form
from bda_tutor.formula.tree import Formula, FormulaError, call, joined
from bda_tutor.kinds.density.antiderivatives import antiderivative, is_wave, limit, split, terms, wave_integral
from bda_tutor.kinds.density.shape import Segment, coefficients

MAX_BY_PARTS = 2


@dataclass(frozen=True)
class Worked:
    """`forms` run from the integral to the last step before its value. `method` is `antiderivative`, `by_parts`,
    `gamma`, `gauss` or `table`; for one that `diverges` the second form is the antiderivative."""

    value: Exact
    forms: tuple[Formula, ...]
    method: str


def _over(head: str, segment: Segment, x: Exact) -> Formula:
    return call(head, form(segment.f), form(x), form(segment.low), form(segment.high))


def parts(segment: Segment, x: Exact) -> Iterator[Segment]:
    """One integrand for each exponential or wave, and one for all the rest."""
    groups: dict[Exact, Exact] = {}
    for term in terms(segment.f):
        constant, power, kernel = split(term, x)
        own = kernel if kernel.func is sympy.exp or is_wave(kernel, x) else sympy.S.One
        groups[own] = groups.get(own, 0) + (term if own == 1 else constant * x**power)
    for kernel, factor in groups.items():
        if segment.low.is_infinite and segment.high.is_infinite:
            yield Segment(segment.low, sympy.S.Zero, factor * kernel)
            yield Segment(sympy.S.Zero, segment.high, factor * kernel)
        else:
            yield segment._replace(f=factor * kernel)


def _standard(segment: Segment, x: Exact) -> Worked | None:
    """From 0 to infinity, x^p exp(-a x^q) integrates to Γ((p+1)/q) / (q a^((p+1)/q))."""
    c, p, kernel = split(segment.f, x)
    if (segment.low, segment.high) != (0, sympy.oo) or kernel.func is not sympy.exp:
        return None
    minus_a, q, rest = split(kernel.args[0], x)
    simple = q == 1 and p.is_Integer and p <= MAX_BY_PARTS
    if rest != 1 or not (minus_a.is_negative and q > 0 and p > -1) or simple:
        return None
    order, a = (p + 1) / q, -minus_a
    below = [form(q)] * (q != 1) + [form(a) if order == 1 else call("pow", form(a), form(order))] * (a != 1)
    gamma = call("gamma", form(order))
    result = joined("mul", [form(c)] * (c != 1) + [call("div", gamma, joined("mul", below)) if below else gamma])
    value = c * sympy.gamma(order) / (q * a**order)
    return Worked(simplest(value), (_over("integral", segment, x), result), "gauss" if q == 2 else "gamma")


def _by_parts(segment: Segment, x: Exact) -> Iterator[Formula]:
    """Each round moves one power of x out of the integral."""
    waves = [factor for factor in sympy.Mul.make_args(segment.f) if is_wave(factor, x)]
    u = segment.f / waves[0] if len(waves) == 1 else None
    if u is None or not 0 < len(coefficients(u, x)) <= MAX_BY_PARTS + 1:
        return
    v, outside = waves[0], sympy.S.Zero
    while u.has(x):
        v = wave_integral(v, x)
        outside, u = outside + u * v, -u.diff(x)
        negative = (u * v).could_extract_minus_sign()
        rest = _over("integral", segment._replace(f=-u * v if negative else u * v), x)
        yield call("add", _over("bar", segment._replace(f=outside), x), call("neg", rest) if negative else rest)


@lru_cache(maxsize=1024)
def worked(segment: Segment, x: Exact) -> Worked:
    if standard := _standard(segment, x):
        return standard
    integral = _over("integral", segment, x)
    try:
        primitive = antiderivative(segment, x)
    except FormulaError as error:
        if error.code != "no_closed_form":
            raise
        return Worked(tidy(bounded("integral", segment.f, x, segment.low, segment.high)), (integral,), "table")
    upper, lower = limit(primitive, x, segment.high, "-"), limit(primitive, x, segment.low, "+")
    if special(upper - lower):
        return Worked(upper - lower, (integral, form(primitive)), "diverges")
    rounds = tuple(_by_parts(segment, x))
    forms = (integral, *rounds, _over("bar", segment._replace(f=primitive), x))
    if upper != 0 and lower != 0:
        forms += (call("add", form(tidy(upper)), call("neg", form(tidy(lower)))),)
    return Worked(tidy(upper - lower), forms, "by_parts" if rounds else "antiderivative")
