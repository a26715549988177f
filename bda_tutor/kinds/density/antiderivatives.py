"""Antiderivatives of the textbook families by our own rules; the rest goes to SymPy under a deadline."""

from functools import lru_cache

import sympy

from bda_tutor.formula.calculus import bounded
from bda_tutor.formula.exact import Exact, to_float
from bda_tutor.kinds.density.shape import Segment, coefficients, moved

HALF = sympy.Rational(1, 2)
WAVES = (sympy.exp, sympy.sin, sympy.cos)


@lru_cache(maxsize=1024)
def terms(f: Exact) -> tuple[Exact, ...]:
    """f multiplied out, with exponentials joined and denominators left whole."""
    held = {p: sympy.Dummy() for p in f.atoms(sympy.Pow) if p.base.is_Add and not (p.exp.is_Integer and p.exp > 0)}
    opened = f.xreplace(held)
    if any(term.has(sympy.Add) for term in sympy.Add.make_args(opened)):  # `expand` is slow even with nothing to do
        opened = sympy.expand(opened, power_exp=False, power_base=False, log=False)
    restored = sympy.Add.make_args(opened.xreplace({dummy: power for power, dummy in held.items()}))
    return tuple(sympy.powsimp(term, combine="exp") if term.count(sympy.exp) > 1 else term for term in restored)


@lru_cache(maxsize=1024)
def split(term: Exact, x: Exact) -> tuple[Exact, Exact, Exact]:
    """A term as (c, p, kernel), for c * x^p * kernel."""
    constant, rest = term.as_independent(x, as_Add=False)
    power, kernel = sympy.S.Zero, sympy.S.One
    for factor in sympy.Mul.make_args(rest):
        base, exponent = factor.as_base_exp()
        if base == x and exponent.is_number:
            power += exponent
        elif exponent.has(x) and base.is_number and base.is_positive:
            kernel *= sympy.exp(exponent * sympy.log(base), evaluate=base is sympy.E)
        else:
            kernel *= factor
    return constant, power, kernel


def is_wave(kernel: Exact, x: Exact) -> bool:
    """An exponential, sine or cosine of a linear argument."""
    return kernel.func in WAVES and len(coefficients(kernel.args[0], x)) == 2


@lru_cache(maxsize=1024)
def wave_integral(wave: Exact, x: Exact) -> Exact:
    constant, kernel = wave.as_independent(x, as_Add=False)
    argument = kernel.args[0]
    raised = {sympy.exp: kernel, sympy.sin: -sympy.cos(argument), sympy.cos: sympy.sin(argument)}[kernel.func]
    return constant * raised / coefficients(argument, x)[0]


def _power(u: Exact, p: Exact) -> Exact:
    return sympy.log(u) if p == -1 else u ** (p + 1) / (p + 1)


def _gaussian(n: int, a: Exact, x: Exact) -> Exact:
    """Of x^n exp(-a x^2)."""
    if n == 0:
        return sympy.sqrt(sympy.pi / a) * sympy.erf(sympy.sqrt(a) * x) / 2
    lower = (n - 1) / (2 * a) * _gaussian(n - 2, a, x) if n > 1 else 0
    return lower - x ** (n - 1) * sympy.exp(-a * x**2) / (2 * a)


def _quadratic(n: int, p: Exact, a: Exact, b: Exact, x: Exact) -> Exact:
    """Of x^n (a + b x^2)^p, by the reduction formulas."""
    u = a + b * x**2
    if n >= 2:
        return (_quadratic(n - 2, p + 1, a, b, x) - a * _quadratic(n - 2, p, a, b, x)) / b
    if n == 1:
        return _power(u, p) / (2 * b)
    if p in (0, -1, -HALF):
        scale = sympy.sqrt(abs(b) / a)
        inverse = {(-1, True): sympy.atan, (-1, False): sympy.atanh, (-HALF, True): sympy.asinh}
        return x if p == 0 else inverse.get((p, bool(b > 0)), sympy.asin)(scale * x) * a**p / scale
    if p > 0:
        return (x * u**p + 2 * p * a * _quadratic(0, p - 1, a, b, x)) / (2 * p + 1)
    rest = (2 * p + 3) * _quadratic(0, p + 1, a, b, x) if 2 * p + 3 else 0
    return (rest - x * u ** (p + 1)) / (2 * a * (p + 1))


