"""How values are shown: exactly while that is readable, and as decimals beyond."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from bda_tutor.formula.evaluation import bits
from bda_tutor.formula.exact import Exact, approximate, exact, is_number, simplest, special
from bda_tutor.formula.forms import form
from bda_tutor.formula.latex import latex
from bda_tutor.formula.rounding import fixed_text, magnitude, places_of, significant
from bda_tutor.formula.tree import Call, Formula, Number, Symbol, integer, is_call, joined, walk
from bda_tutor.worksheet.items import Cell, Grid, Math, Word
from bda_tutor.worksheet.quantity import Quantity

DIGITS = 4  # of a result
CARRIED_DIGITS = 6  # of a value that further steps use
MAX_TERMS = 10
MAX_ROWS = 24
DOTS = Symbol("…")
APPROX = r"\approx"


def readable(value: Exact, decimal: bool = False) -> Formula | None:
    """The exact form, if a reader can take it in."""
    value = simplest(value)
    if not isinstance(value, Fraction):
        if special(value) == "undefined":
            return None
        tree = form(value)
        nodes = list(walk(tree))
        long = len(nodes) > 40 or any(isinstance(node, Number) and len(node.text) > 5 for node in nodes)
        return None if long and is_number(value) else tree
    if value.denominator == 1:
        return form(value) if bits(value) < 64 else None
    places = places_of(value) if bits(value) < 100 else None
    short_decimal = places is not None and places <= 10 and abs(value) * 10**places < 10**10
    short_fraction = max(abs(value.numerator), value.denominator) < (10**4 if decimal else 10**5)
    if short_decimal and (decimal or not short_fraction):
        return form(value, decimal=True)
    return form(value) if short_fraction else None


def shown(value: Exact | Quantity, decimal: bool = False, digits: int = CARRIED_DIGITS) -> tuple[Formula, bool]:
    """A value as it is substituted or tabulated, and whether that is exact."""
    if isinstance(value, Quantity):
        value, decimal = value.value, value.decimal
    tree = readable(value, decimal)
    return (tree, True) if tree is not None else (significant(approximate(value), digits), False)


def math(value: Any, decimal: bool = False) -> Math:
    """The LaTeX of a number, a Quantity's value or a formula tree; a long number is rounded."""
    if isinstance(value, Number | Symbol | Call):
        return Math(latex(value))
    if special(value.value if isinstance(value, Quantity) else value) == "undefined":
        return Math(r"\text{—}")
    return Math(latex(shown(value, decimal, DIGITS)[0]))


def matrix(rows: Sequence[Sequence[Exact]], decimal: bool = False) -> Math:
    body = r" \\ ".join(" & ".join(math(cell, decimal) for cell in row) for row in rows)
    return Math(rf"\begin{{pmatrix}} {body} \end{{pmatrix}}")


def results(quantity: Quantity, digits: int = DIGITS) -> list[tuple[str, str]]:
    """The links that end a chain: the exact value where readable, then its decimal."""
    value = quantity.value
    if special(value) == "undefined":
        return []
    tree = None if quantity.rounded else readable(value, quantity.decimal)
    links = [] if tree is None else [("=", latex(tree))]
    if is_number(value) and not (isinstance(value, Fraction) and tree == form(value, decimal=True) and _finite(value)):
        number = approximate(value)
        places = places_of(value) if isinstance(value, Fraction) else None
        if places is not None and abs(number) * 10**places < 10 ** (digits + 1):
            links.append(("=", latex(form(value, decimal=True))))
        else:
            links.append((APPROX, latex(significant(number, digits))))
    return links


def value_text(value: Exact, digits: int = DIGITS) -> Math:
    r"""A bare value as `\frac{1}{3} \approx 0.3333`; empty if there is none."""
    links = results(Quantity("", Math(""), value), digits)
    return Math(" ".join(f"{sign} {side}" for sign, side in links).removeprefix("= "))


def _finite(value: Fraction) -> bool:
    return places_of(value) is not None


