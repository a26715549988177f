"""An exact value as a tree to print, and as ASCII text."""

from fractions import Fraction
from functools import lru_cache

from bda_tutor.formula.exact import Exact, simplest, special
from bda_tutor.formula.rounding import fixed, places_of
from bda_tutor.formula.tree import Call, Formula, Symbol, call, integer, is_call, joined

_RENAMED = {"Abs": "abs", "Min": "min", "Max": "max"}


def form(value: Exact, *, decimal: bool = False) -> Formula:
    """With `decimal`, a rational value that has a finite decimal is written as one."""
    value = simplest(value)
    if not isinstance(value, Fraction):
        return _expression(value)
    if value.denominator == 1:
        return integer(value.numerator)
    if decimal and (places := places_of(value)) is not None:
        return fixed(value, places)
    fraction = call("div", integer(abs(value.numerator)), integer(value.denominator))
    return call("neg", fraction) if value < 0 else fraction


@lru_cache(maxsize=4096)
def _expression(value: Exact) -> Formula:
    name = type(value).__name__
    if value.is_Symbol:
        return Symbol(value.name)
    if not value.args:
        known = {"Exp1": "e", "Pi": "pi", "Infinity": "inf", "NegativeInfinity": "inf"}[name]
        return call("neg", Symbol(known)) if name == "NegativeInfinity" else Symbol(known)
    if value.is_Add:
        terms = [form(term) for term in value.as_ordered_terms()]
        if is_call(terms[0], "neg") and (first := next((t for t in terms if not is_call(t, "neg")), None)):
            terms.insert(0, terms.pop(terms.index(first)))
        return joined("add", terms)
    if value.is_Mul or _is_small_reciprocal(value) or (value.is_Pow and value.exp.is_Rational and value.exp < 0):
        return _product(value)
    if value.is_Pow:
        base, exponent = value.args
        if exponent.is_Rational and exponent.p == 1 and base.is_nonnegative and 2 < exponent.q < 6:
            return call("root", form(base), integer(exponent.q))
        return call("sqrt", form(base)) if exponent * 2 == 1 else call("pow", form(base), form(exponent))
    return call(_RENAMED.get(name, name), *map(form, value.args))


def _is_small_reciprocal(value: Exact) -> bool:
    """Textbooks write 5/(2e), not 5e^(-1)/2."""
    return type(value).__name__ == "exp" and value.exp == -1


def _product(value: Exact) -> Formula:
    coefficient, rest = value.as_coeff_Mul(rational=True)
    top: list[Exact] = [abs(coefficient.p)] if abs(coefficient.p) != 1 else []
    bottom: list[Exact] = [coefficient.q] if coefficient.q != 1 else []
    tail: list[Formula] = []
    for factor in rest.as_ordered_factors():
        if factor.is_Pow and factor.exp.is_Rational and factor.exp < 0:
            bottom.append(factor.base**-factor.exp)
        elif _is_small_reciprocal(factor):
            bottom.append(1 / factor)
        elif type(factor).__name__ == "exp" and not factor.is_number:
            tail.append(form(factor))  # kept beside the fraction, as textbooks do
        else:
            top.append(factor)
    above, below = [form(factor) for factor in top], [form(factor) for factor in bottom]
    match [part for part in above if is_call(part, "log")], [part for part in below if is_call(part, "log")]:
        case [Call(_, (x,)) as upper], [Call(_, (base,)) as lower]:
            above.remove(upper)
            below.remove(lower)
            tail.append(call("log", x, base))
    front = [call("div", joined("juxt", above), joined("juxt", below))] if below else above
    product = joined("juxt", front + tail)
    return call("neg", product) if coefficient < 0 else product


def ascii_text(value: Exact) -> str:
    """Text that both our reader and `sympy.sympify` take for this value."""
    if isinstance(value, Fraction):
        return str(value)
    from sympy.printing.str import StrPrinter

    class Printer(StrPrinter):  # type: ignore[misc]
        def _print_Exp1(self, _: Exact) -> str:
            return "exp(1)"

    return special(value) or str(Printer().doprint(value))
