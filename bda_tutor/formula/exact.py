"""Exact values: a Fraction while the value is rational, a SymPy expression beyond that.

Most of the course is rational. Fractions are several times faster than SymPy's numbers, and a problem that
needs nothing else never pays for importing SymPy.
"""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from bda_tutor.formula.evaluation import ARITHMETIC, MAX_BITS, Evaluator, Value, Values, arithmetic, bits, too_large
from bda_tutor.formula.numeric import Numeric, to_fraction
from bda_tutor.formula.tree import Formula, Undefined

# A Fraction or a SymPy expression; `oo` is a divergent value and `nan` one that does not exist.
Exact = Any

_RENAMED = {"abs": "Abs", "min": "Min", "max": "Max"}


class Symbolic(Evaluator):
    """A letter with no value stays a letter."""

    def lift(self, number: Fraction) -> Value:
        return to_sympy(number)

    def constant(self, name: str) -> Value:
        import sympy

        return {"e": sympy.E, "pi": sympy.pi, "inf": sympy.oo}[name]

    def letter(self, name: str, values: Values) -> Value:
        if name in ("e", "pi", "inf") or isinstance(values.get(name.partition("_")[0]), tuple):
            return super().letter(name, values)
        return letter(name)

    def function(self, head: str, args: list[Value]) -> Value:
        import sympy

        self.spend(20)
        if head in ("pow", "exp", "factorial", "binomial") and any(a.is_number and a.is_finite for a in args):
            self.refuse_large(head, args)
        if head == "add":
            result = sympy.Add(*args)
        elif head in ARITHMETIC:
            result = arithmetic(head, args)
        elif head == "log" and len(args) == 2 and args[1].is_prime:
            result = sympy.expand(_log_of_primes(args[0]) / sympy.log(args[1]))
        elif head == "acot":
            result = sympy.pi / 2 - sympy.atan(*args)
        elif head == "factorial" and not args[0].is_integer:
            result = sympy.gamma(args[0] + 1)
        else:
            result = getattr(sympy, _RENAMED.get(head, head))(*args)
        if result.has(sympy.zoo, sympy.nan, sympy.I) or (head not in ("add", "mul", "div") and _is_complex(result)):
            raise Undefined
        result = simplest(result)
        if isinstance(result, Fraction) and bits(result) > MAX_BITS:
            raise too_large()
        return result

    def refuse_large(self, head: str, args: list[Value]) -> None:
        import sympy

        last = abs(complex(args[-1])) if args[-1].is_number and args[-1].is_finite else 0
        if head == "pow":
            size = max((bits(Fraction(r.p, r.q)) for r in args[0].atoms(sympy.Rational)), default=1)
            large = last * size > MAX_BITS or (last > 200 and args[0].is_Add)
        else:
            large = last > (100_000 if head == "exp" else 3000)
        if large:
            raise too_large()

    def calculus(self, head: str, body: Formula, variable: str, low: Value, high: Value, values: Values) -> Value:
        from bda_tutor.formula import calculus

        x = letter(variable)
        f = to_sympy(self.value(body, {**values, variable: x}))
        return simplest(calculus.closed_form(head, f, x, to_sympy(low), to_sympy(high)))


def _is_complex(value: Exact) -> bool:
    return bool(value.is_number and value.is_extended_real is False)


def _log_of_primes(value: Exact) -> Exact:
    """Logarithms of primes are independent, so equal entropies get equal forms."""
    import sympy

    if value.is_Rational and value > 0 and max(value.p, value.q) < 10**12:
        return sympy.Add(*(power * sympy.log(prime) for prime, power in sympy.factorrat(value).items()))
    return sympy.log(value)


def letter(name: str) -> Exact:
    import sympy

    return sympy.Symbol(name, real=True)


def exact(formula: Formula, values: Values | None = None) -> Exact:
    return simplest(Symbolic().value(formula, values or {}))


