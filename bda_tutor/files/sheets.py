"""The cells of a CSV, TSV, XLSX or ODS file, or of pasted text, with the header found."""

import csv
import io
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

from bda_tutor.errors import MAX_BYTES, InputError, too_big
from bda_tutor.files.numbers import to_number
from bda_tutor.files.text import decode, read_bytes, unfenced

MAX_ROWS = 200_000
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
TABLE_FILES = (*WORKBOOKS, ".csv", ".tsv", ".txt")
_WITH_UNIT = re.compile(r"[^,]{3,}, (?:с|сек|мин|ч|[скм]?м|к?г|руб|шт|лет|%|sec|min|[ckm]m|kg)\.?")

# Text, or what a workbook holds: a number, a date, a truth value.
Cell = Any


@dataclass(frozen=True)
class Sheet:
    """`rows` are the non-empty rows under the header, each as long as it, and `lines` their numbers in the file."""

    header: list[str]
    rows: list[list[Cell]]
    lines: list[int]
    name: str
    header_line: int


def too_many_rows(place: str = "") -> InputError:
    return InputError(f"the table is over the limit of {MAX_ROWS:,} rows", "Take a sample.", place=place)


def cell_text(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell if cell.isascii() else " ".join(unicodedata.normalize("NFC", cell).strip("\ufeff\u200b").split())
    # A workbook keeps 15 digits; those beyond are the noise of binary fractions.
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).lower()


def read_sheet(path: Path, known: Collection[str] = ()) -> Sheet:
    """`known` are names likely to be in the header, which tell it from a title above it."""
    content = read_bytes(path)
    if path.suffix.lower() not in WORKBOOKS:
        return parse_sheet(decode(content, str(path)), str(path), known)
    from python_calamine import CalamineError, CalamineWorkbook, CellError

    try:
        if zipfile.is_zipfile(io.BytesIO(content)):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                if sum(part.file_size for part in archive.infolist()) > 20 * MAX_BYTES:
                    raise too_big(str(path))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        pages = [book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names]
    except (CalamineError, zipfile.BadZipFile) as error:
        raise InputError(f"cannot open the workbook ({error})", "Save it again as XLSX.", place=str(path)) from None
    named = [page for page in pages if any(_names_in(row, known) for row in page.to_python(nrows=30))]
    if len(named) > 1:
        cause = f"the sheets {', '.join(page.name for page in named)} each hold such a table"
        raise InputError(cause, "Keep one of them in the file.", place=str(path))
    page = next((page for page in named or pages if page.height), None)
    if page and page.height > MAX_ROWS + 100:
        raise too_many_rows(str(path))
    # An error such as #NAME? stays as its text: read as blank, it would pass for a question left unanswered.
    rows = page.to_python(skip_empty_area=False, preserve_errors=True) if page else []
    return _under_header(([c.value if isinstance(c, CellError) else c for c in row] for row in rows), str(path), known)


def parse_sheet(text: str, name: str, known: Collection[str] = ()) -> Sheet:
    if text.count("\n") > MAX_ROWS + 100 and len(re.findall(r"(?m)^[^\w\n]*\w", text)) > MAX_ROWS + 100:
        raise too_many_rows(name)
    text = unfenced(text)
    first = list(islice(filter(str.strip, io.StringIO(text)), 50))
    separator = _separator(first)
    # Under a header of one known name, or of a name and its unit, a comma is part of the cell.
    if separator == "," and (_names_in(first[:1], known) or _WITH_UNIT.fullmatch(first[0].strip())):
        separator = ";"
    if separator == " ":
        return _under_header((line.split() for line in text.split("\n")), name, known)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=False)
    try:
        return _under_header(reader, name, known)
    except csv.Error as error:
        raise InputError(f"not a table ({error})", "Check its quotes.", place=f"{name}:{reader.line_num}") from None


def _separator(lines: list[str]) -> str:
    bare = [re.sub(r'"[^"]*"', "q", line).strip("\r\n") for line in lines]
    for separator in "\t;|":
        if 2 * sum(separator in line for line in bare) >= len(bare):
            return separator
    if len({line.count(",") for line in bare}) == 1 and "," in bare[0]:
        return ","
    if len({len(line.split()) for line in bare}) == 1 and len(bare[0].split()) > 1 and re.search(r"\d", bare[-1]):
        return " "
    # One column of numbers with decimal commas has no comma in any line of words.
    numbers = [line for line in bare if re.fullmatch(r"\s*[-−]?\d+(,\d+)?\s*", line)]
    return ";" if not any("," in line for line in set(bare) - set(numbers)) else ","


def _names_in(row: Sequence[Cell], known: Collection[str]) -> int:
    return len({cell_text(cell).strip().casefold() for cell in row} & {name.casefold() for name in known})


def _is_laid_across(rows: Sequence[Sequence[Cell]], known: Collection[str]) -> bool:
    """As our statements print a table: a name and then numbers, in the first row and in a later one that we know.

    A title such as `Group;61` is like that too, but the header under it is not.
    """

    def has_numbers(row: Sequence[Cell]) -> bool:
        cells = [cell_text(cell) for cell in row[1:] if cell != ""]
        return bool(cells) and all(to_number(cell) is not None for cell in cells)

    return has_numbers(rows[0]) and any(_names_in(row[:1], known) and has_numbers(row) for row in rows[1:])


def _under_header(cells: Iterable[Sequence[Cell]], name: str, known: Collection[str]) -> Sheet:
    stripped = ([cell.strip() if isinstance(cell, str) else cell for cell in row] for row in cells)
    rows = [(line, row) for line, row in enumerate(stripped, 1) if row.count("") < len(row)]
    if not rows:
        raise InputError("the table is empty", "Give a header and at least one row.", place=name)
    if len(rows) <= 50 and _is_laid_across([row for _, row in rows], known):
        rows = [
            (rows[0][0], list(row)) for row in zip_longest(*(row for _, row in rows), fillvalue="") if set(row) != {""}
        ]
    filled = [len(row) - row.count("") for _, row in rows[:30]]
    usual = max(Counter(filled).items(), key=lambda pair: (pair[1], pair[0]))[0]
    # Over a first column of row numbers, as pandas writes them, the header is blank.
    indexed = len(rows) > 1 and rows[len(filled) - 1][1][0] != "" and usual > 2
    full = [n for n, count in enumerate(filled) if count + (indexed and rows[n][1][0] == "") >= usual]
    # A title above the header is narrower than the table, or else lacks the names that we look for.
    named = [index for index in full[:3] if _names_in(rows[index][1], known)]
    top = named[0] if named else full[0]
    header_line, header = rows[top][0], [cell_text(cell) for cell in rows[top][1]]
    body = [
        (line, row) for line, row in rows[top + 1 :] if not str(row[0] or row[len(row) // 2]).startswith(("---", ":--"))
    ]
    if len(body) > MAX_ROWS:
        raise too_many_rows(name)
    for line, row in body:
        if len(row) != len(header):
            if any(cell != "" for cell in row[len(header) :]):
                mend = "If commas part the cells, write decimals with a point or in quotes."
                raise InputError("this row has more cells than the header", mend, place=f"{name}:{line}")
            row[:] = [*row, *[""] * len(header)][: len(header)]
    return Sheet(header, [row for _, row in body], [line for line, _ in body], name, header_line)
