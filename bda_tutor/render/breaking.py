"""A long chain broken into rows: before its signs of equality first, then between the terms of a side."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from bda_tutor.render import tex
from bda_tutor.render.document import Display, Inline
from bda_tutor.worksheet import Chain

PAGE = 44.0  # ems between the margins
_BREAKS = re.compile(r"\\left\b|\\right\b|\\begin|\\end|\\[{}]|[{}()]| (?:[-+]|\\cdot|\\qquad) ")


@lru_cache(maxsize=8192)
def measure(latex: str) -> float:
    return 0.55 * len(latex.replace("{,}", ",")) if tex.BARE_NUMBER.fullmatch(latex) else tex.width(tex.parse(latex))


def _terms(side: str, signs: tuple[str, ...]) -> Iterator[str]:
    depth = start = 0
    for found in _BREAKS.finditer(side):
        depth += (found[0] in ("{", "(", r"\left", r"\begin")) - (found[0] in ("}", ")", r"\right", r"\end"))
        if depth == 0 and found[0].strip() in signs:
            yield side[start : found.start()]
            start = found.start() + 1
    yield side[start:]


def enlarged(side: str) -> str:
    """With the fractions that are its terms set at full size."""
    return " ".join(re.sub(r"^([-+] ?)?\\frac", r"\1\\dfrac", term) for term in _terms(side, ("+", "-")))


def _filled(pieces: list[str], room: float) -> list[str]:
    rows: list[str] = []
    left = -1.0
    for piece in pieces:
        if measure(piece) > left:
            rows, left = [*rows, ""], room
        rows[-1], left = f"{rows[-1]} {piece}".strip(), left - measure(piece)
    return rows


def display(chain: Chain, room: float = PAGE) -> Display:
    links = [f"{sign} {side}" for sign, side in chain.links]
    whole = " ".join([chain.first, *links])
    if measure(whole) <= room:
        return Display([whole])
    if not links:
        rows = _filled(list(_terms(whole, (r"\qquad",))), room)
        return Display(rows if len(rows) == 1 else ["& " + row.removeprefix(r"\qquad ") for row in rows])
    # A wide first side gets a row of its own, since the others would have to start to the right of it.
    hanging = measure(chain.first) <= room / 3.5
    room -= measure(chain.first) if hanging else 0
    pieces = []
    for link in links if hanging else [chain.first, *links]:
        terms = [link] if measure(link) <= room else list(_terms(link, ("+", "-")))
        pieces += [part for term in terms for part in ([term] if measure(term) <= room else _terms(term, (r"\cdot",)))]
    rows = [row if row.startswith(("=", r"\approx")) or not index else r"\quad {} " + row
            for index, row in enumerate(_filled(pieces, room - 1))]  # fmt: skip
    return Display([f"{chain.first if hanging and not index else ''} &{row}".strip() for index, row in enumerate(rows)])


def joined(rows: Sequence[str], newline: str = " ") -> str:
    """The rows of a Display as one formula."""
    if len(rows) == 1:
        return rows[0]
    return newline.join([r"\begin{aligned}", (r" \\" + newline).join(rows), r"\end{aligned}"])


def _column_widths(rows: Sequence[Sequence[Inline]]) -> list[float]:
    def width(cell: Inline) -> float:
        return sum(
            measure(span.text) if span.style == "math" else 0.55 * max(map(len, span.text.split("\n"))) for span in cell
        )

    return [max(map(width, column)) + 1.2 for column in zip(*rows, strict=True)]


def table_width(rows: Sequence[Sequence[Inline]]) -> float:
    return sum(_column_widths(rows))


def narrowed(rows: Sequence[Sequence[Inline]]) -> list[list[list[Inline]]]:
    """A table too wide to be shrunk to the page, as several that each repeat its first column."""
    widths = _column_widths(rows)
    room = PAGE if sum(widths) > 1.3 * PAGE else 1.3 * PAGE
    parts = [[0]]
    for column in range(1, len(widths)):
        if len(parts[-1]) > 1 and sum(widths[n] for n in (*parts[-1], column)) > room:
            parts.append([0])
        parts[-1].append(column)
    return [[[row[n] for n in part] for row in rows] for part in parts]


def column_shares(rows: Sequence[Sequence[Inline]]) -> list[float]:
    """How a table that fills the line divides it: wide columns wrap, so they get less than they would take."""
    widths = [min(width, 22) for width in _column_widths(rows)]
    return [width / sum(widths) for width in widths]
