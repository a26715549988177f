"""Tables out, as CSV or XLSX. Users' text stays text: no cell is ever a formula."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

Rows = Sequence[Sequence[str | float | None]]


class Own(str):
    """Text that no user wrote, such as the key `-1 + pi`. Scripts read it, so it gets no guard."""


def csv_bytes(rows: Rows) -> bytes:
    def guarded(cell: str | float | None) -> str | float | None:
        typed = isinstance(cell, str) and not isinstance(cell, Own)
        risky = typed and re.match(r"\s*[-+=@]", str(cell)) and not re.fullmatch(r"-[\d.,/]+", str(cell))
        return f"'{cell}" if risky else int(cell) if isinstance(cell, float) and cell.is_integer() else cell

    text = io.StringIO()
    csv.writer(text).writerows(map(guarded, row) for row in rows)
    # Without a byte-order mark Excel takes UTF-8 for the local code page.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def xlsx_bytes(sheets: Mapping[str, Rows], frozen_columns: int = 1, as_text: bool = False) -> bytes:
    """With `as_text` every column is formatted as text, so that Excel leaves a typed `1/4` or `0,80` alone."""
    import xlsxwriter

    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True, "bg_color": "#E8EDF5", "bottom": 1, "num_format": "@"})
        text = book.add_format({"num_format": "@"}) if as_text else None
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for column, cells in enumerate(zip(*rows, strict=True)):
                width = max(len(cell) if isinstance(cell, str) else 6 for cell in cells)
                sheet.set_column(column, column, min(max(width + 3, 14 if as_text else 8), 70), text)
                for row, cell in enumerate(cells):
                    if isinstance(cell, str) and cell:
                        sheet.write_string(row, column, cell, text if row else bold)
                    elif isinstance(cell, int | float):
                        sheet.write_number(row, column, cell)
                    elif as_text:
                        sheet.write_blank(row, column, None, text)
            sheet.freeze_panes(1, frozen_columns)
            sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576", "two_digit_text_year": "A1:XFD1048576"})
    return content.getvalue()
