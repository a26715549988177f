"""The one walk that values a tree. Rational arithmetic is exact everywhere; a subclass supplies the rest."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import reduce
from operator import add, mul
from typing import Any

from bda_tutor.formula.tree import BINDERS, Call, Formula, FormulaError, Number, Symbol, Undefined

# A Fraction, a value of the subclass's library, or a tuple of them for an indexed letter.
Value = Any
Values = Mapping[str, Value]

MAX_BITS = 40_000
MAX_FACTORIAL = 3000


def bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def too_large() -> FormulaError:
    return FormulaError("too_large")


def _root(value: Fraction, degree: int) -> Fraction | None:
    if value < 0 or degree > 64 or (degree != 2 and bits(value) > 50):
        return None
    top, bottom = (math.isqrt(n) if degree == 2 else round(n ** (1 / degree)) for n in value.as_integer_ratio())
    return Fraction(top, bottom) if Fraction(top, bottom) ** degree == value else None


def _power(base: Fraction, exponent: Fraction) -> Fraction | None:
    root = base if exponent.denominator == 1 else _root(base, exponent.denominator)
    if root is None or (abs(root) not in (0, 1) and bits(root) * abs(exponent.numerator) > MAX_BITS):
        return None
    if root == 0 and exponent < 0:
        raise Undefined
    count = exponent.numerator
    return root ** (count if abs(root) not in (0, 1) or not count else 2 + count % 2)


def _rational(head: str, args: Sequence[Fraction]) -> Fraction | None:
    """A function of rational numbers, where its value is rational and of a workable size."""
    x = args[0]
    whole = all(arg.denominator == 1 for arg in args)
    match head:
        case "pow":
            return _power(x, args[1])
        case "abs":
            return abs(x)
        case "sign":
            return Fraction((x > 0) - (x < 0))
        case "floor" | "ceiling":
            return Fraction(math.floor(x) if head == "floor" else math.ceil(x))
        case "min" | "max":
            return min(args) if head == "min" else max(args)
        case "factorial" if whole and x < 0:
            raise Undefined
        case "factorial" if whole and x <= MAX_FACTORIAL:
            return Fraction(math.factorial(int(x)))
        case "binomial" if whole and x >= 0 and min(args[1], x - args[1]) * bits(x) <= MAX_BITS:
            return Fraction(math.comb(int(x), int(args[1])) if args[1] >= 0 else 0)
        case "log" if min(args) <= 0 or 1 in args[1:]:
            raise Undefined
        case "log" if x == 1:
            return Fraction(0)
        case "exp" if x == 0:
            return Fraction(1)
    return None


class Evaluator:
    """`budget` counts the operations left, so that no formula can run on."""

    def __init__(self, budget: int = 200_000) -> None:
        self.budget = budget

    def lift(self, number: Fraction) -> Value:
        raise NotImplementedError

    def constant(self, name: str) -> Value:
        raise NotImplementedError

    def function(self, head: str, args: list[Value]) -> Value:
        raise NotImplementedError

    def calculus(self, head: str, body: Formula, variable: str, low: Value, high: Value, values: Values) -> Value:
        """An integral, an evaluation bar or an infinite sum."""
        raise NotImplementedError

    def letter(self, name: str, values: Values) -> Value:
        """A letter with no value of its own: an element `x_i` of a list, or a constant."""
        base, _, index = name.partition("_")
        position = Fraction(index) if index.isdigit() else values.get(index)
        if isinstance(values.get(base), tuple) and isinstance(position, Fraction):
            if position.denominator != 1 or not 1 <= position <= len(values[base]):
                raise FormulaError("index_outside_the_list")
            return values[base][int(position) - 1]
        if name in ("e", "pi", "inf"):
            return self.constant(name)
        raise FormulaError("unknown_letter")

    def spend(self, operations: int) -> None:
        self.budget -= operations
        if self.budget < 0:
            raise too_large()

    def value(self, formula: Formula, values: Values) -> Value:
        if isinstance(formula, Number):
            return formula.value
        if isinstance(formula, Symbol):
            if isinstance(values.get(formula.name), tuple):
                raise FormulaError("list_without_an_index")
            return values[formula.name] if formula.name in values else self.letter(formula.name, values)
        if formula.head in BINDERS:
            return self.bound(formula, values)
        if formula.head == "pow" and formula.args[0] == Symbol("e") and "e" not in values:
            return self.apply("exp", [self.value(formula.args[1], values)])
        return self.apply(formula.head, [self.value(arg, values) for arg in formula.args])

    def bound(self, formula: Call, values: Values) -> Value:
        body, variable, *limits = formula.args
        assert isinstance(variable, Symbol)
        low, high = (self.value(limit, values) for limit in limits)
        if formula.head in ("integral", "bar") or not (isinstance(low, Fraction) and isinstance(high, Fraction)):
            return self.calculus(formula.head, body, variable.name, low, high, values)
        if low.denominator != 1 or high.denominator != 1:
            raise Undefined
        self.spend(max(0, int(high - low)))
        terms = [self.value(body, {**values, variable.name: Fraction(i)}) for i in range(int(low), int(high) + 1)]
        head, neutral = ("add", 0) if formula.head == "sum" else ("mul", 1)
        return self.apply(head, [Fraction(neutral), *terms])

    def apply(self, head: str, args: list[Value]) -> Value:
        self.spend(1)
        match head:
            case "neg":
                return -args[0]
            case "percent":
                return self.apply("div", [args[0], Fraction(100)])
            case "sqrt":
                return self.apply("pow", [args[0], Fraction(1, 2)])
            case "root":
                odd = isinstance(args[1], Fraction) and args[1] % 2 == 1
                size = self.apply("abs", args[:1]) if odd else args[0]
                root = self.apply("pow", [size, self.apply("div", [Fraction(1), args[1]])])
                return self.apply("mul", [self.apply("sign", args[:1]), root]) if odd else root
            case "gamma":
                return self.apply("factorial", [self.apply("add", [args[0], Fraction(-1)])])
            case "div" if isinstance(args[1], Fraction) and args[1] == 0:
                raise Undefined
        head = {"mixed": "add", "juxt": "mul"}.get(head, head)
        if all(isinstance(arg, Fraction) for arg in args) and (exact := self.rational(head, args)) is not None:
            return exact
        return self.function(head, [self.lift(arg) if isinstance(arg, Fraction) else arg for arg in args])

    def rational(self, head: str, args: list[Fraction]) -> Fraction | None:
        if head not in ("add", "mul", "div"):
            result = _rational(head, args)
            self.spend(0 if result is None else bits(result) // 100)
            return result
        result = args[0]
        for arg in args[1:]:
            result = result + arg if head == "add" else result * arg if head == "mul" else result / arg
            if (size := bits(result)) > MAX_BITS:
                return None
            self.spend(size // 100)
        return result


def arithmetic(head: str, args: list[Value]) -> Value:
    """`add`, `mul`, `div` or `pow` by the values' own operators."""
    if head in ("add", "mul"):
        return reduce(add if head == "add" else mul, args)
    return args[0] / args[1] if head == "div" else args[0] ** args[1]


ARITHMETIC = frozenset({"add", "mul", "div", "pow"})
