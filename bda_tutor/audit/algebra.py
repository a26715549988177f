"""Links between formulas in letters: identities, steps that fail to be one, and linear equations."""

import re
import zlib
from fractions import Fraction
from functools import partial

from bda_tutor.audit.numbers import BUDGET, Status
from bda_tutor.formula.compare import counted_letters, equal
from bda_tutor.formula.evaluation import Value, Values
from bda_tutor.formula.numeric import Numeric, to_fraction
from bda_tutor.formula.tree import BINDERS, Formula, FormulaError, Symbol, call, is_call, letters, walk

# An identity may be meant only for positive letters, for probabilities, or for large ones.
_DOMAINS = ((None, None), (Fraction(0), None), (Fraction(0), Fraction(1)), (Fraction(1), None))


class _WithUnknowns(Numeric):
    """An unread part such as `x_i` takes a value of its own for each value of the letters in it."""

    def __init__(self, digits: int) -> None:
        super().__init__(digits, BUDGET // 4)

    def value(self, formula: Formula, values: Values) -> Value:
        if not (isinstance(formula, Symbol) and formula.name.startswith("?")):
            return super().value(formula, values)
        inside = [values.get(name) for name in re.findall(r"\\[a-zA-Z]+|[a-zA-Z]", formula.name)]
        return values[formula.name] * Fraction(500 + zlib.crc32(repr((formula.name, inside)).encode()) % 499, 1000)


def is_identity(left: Formula, right: Formula) -> bool | None:
    free = (letters(left) | letters(right)) - counted_letters(left, right)
    domains = _DOMAINS if letters(left) == letters(right) or _has_binder(left, right) else _DOMAINS[:1]
    first, *others = (partial(equal, left, right, dict.fromkeys(free, d), _WithUnknowns, enough=4) for d in domains)
    everywhere = first()
    return any(somewhere() for somewhere in others) if everywhere is False else everywhere


def _has_binder(*formulas: Formula) -> bool:
    return any(is_call(node, *BINDERS) for formula in formulas for node in walk(formula))


def _values(formula: Formula, *points: int) -> list[Fraction]:
    """With the letters set far apart along one line."""
    names = sorted(letters(formula))
    at = ({name: Fraction(point * (2 * n + 1) + n) for n, name in enumerate(names)} for point in points)
    return [to_fraction(Numeric(30, BUDGET // 4).value(formula, values)) for values in at]


def _is_linear(formula: Formula) -> bool:
    try:
        a, b, c, d = _values(formula, -1, 1, 3, 11)
    except FormulaError:
        return False
    return abs(a + c - 2 * b) + abs(d - 5 * c + 4 * b) <= (abs(b) + abs(c)) / 10**20 and not _has_binder(formula)


def root(left: Formula, right: Formula) -> tuple[str, Fraction] | None:
    """The letter and the solution of an equation that is linear in one letter."""
    difference = call("add", left, call("neg", right))
    if len(letters(difference)) != 1 or not _is_linear(difference):
        return None
    at_zero, at_one = _values(difference, 0, 1)
    flat = abs(at_zero - at_one) <= abs(at_zero) / 10**20
    return None if flat else (min(letters(difference)), at_zero / (at_zero - at_one))


def compare(left: Formula, right: Formula, links: int) -> Status:
    """`links` counts those of the whole chain: in a long one, a link is a step rather than an equation."""
    if isinstance(left, Symbol) != isinstance(right, Symbol) and letters(left) != letters(right):
        return Status.SKIPPED  # a definition
    identity = is_identity(left, right)
    if identity is not False or letters(left) != letters(right) or Symbol in (type(left), type(right)):
        return Status.TRUE if identity else Status.SKIPPED
    if any(name.startswith("?") for name in letters(left)):
        related = any(re.match(r"\?\\(?:bar|overline|hat)", name) for name in letters(left))
        step = links > 1 and _has_binder(left) and _has_binder(right) and not related
    elif links > 1 or _has_binder(left, right):
        step = True
    else:
        step = not (_is_linear(left) and _is_linear(right)) and (len(letters(left)) > 1 or _grow_alike(left, right))
    return Status.DOUBTFUL if step else Status.SKIPPED


def _grow_alike(left: Formula, right: Formula) -> bool:
    """As `(x+1)^2` and `x^2+1` do. An equation to solve seldom has the same leading term on both sides."""
    try:
        (a,), (b,) = _values(left, 10**4), _values(right, 10**4)
    except FormulaError:
        return False
    return abs(a - b) * 100 < abs(a) and abs(a) > 10**6