class _Rounding(Numeric):
    def apply(self, head: str, args: list[Value]) -> Value:
        """A sum that cancels to within the rounding of its terms is zero."""
        result = super().apply(head, args)
        cancels = head == "add" and abs(self.real(result)) * 10**45 < max(abs(self.real(arg)) for arg in args)
        return Fraction(0) if cancels else result


def inexact(formula: Formula, values: Values) -> Fraction:
    """The value to 50 digits and more, where its exact form would be too long to be of use."""
    numbers = {name: v if isinstance(v, tuple) else approximate(v) for name, v in values.items()}
    numeric = _Rounding()
    return to_fraction(numeric.real(numeric.value(formula, numbers)))


def to_sympy(value: Exact) -> Exact:
    import sympy

    return sympy.Rational(value.numerator, value.denominator) if isinstance(value, Fraction | int) else value


def simplest(value: Exact) -> Exact:
    """A rational value as a Fraction, whatever it came as."""
    if isinstance(value, Fraction | int):
        return value if isinstance(value, Fraction) else Fraction(value)
    return Fraction(int(value.p), int(value.q)) if value.is_Rational else value


def tidy(value: Exact) -> Exact:
    """The shortest of a few cheap forms; `simplify` is too slow, and can run on."""
    if isinstance(value, Fraction) or not value.args:
        return value
    import sympy

    def size(form: Exact) -> int:
        return sum(1 for _ in sympy.preorder_traversal(form))

    sums = [part for part in sympy.preorder_traversal(value) if part.is_Add]
    if not sums or sums == [value] or size(value) > 150 or any(abs(p.exp) > 12 for p in _integer_powers(value)):
        return simplest(value)
    forms = [value, sympy.expand(value, power_exp=False, log=False)]
    small = all(abs(e.exp.p) <= 12 and e.exp.q <= 4 for e in value.atoms(sympy.exp) if e.exp.is_Rational)
    if small and not value.has(sympy.log) and any(p.exp < 0 and p.base.is_Add for p in _integer_powers(value)):
        forms.append(sympy.factor(value))
    return simplest(min(reversed(forms), key=size))


def _integer_powers(value: Exact) -> list[Exact]:
    import sympy

    return [power for power in value.atoms(sympy.Pow) if power.exp.is_Integer]


def undefined() -> Exact:
    import sympy

    return sympy.nan


def special(value: Exact) -> str | None:
    """`inf`, `-inf` or `undefined` for a value that is no finite number or formula."""
    if isinstance(value, Fraction | int):
        return None
    return {"Infinity": "inf", "NegativeInfinity": "-inf", "NaN": "undefined"}.get(type(value).__name__)


def is_number(value: Exact) -> bool:
    return isinstance(value, Fraction | int) or bool(value.is_number and not special(value))


def approximate(value: Exact) -> Fraction:
    """A finite number itself, or a fraction that agrees with it to 50 digits."""
    if isinstance(value, Fraction | int):
        return Fraction(value)
    digits = value.evalf(50, maxn=400)
    # A value with no significant digit at 400 is a zero that SymPy has not noticed.
    return to_fraction(digits) if digits.is_Float and digits._prec > 1 else Fraction(0)


def to_float(value: Exact) -> float:
    if name := special(value):
        return math.nan if name == "undefined" else float(name)
    number = approximate(value)
    return float(number) if abs(number) < 10**308 else math.inf if number > 0 else -math.inf


def total(terms: Iterable[Fraction]) -> tuple[Fraction, bool]:
    """A long sum and whether it is exact: past 1,000 digits it is worked to 50."""
    by_denominator: dict[int, int] = {}
    for term in terms:
        by_denominator[term.denominator] = by_denominator.get(term.denominator, 0) + term.numerator
    common = 1
    for denominator in by_denominator:
        common = math.lcm(common, denominator)
        if common.bit_length() > 3300:
            largest = max(abs(top).bit_length() - bottom.bit_length() for bottom, top in by_denominator.items())
            unit = 2 ** (220 + max(0, -largest))
            return Fraction(sum(top * unit // bottom for bottom, top in by_denominator.items()), unit), False
    return Fraction(sum(top * (common // bottom) for bottom, top in by_denominator.items()), common), True
