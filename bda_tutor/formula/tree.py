"""The formula tree. It remembers how it was written: `0,50` keeps its digits and `6/8` stays unreduced."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache


@dataclass(frozen=True, slots=True)
class Number:
    """A number with no sign; `text` is its digits as written, with a point."""

    value: Fraction
    text: str


@dataclass(frozen=True, slots=True)
class Symbol:
    """A letter, a name or a constant. A name that starts with `?` is a piece of a document left unread."""

    name: str


@dataclass(frozen=True, slots=True)
class Call:
    """An operation: `add`, `neg`, `mul`, `juxt` (a product with no sign), `div`, `pow`, `mixed`, `percent`,
    a function, or one of BINDERS with the arguments (body, variable, from, to)."""

    head: str
    args: tuple["Formula", ...]


Formula = Number | Symbol | Call

BINDERS = frozenset({"integral", "sum", "product", "bar"})
CONSTANTS = frozenset({"e", "pi", "inf"})


class FormulaError(Exception):
    """A formula that cannot be read or valued; `code` names the reason and `position` the character."""

    def __init__(self, code: str, position: int | None = None) -> None:
        super().__init__(code, position)
        self.code, self.position = code, position

    def __str__(self) -> str:
        return self.code.replace("_", " ") + ("" if self.position is None else f" at character {self.position + 1}")


class Undefined(FormulaError):
    """No real value: a division by zero, the root of a negative number."""

    def __init__(self, code: str = "no_value", position: int | None = None) -> None:
        super().__init__(code, position)


def call(head: str, *args: Formula) -> Call:
    return Call(head, args)


@lru_cache(maxsize=1024)
def integer(value: int) -> Formula:
    number = Number(Fraction(abs(value)), f"{Decimal(abs(value)):f}")  # str() refuses over 4,300 digits
    return call("neg", number) if value < 0 else number


def joined(head: str, parts: list[Formula]) -> Formula:
    """A sum or product of any number of parts."""
    if not parts:
        return integer(0 if head == "add" else 1)
    return parts[0] if len(parts) == 1 else Call(head, tuple(parts))


def is_call(formula: Formula, *heads: str) -> bool:
    return isinstance(formula, Call) and formula.head in heads


def walk(formula: Formula) -> Iterator[Formula]:
    stack = [formula]
    while stack:
        node = stack.pop()
        yield node
        if isinstance(node, Call):
            stack.extend(node.args)


def names(formula: Formula) -> frozenset[str]:
    """The free symbols, constants included."""
    match formula:
        case Symbol(name):
            return frozenset({name})
        case Call(head, (body, variable, low, high)) if head in BINDERS:
            return (names(body) - names(variable)) | names(low) | names(high)
        case Call(_, args):
            return frozenset().union(*map(names, args))
    return frozenset()


def letters(formula: Formula) -> frozenset[str]:
    return names(formula) - CONSTANTS


def substitute(formula: Formula, values: Mapping[str, Formula]) -> Formula:
    match formula:
        case Symbol(name):
            return values.get(name, formula)
        case Call(head, (body, Symbol(bound) as variable, low, high)) if head in BINDERS:
            inner = {name: value for name, value in values.items() if name != bound}
            return call(head, substitute(body, inner), variable, substitute(low, values), substitute(high, values))
        case Call(head, args):
            return Call(head, tuple(substitute(arg, values) for arg in args))
    return formula
