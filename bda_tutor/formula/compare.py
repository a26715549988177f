"""Whether two formulas are equal: exactly where they are rational, else to 60 digits with a mismatch retried at 300."""

import random
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction

from bda_tutor.formula.evaluation import Value, Values
from bda_tutor.formula.numeric import Numeric
from bda_tutor.formula.tree import Call, Formula, FormulaError, letters, walk

# Each letter's open interval; None is an infinite end.
Domain = Mapping[str, tuple[Fraction | None, Fraction | None]]
MakeNumeric = Callable[[int], Numeric]

ENOUGH_POINTS = 12
_KINKS = frozenset({"abs", "min", "max", "sign", "floor", "ceiling", "sqrt"})
_SIZES = (Fraction(1), Fraction(3), Fraction(1, 2), Fraction(12), Fraction(1, 20), Fraction(150))


def equal_at(a: Formula, b: Formula, values: Values, numeric: MakeNumeric = Numeric) -> bool | None:
    """None where the digits do not settle it. Raises FormulaError where a side has no value."""
    gaps: list[Value] = []
    for digits in (60, 300):
        evaluator = numeric(digits)
        x, y = evaluator.value(a, values), evaluator.value(b, values)
        if isinstance(x, Fraction) and isinstance(y, Fraction):
            return x == y
        x, y = evaluator.real(x), evaluator.real(y)
        if evaluator.mp.isinf(x) or evaluator.mp.isinf(y):
            return bool(x == y)
        gap, size = abs(x - y), max(abs(x), abs(y))
        if evaluator.doubt:
            size = max(size, evaluator.doubt)
            # A far tail such as 1 - erf(20) is lost in the digits, and then a gap proves nothing.
            differs = gap > 1e-5 * size and gap * 10 ** (digits - 20) > 1
            return True if gap <= 1e-6 * size else False if differs else None
        if gap * 10 ** (digits - 8) <= size:
            return True
        gaps.append(gap)
    coarse, fine = evaluator.real(gaps[0]), gaps[1]
    if fine * 10**100 < coarse:
        return True  # rounding noise around zero
    return False if abs(fine - coarse) < fine / 2 else None


def counted_letters(*formulas: Formula) -> frozenset[str]:
    """Letters that count things: under a factorial, in a binomial, in the limits of a sum, in the power of a sign."""
    found: set[str] = set()
    for node in (node for formula in formulas for node in walk(formula)):
        match node:
            case Call("factorial" | "binomial", args):
                found.update(*map(letters, args))
            case Call("sum" | "product", (_, _, low, high)):
                found.update(letters(low), letters(high))
            case Call("pow", (Call("neg", (base,)), exponent)) if not letters(base):
                found.update(letters(exponent))
    return frozenset(found)


def points(free: frozenset[str], counted: frozenset[str], domain: Domain, tries: int) -> Iterator[dict[str, Fraction]]:
    """Points of both signs and several sizes, the same on every run."""
    draw = random.Random("points").random
    for index in range(tries):
        point = {}
        for name in sorted(free):
            share = Fraction(1 + int(draw() * 1008), 1009)
            size = share * _SIZES[(index // 2 if index < 12 else int(draw() * 6)) % len(_SIZES)]
            # All positive, then all negative, then at random: roots and logarithms of each sort get their turn.
            positive = index % 2 == 0 or (index % 4 == 3 and len(free) > 1 and draw() < 0.5)
            low, high = domain.get(name, (None, None))
            if low is not None and high is not None:
                point[name] = low + (high - low) * share
            elif low is not None or high is not None:
                point[name] = low + size if low is not None else (high or 0) - size
            elif name in counted:
                point[name] = Fraction(1 + int(share * (5 if index % 3 == 0 else 13)))
            else:
                point[name] = size if positive else -size
        yield point


def equal(
    a: Formula, b: Formula, domain: Domain | None = None, numeric: MakeNumeric = Numeric, enough: int = ENOUGH_POINTS
) -> bool | None:
    """Equality wherever both formulas are real; None if too few such points were found."""
    free = letters(a) | letters(b)
    if not free:
        return equal_at(a, b, {}, numeric)
    # A modulus or a maximum may change its branch far from zero, so such formulas get every size of point.
    kinked = any(isinstance(node, Call) and node.head in _KINKS for side in (a, b) for node in walk(side))
    agreed, unsettled, wanted = 0, 0, enough * (3 if kinked else 1)
    for point in points(free, counted_letters(a, b), domain or {}, tries=8 * enough):
        try:
            same = equal_at(a, b, point, numeric)
        except FormulaError:
            continue
        if same is False:
            return False
        agreed, unsettled = agreed + (same is True), unsettled + (same is None)
        if agreed >= wanted:
            break
    return True if agreed >= 3 and unsettled <= agreed // 3 else None
