"""Columns of a table: their categories and symbols, and hand-sized columns like them."""

import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import count

import numpy as np

from bda_tutor.errors import InputError, shorten, suggest
from bda_tutor.files.numbers import to_number
from bda_tutor.files.table import Table, label_key
from bda_tutor.formula.exact import special
from bda_tutor.formula.latex import is_symbol, name_latex, text
from bda_tutor.kinds.common.columns import Column
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.worksheet import Math, Quantity, Worksheet, math
from bda_tutor.worksheet.showing import MAX_ROWS

MAX_CATEGORIES = 100
WRITTEN_OUT = 6  # of many like results, so many show their working


def label_order(label: str) -> tuple[bool, Fraction, str, str]:
    """Numbers rise, and then words go by the alphabet."""
    number = to_number(label)
    return number is None, number or Fraction(0), label.casefold().replace("ё", "е"), label


def categories(labels: Iterable[str], column: str, limit: int = MAX_CATEGORIES) -> list[str]:
    """The distinct labels, in order."""
    distinct = list(dict.fromkeys(labels))
    if len(distinct) > limit:
        cause = f"column '{column}' has {len(distinct)} different values, and the limit is {limit}"
        raise InputError(cause, "Merge the rare ones, or name a column of categories.", field=("table",))
    return sorted(distinct, key=label_order)


def category(written: str, known: Sequence[str], *field: str) -> str:
    """One of the known labels, as the table spells it."""
    for label in known:
        if label_key(label) == label_key(written):
            return label
    raise InputError(f"no object has the value '{shorten(written)}'", suggest(written, known), field=field)


def categorical_columns(table: Table, columns: Sequence[str], named: Sequence[str]) -> list[str]:
    """Those that are named so, hold words, or have at most two values."""
    wanted = [table.name(name, "categorical") for name in named]

    def is_binary(name: str) -> bool:
        return len(set(table.columns[name])) <= 8 and len(set(table.labels(name))) <= 2

    for name in columns:
        # One slip in a column of measurements must not turn it into categories.
        distinct = list(dict.fromkeys(table.columns[name]))
        if name not in wanted and not table.is_numeric(name) and _mostly_numbers(distinct):
            try:
                table.numbers(name)
            except InputError as error:
                error.mend += " If the column holds categories, list it in `categorical`."
                raise
    return [name for name in columns if name in wanted or not table.is_numeric(name) or is_binary(name)]


def _mostly_numbers(cells: Sequence[str]) -> bool:
    return 2 * sum(to_number(cell) is not None for cell in cells[:100]) > len(cells[:100])


def column_symbol(name: str) -> Math:
    return Math(name_latex(name) if is_symbol(name) else text(name))


def label_symbol(label: str) -> Math:
    return Math(label if re.fullmatch(r"-?[0-9]+", label) else text(label))


def indexed(symbol: str, label: str) -> Math:
    return Math(f"{symbol}_{{{label_symbol(label)}}}")


def decimals(values: Sequence[Fraction]) -> list[Fraction | Math]:
    """A column to print as decimals in a table of fractions. Only its ends are ever printed, so only they are set."""
    return [math(v, True) if min(n, len(values) - n) <= MAX_ROWS else v for n, v in enumerate(values)]


def move(sheet: Worksheet, position: int) -> Callable[..., Quantity]:
    """How to work one of many like results: the first few in print, and the others for `state_rest`."""
    return sheet.define if position < WRITTEN_OUT else sheet.compute


def state_rest(sheet: Worksheet, results: Sequence[Quantity]) -> None:
    if rest := [result for result in results[WRITTEN_OUT:] if not special(result.value)]:
        sheet.state(*rest)


def shifted(column: Column) -> np.ndarray:
    """For cross-checks: floats less the first value, so that a large mean costs no digits."""
    return (column - Fraction(column[0])).floats()


def draw_labels(labels: Sequence[str], size: int, dice: Dice) -> list[str]:
    """Every label at least once, and twice where there is room."""
    sure = list(labels) * (2 if size >= 3 * len(labels) else 1)
    return dice.shuffled([*sure, *(dice.choice(labels) for _ in range(size - len(sure)))])


def draw_numbers(like: Column, size: int, dice: Dice, equal: int = 1) -> list[Fraction]:
    """Rising round numbers of about the same range, with a round mean. Just `equal` of them coincide."""
    low, high = like.bounds()
    span, finest = high - low, 0 if like.denominator == 1 else -6 if high > low else -1
    steps = (Fraction(10) ** power * factor for power in count(finest) for factor in (1, 5))
    step = next(step for step in steps if span <= 4 * (size + 1) * step)
    places = range(low // step, low // step + max(span // step, size + 3) + 1)
    while True:
        drawn = dice.sample(places, size - equal + 1)
        drawn += drawn[:1] * (equal - 1)
        if sum(drawn) % size == 0:
            return [place * step for place in sorted(drawn)]