def _by_rule(term: Exact, x: Exact) -> Exact | None:
    c, n, kernel = split(term, x)
    if kernel == 1:
        return c * _power(x, n)
    if kernel == sympy.log(x) and n != -1:
        return c * x ** (n + 1) * (kernel / (n + 1) - 1 / (n + 1) ** 2)
    if not (n.is_Integer and 0 <= n <= 30):
        return None
    if is_wave(kernel, x):
        once = wave_integral(kernel, x)
        return c * x**n * once - (_by_rule(c * n * x ** (n - 1) * once, x) if n else 0)
    if not (kernel.func is sympy.exp or (kernel.is_Pow and kernel.exp.is_number)):
        return None
    match coefficients(kernel.args[0], x):
        case [a, b]:
            u = sympy.Dummy(positive=True)
            parts = (split(part, u) for part in terms(((u - b) / a) ** n))
            return c / a * sum(k * _power(kernel.base, power + kernel.exp) for k, power, _ in parts)
        case [a, b, _] if b != 0:
            centred = [_by_rule(part, x) for part in terms(moved(term, x, x - b / (2 * a)))]
            return None if None in centred else sympy.Add(*centred).xreplace({x: x + b / (2 * a)})
        case [a, _, k] if kernel.func is sympy.exp and a.is_negative:
            return c * sympy.exp(k) * _gaussian(int(n), -a, x)
        case [b, _, a] if kernel.is_Pow and a.is_positive and (2 * kernel.exp).is_Integer and abs(kernel.exp) < 12:
            return c * _quadratic(int(n), kernel.exp, a, b, x)
    return None


def _by_substitution(term: Exact, x: Exact) -> Exact | None:
    """u = ln x, as for the lognormal law; or u = e^(ax), as for the logistic one."""
    waves = sorted((wave for wave in term.atoms(sympy.exp) if is_wave(wave, x)), key=lambda w: abs(w.exp.diff(x)))
    if term.has(sympy.log(x)):
        u, back = sympy.Dummy(real=True), sympy.log(x)
        changed = sympy.powsimp((term * x).xreplace({back: u}).xreplace({x: sympy.exp(u)}))
    elif waves:
        u, rate = sympy.Dummy(positive=True), abs(waves[0].exp.diff(x))
        back = sympy.exp(rate * x)
        changed = sympy.factor(term.subs(x, sympy.log(u) / rate) / (rate * u))
    else:
        return None
    found = [_by_rule(part, u) for part in terms(changed)]
    return None if None in found else sympy.Add(*found).xreplace({u: back})


@lru_cache(maxsize=1024)
def antiderivative(segment: Segment, x: Exact) -> Exact:
    found = [_by_rule(term, x) or _by_substitution(term, x) for term in terms(segment.f)]
    whole = bounded("antiderivative", segment.f, x) if None in found else sympy.Add(*found)
    # The integral of 1/u is ln|u|.
    negative = [log for log in whole.atoms(sympy.log) if to_float(log.args[0].xreplace({x: segment.inside})) < 0]
    return whole.xreplace({log: sympy.log(-log.args[0]) for log in negative})


def limit(antiderivative: Exact, x: Exact, end: Exact, side: str) -> Exact:
    """At `end`, approached from the right (`+`) or the left (`-`)."""

    def at_end(term: Exact) -> Exact:
        _, power, kernel = split(term, x)
        dies = end.is_infinite and kernel.func is sympy.exp and kernel.args[0].xreplace({x: end}) == -sympy.oo
        if dies or (end == 0 and power > 0 and kernel == sympy.log(x)):
            return sympy.S.Zero
        return term.xreplace({x: end})

    value = sympy.Add(*map(at_end, terms(antiderivative)))
    if value.has(sympy.nan, sympy.zoo, sympy.AccumBounds, sympy.I) or (value.has(sympy.oo, -sympy.oo) and value.args):
        return bounded("limit", antiderivative, x, end, side)
    return value
