"""A step worked in rounded decimals, as a student would where its inputs are logarithms or exponentials."""

from fractions import Fraction
from typing import Any

from bda_tutor.formula.exact import approximate
from bda_tutor.formula.latex import latex
from bda_tutor.formula.rounding import significant
from bda_tutor.formula.tree import Formula
from bda_tutor.worksheet import Math, Quantity, Worksheet, math
from bda_tutor.worksheet.showing import APPROX, DIGITS, Substitution


class _InDecimals(Substitution):
    def number(self, value: Any) -> Formula:
        bare = value.value if isinstance(value, Quantity) else value
        if isinstance(bare, Fraction):
            return super().number(value)
        self.exact = False
        return significant(approximate(bare), self.digits)


def in_decimals(quantity: Quantity) -> Math:
    """A table's cell: a rational value as it is, and any other rounded."""
    rational = isinstance(quantity.value, Fraction)
    return math(quantity if rational else significant(approximate(quantity.value), DIGITS))


def define_in_decimals(
    sheet: Worksheet, name: str, formula: str, symbol: str, /, general: str, **options: Any
) -> Quantity:
    """As `sheet.define`, with irrational inputs written in as decimals. The value itself stays exact."""
    quantity = sheet.compute(name, formula, symbol, **options)
    assert quantity.formula is not None
    substitution = _InDecimals(quantity.inputs, quantity.decimal)
    numbers = latex(substitution.into(quantity.formula, {}))
    sheet.conclude(quantity, [("=", general), ("=" if substitution.exact else APPROX, numbers)])
    return quantity
