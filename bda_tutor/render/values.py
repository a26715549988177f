"""The fields of a problem's data as things to print."""

import dataclasses
import re
from collections.abc import Sequence
from typing import Any

from bda_tutor.files.fields import Words, fields_of
from bda_tutor.files.table import Table
from bda_tutor.formula.latex import is_symbol, name_latex
from bda_tutor.worksheet import Chain, Figure, Grid, Math, Word, math, matrix
from bda_tutor.worksheet.showing import grid

MAX_STATED_ROWS = 60  # a table that one could work by hand is stated in full


def heading(column: str) -> str:
    return Math(name_latex(column)) if is_symbol(column) else column


def stated(table: Table) -> Grid:
    def cells(name: str) -> Sequence[Any]:
        column = table.columns[name]
        if not table.is_numeric(name) or any(re.match(r"0\d", cell) for cell in column[:MAX_STATED_ROWS]):
            return column
        fractions = any("/" in cell for cell in column[:MAX_STATED_ROWS]) and len(column) <= MAX_STATED_ROWS
        return [math(value) for value in table.numbers(name)] if fractions else table.numbers(name)

    names = list(table.columns)
    across = len(names) < len(table)
    return grid([*map(heading, names)], [*map(cells, names)], decimal=True, across=across, limit=MAX_STATED_ROWS)


def displayed(value: Any, decimal: bool) -> Any:
    """Text, Math, wording, a list of these, or an item that stands as a block."""
    match value:
        case str() | Word() | Words() | Chain() | Grid() | Figure():
            return value
        case Table():
            return stated(value)
        case bool():
            return Word("yes" if value else "no")
        case None | [] | ():
            return "—"
        case dict():
            return [Word("named", {"name": name, "value": item}) for name, item in value.items()]
        case [[*_], *_]:
            return matrix(value, decimal)
        case [first, *_] if (
            dataclasses.is_dataclass(first) and not hasattr(first, "symbol") and not isinstance(first, Word)
        ):
            fields = fields_of(type(first))
            columns = [[displayed(getattr(row, f.attribute), decimal) for row in value] for f in fields.values()]
            return grid(list(fields), columns)
        case [*parts]:
            return [displayed(part, decimal) for part in parts]
    return math(value, decimal)
