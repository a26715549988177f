"""A table of data: named columns of text, read as numbers or as labels when a kind asks."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from bda_tutor.errors import InputError, shorten, suggest
from bda_tutor.files.numbers import doubtful_spelling, number, to_number
from bda_tutor.files.sheets import MAX_ROWS, Sheet, cell_text, too_many_rows
from bda_tutor.formula.rounding import number_text

MAX_COLUMNS = 1000
_ROW_NUMBERS = frozenset({"id", "№", "#", "index", "n°", "№ п/п", "номер"})
_TOTALS = frozenset({"total", "totals", "sum", "итого", "итог", "всего", "сумма"})
_MISSING = frozenset({"", "n/a", "nan", "null", "#n/a", "#н/д"})


def label_key(label: str) -> str:
    """Spellings of one label share a key: `Yes` and `yes`, `1`, `+1` and `1,0`. `010` and `50%` are their own."""
    value = None if re.search(r"^0\d|[%/]", label) else to_number(label)
    return label.casefold() if value is None else number_text(value)


@dataclass(frozen=True)
class Table:
    columns: Mapping[str, Sequence[str]]
    sheet: Sheet | None = field(default=None, compare=False, repr=False)  # for the lines of errors
    _read: dict[str, dict[str, Fraction | None]] = field(default_factory=dict, compare=False, repr=False)

    def __post_init__(self) -> None:
        if not self.columns or not len(self):
            raise self.error("the table has no rows", "Give a header and at least one row.")
        if len(self) > MAX_ROWS:
            raise too_many_rows()
        if len(self.columns) > MAX_COLUMNS:
            raise self.error(f"the table is over the limit of {MAX_COLUMNS:,} columns", "Keep those that you need.")
        first = next(iter(self.columns))
        for name, cells in self.columns.items():
            if len(cells) != len(self):
                cause = f"column '{name}' has {len(cells)} values and '{first}' has {len(self)}"
                raise InputError(cause, "Give every column one value for each row.", field=(name,))
        if len({name.casefold() for name in self.columns}) < len(self.columns):
            raise self.error("two columns have the same name", "Rename one.")

    @classmethod
    def of(cls, columns: Mapping[str, Iterable[str | int | Fraction]]) -> "Table":
        def text(cell: str | int | Fraction) -> str:
            return cell if isinstance(cell, str) else number_text(Fraction(cell))

        return cls({name: [text(cell) for cell in cells] for name, cells in columns.items()})

    @classmethod
    def from_sheet(cls, sheet: Sheet) -> "Table":
        if all(to_number(name) is not None for name in sheet.header if name):
            place = f"{sheet.name}:{sheet.header_line}"
            raise InputError("the table has no header", "Name its columns in a first row.", place=place)
        columns: dict[str, list[str]] = {}
        for index, name in enumerate(sheet.header):
            cells = [cell_text(row[index]) for row in sheet.rows]
            if name in columns or (not name and index and any(cells)):
                cause = f"two columns are named '{name}'" if name else f"column {index + 1} has no name"
                raise InputError(cause, "Give each column its own name.", place=f"{sheet.name}:{sheet.header_line}")
            if name:  # an unnamed first column holds row numbers, as pandas writes them
                columns[name] = cells
        if sheet.rows and str(sheet.rows[-1][0]).casefold().rstrip(":") in _TOTALS:
            raise InputError("the last row is a total", "Remove it.", place=f"{sheet.name}:{sheet.lines[-1]}")
        return cls(columns, sheet)

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def error(self, cause: str, mend: str, column: str = "", row: int | None = None) -> InputError:
        if self.sheet is None:
            return InputError(cause, mend, field=("table", column, *([] if row is None else [row])) if column else ())
        line = self.sheet.header_line if row is None else self.sheet.lines[row]
        return InputError(f"column '{column}': {cause}" if column else cause, mend, place=f"{self.sheet.name}:{line}")

    def name(self, wanted: str, field: str = "table") -> str:
        """A column's name as the table spells it; `field` is the one that asked for it."""
        for name in self.columns:
            if name.casefold() == wanted.casefold():
                return name
        mend = suggest(wanted, self.columns) + (f" The field `{field}` names this column." if field != "table" else "")
        raise InputError(f"the table has no column '{shorten(wanted)}'", mend, field=(field,))

    def others(self, *taken: str) -> list[str]:
        """The remaining columns, less one that numbers the rows."""
        skipped = _ROW_NUMBERS | {name.casefold() for name in taken}
        return [name for name in self.columns if name.casefold() not in skipped]

    def _values(self, name: str) -> dict[str, Fraction | None]:
        if name not in self._read:
            self._read[name] = {cell: to_number(cell) for cell in dict.fromkeys(self.columns[name])}
        return self._read[name]

    def is_numeric(self, column: str) -> bool:
        name = self.name(column)
        return to_number(self.columns[name][0]) is not None and all(v is not None for v in self._values(name).values())

    def numbers(self, column: str) -> list[Fraction]:
        name = self.name(column)
        cells, values = self.columns[name], self._values(name)
        read = {cell: value for cell, value in values.items() if value is not None}
        for cell in (cell for cell in values if cell not in read):
            self._refuse_missing(name, cell)
            try:
                number(cell)
            except InputError as error:
                raise self.error(error.cause, error.mend, name, cells.index(cell)) from None
        if (place := doubtful_spelling(list(values))) is not None:
            cell = list(values)[place]
            cause = f"'{cell}' may be a decimal or a number of thousands"
            raise self.error(cause, "Use one decimal mark and no thousands separator.", name, cells.index(cell))
        return [read[cell] for cell in cells]

    def labels(self, column: str) -> list[str]:
        """The column with each label in its commonest spelling."""
        name = self.name(column)
        cells = self.columns[name]
        spellings: dict[str, str] = {}
        same: dict[str, str] = {}
        for cell, _ in Counter(cells).most_common():
            self._refuse_missing(name, cell)
            key = label_key(cell)
            same[cell] = spellings.setdefault(key, cell if key == cell.casefold() else key)
            if same[cell] != cell and cell.isalpha() and len(cell) <= 2 and key not in ("да", "no"):
                cause = f"'{cell}' and '{same[cell]}' differ only in letter case"
                raise self.error(cause, "Spell one label alike, and two labels apart.", name, cells.index(cell))
        return [same[cell] for cell in cells]

    def _refuse_missing(self, name: str, cell: str) -> None:
        if cell.casefold() in _MISSING:
            raise self.error(
                "a value is missing", "Fill it in or remove the row.", name, self.columns[name].index(cell)
            )