def shortened(count: int) -> Sequence[int | None]:
    """The positions of the terms to show; None is the ellipsis."""
    return range(count) if count <= MAX_TERMS else [0, 1, 2, None, count - 1]


def carried_digits(quantity: Quantity) -> int:
    """A small difference of large numbers needs more of their digits, or the line would not add up."""
    assert quantity.formula is not None
    if not any(is_call(node, "neg") for node in walk(quantity.formula)) or not is_number(quantity.value):
        return CARRIED_DIGITS
    values = (value.value if isinstance(value, Quantity) else value for value in quantity.inputs.values())
    sizes = [magnitude(approximate(value)) for value in values if not isinstance(value, tuple) and is_number(value)]
    lost = max(sizes, default=0) - magnitude(approximate(quantity.value))
    return min(30, max(CARRIED_DIGITS, DIGITS + lost))


class Substitution:
    """A formula with its inputs written in, and finite sums written out."""

    def __init__(self, inputs: Mapping[str, Any], decimal: bool, digits: int = CARRIED_DIGITS) -> None:
        self.inputs, self.decimal, self.digits = inputs, decimal, digits
        self.exact = True

    def number(self, value: Exact | Quantity) -> Formula:
        tree, is_exact = shown(value, self.decimal, self.digits)
        self.exact &= is_exact
        return tree

    def into(self, formula: Formula, indices: Mapping[str, Fraction | None]) -> Formula:
        match formula:
            case Symbol(name):
                base, _, index = name.partition("_")
                position = Fraction(index) if index.isdigit() else indices.get(index)
                if name in indices:
                    return formula if (value := indices[name]) is None else integer(int(value))
                if name in self.inputs:
                    return self.number(self.inputs[name])
                if position is not None and isinstance(self.inputs.get(base), tuple):
                    return self.number(self.inputs[base][int(position) - 1])
            case Call("sum" | "product" | "integral" | "bar" as head, (body, Symbol(name) as variable, low, high)):
                known = {n: q.value if isinstance(q, Quantity) else q for n, q in {**self.inputs, **indices}.items()}
                ends = [exact(end, {n: v for n, v in known.items() if v is not None}) for end in (low, high)]
                if head in ("sum", "product") and all(isinstance(end, Fraction) for end in ends):
                    places = shortened(int(ends[1] - ends[0]) + 1)
                    terms = [DOTS if n is None else self.into(body, {**indices, name: ends[0] + n}) for n in places]
                    return joined("add" if head == "sum" else "mul", terms)
                limits = self.into(low, indices), self.into(high, indices)
                return Call(head, (self.into(body, {**indices, name: None}), variable, *limits))
            case Call(head, args):
                return Call(head, tuple(self.into(arg, indices) for arg in args))
        return formula


def grid(
    header: Sequence[Cell],
    columns: Sequence[Sequence[Any]],
    footer: Sequence[Any] = (),
    *,
    decimal: bool = False,
    across: bool = False,
    limit: int = MAX_ROWS,
) -> Grid:
    """A table from its columns. A long one is shown by its head and tail."""
    count = len(columns[0])
    kept = range(count) if count <= limit else [*range(8), *range(count - 4, count)]
    cells = [_column([column[row] for row in kept], decimal) for column in columns]
    rows = [list(row) for row in zip(*cells, strict=True)]
    if count > limit:
        rows.insert(8, [Math(r"\dots")] * len(columns))
    return Grid(header, rows, [_cell(value, decimal) for value in footer], across)


def _column(values: list[Any], decimal: bool) -> list[Cell]:
    if decimal and all(isinstance(value, Fraction) for value in values):
        places = [places_of(value) for value in values]
        if None not in places and (most := max(filter(None, places), default=0)) <= 10:
            return [Math(fixed_text(value, most)) for value in values]
    return [_cell(value, decimal) for value in values]


def _cell(value: Any, decimal: bool) -> Cell:
    if isinstance(value, str | Word):
        return value
    return "" if value is None else Math(value) if isinstance(value, int) else math(value, decimal)
