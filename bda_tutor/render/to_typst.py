"""Typst source, and the PDF made from it. All text goes in as string literals, so none of it can be code."""

import logging
import re
import tempfile
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from bda_tutor.errors import InputError
from bda_tutor.render import breaking, tex
from bda_tutor.render.document import (
    Blanks,
    Block,
    Box,
    Display,
    Heading,
    Inline,
    Items,
    NewPage,
    Paragraph,
    Picture,
    Span,
    Table,
)
from bda_tutor.render.tex import Node
from bda_tutor.render.writer import Writer

_FUNCTIONS = {
    "bar": "macron", "widehat": "hat", "vec": "arrow", "mathbf": "bold", "boldsymbol": "bold", "mathbb": "bb",
    "mathcal": "cal", "mathit": "italic", "mathrm": "upright",
}  # fmt: skip
_SPACES = {",": "thin", ":": "med", ";": "thick", " ": "space", "!": "", "quad": "quad", "qquad": "wide"}
_DELIMITERS = {"pmatrix": '"("', "bmatrix": '"["', "vmatrix": '"|"', "matrix": "#none"}
_STYLES = {"strong": "strong", "emphasis": "emph", "code": "raw"}
_IN_STRING = dict.fromkeys(range(32), " ") | str.maketrans({"\\": r"\\", '"': r"\"", "\n": r"\n"})
_TALL = re.compile(r"\\(?:d?frac|sum|prod|int|binom|begin|sqrt|left)|\^.*\^|_.*_|\n")
_BEYOND_FONTS = re.compile(r"[^\x00-\u052f\u1e00-\u22ff\u2308-\u230b\u27e8\u27e9\u27f9\u27fa\u2a7d\u2a7e✓]")


def string(text: str) -> str:
    return '"' + text.translate(_IN_STRING) + '"'


def _sign(char: str) -> str:
    """Escaped where Typst would take it for syntax: ASCII marks, brackets and roots."""
    bracket = unicodedata.category(char) in ("Ps", "Pe")
    syntax = bracket or char in "√∛∜" or (char.isascii() and not char.isalnum() and char not in "+='")
    return "−" if char == "-" else "\\" * syntax + char


def _row(nodes: tuple[Node, ...]) -> str:
    """A space in the source would show beside text and bars, so one goes only between two words."""
    text = ""
    for part in filter(None, map(_node, nodes)):
        text += " " + part if text[-1:].isalnum() and part[0].isalnum() else part
    return text or '""'


def _node(node: Node) -> str:
    kind, text, parts = node
    match kind:
        case "char" | "sign" if text in ("|", "Vert", "vert", "lVert", "rVert"):
            return f'class("normal",{"‖" if kind == "sign" and text != "vert" else "|"})'
        case "char":
            return _sign(text)
        case "sign":
            return 'class("relation",|)' if text == "mid" else _sign(tex.SIGNS[text])
        case "number":
            return string(text) if "," in text else text
        case "text":
            return string(text)
        case "operator":
            return text
        case "space":
            return _SPACES[text]
        case "group":
            return _row(parts)
        case "scripts":
            sides = "".join(
                f",{side}: {_node(p)}" for side, p in zip("bt", parts[1:], strict=True) if p.parts or p.text
            )
            return f"attach({_node(parts[0])}{sides})"
        case "frac" if text:
            return f"display({_node(node._replace(text=''))})"
        case "fence":
            left, right = ("" if sign == "." else _sign(sign) for sign in text)
            return f"lr({left}{_row(parts)}{right})"
        case "rows":
            if text in _DELIMITERS:
                return f"mat(delim:{_DELIMITERS[text]},{';'.join(','.join(map(_node, r.parts)) for r in parts)})"
            rows = [(" &quad " if text == "cases" else " &").join(map(_node, row.parts)) for row in parts]
            return (
                f"cases({','.join(f'display({r})' if '&' not in r else r for r in rows)})"
                if text == "cases"
                else " \\ ".join(rows)
            )
        case "mathrm" | "operatorname" if all(part.kind in ("char", "number") for part in parts[0].parts or parts):
            word = string("".join(part.text for part in parts[0].parts or parts))
            return f"{'op' if kind == 'operatorname' else 'upright'}({word})"
    return f"{_FUNCTIONS.get(kind, 'op' if kind == 'operatorname' else kind)}({','.join(map(_node, parts))})"


@lru_cache(maxsize=8192)
def maths(latex: str) -> str:
    return _node(tex.parse(latex))


def _plain(span: Span) -> str | None:
    """A bare number looks the same as text, which is several times quicker to set."""
    if span.style == "math" and tex.BARE_NUMBER.fullmatch(span.text):
        return span.text.replace("{,}", ",").replace("-", "−")
    return span.text.replace(" —", "\u00a0—") if span.style == "text" else None  # no line starts with a dash


class TypstWriter(Writer):
    """The functions that it calls are in `page/document.typ.j2`."""

    def span(self, span: Span) -> str:
        if (text := _plain(span)) is not None:
            return f"#({string(text)})"
        if span.style != "math":
            return f"#{_STYLES[span.style]}({string(span.text)})"
        whole = " " in span.text and breaking.measure(span.text) < 8  # too short to break over lines
        return f"#box(${maths(span.text)}$);" if whole else f"${maths(span.text)}$"

    def blocks(self, blocks: Iterable[Block]) -> str:
        """A paragraph stays on the page of the formula, table or figure that it leads to."""
        parts = []
        for block, following in pairwise([*blocks, None]):
            assert block is not None
            led = following.blocks[0] if isinstance(following, Box) and following.style == "keep" else following
            leads = isinstance(block, Paragraph) and isinstance(led, Display | Table | Picture)
            parts.append(f"#lead[{super().blocks([block])}]" if leads else super().blocks([block]))
        return self.separator.join(parts)

    def content(self, spans: Inline) -> str:
        return f"[{self.spans(spans)}]"

    def paragraph(self, block: Paragraph) -> str:
        return f"#small{self.content(block.spans)}" if block.small else self.spans(block.spans)

    def heading(self, block: Heading) -> str:
        return f"#title({block.level}){self.content(block.spans)}"

    def items(self, block: Items) -> str:
        return f"#{'enum' if block.ordered else 'list'}({','.join(map(self.content, block.items))})"

    def display(self, block: Display) -> str:
        formula = breaking.joined(block.rows)
        # The width is an estimate, so all that may be too wide is measured, and shrunk if need be.
        return f"#fit($ {maths(formula)} $)" if breaking.measure(formula) > breaking.PAGE else f"$ {maths(formula)} $"

    def table(self, block: Table) -> str:
        if block.long:
            shares = "".join(f"{share:.3f}fr," for share in breaking.column_shares(block.rows))
            return f"#long-table(({shares}),{','.join(self.content(cell) for row in block.rows for cell in row)})"
        top, bottom = int(not block.across), len(block.rows) - block.footer
        body = [[self.content(cell) for cell in row] for row in block.rows[top:bottom]]
        tall = any(_TALL.search(span.text) for row in block.rows[top:bottom] for cell in row for span in cell)
        if bottom <= 26 and not tall:
            # Rows of equal height are set as one cell a column, in a third of the time.
            body = [[self.stacked(column) for column in zip(*block.rows[top:bottom], strict=True)]]
        edges = [
            [[self.content(cell) for cell in row] for row in rows] for rows in (block.rows[:top], block.rows[bottom:])
        ]
        cells = ",".join(cell for row in (*edges[0], *body, *edges[1]) for cell in row)
        flags = f"footer:{block.footer},across:{block.across},tall:{tall}".lower()
        table = f"data-table({len(block.rows[0])},{flags},{cells})"
        return f"#fit({table})" if breaking.table_width(block.rows) > breaking.PAGE else f"#{table}"

    def stacked(self, column: Sequence[Inline]) -> str:
        texts = [_plain(cell[0]) if len(cell) == 1 else None for cell in column]
        if None not in texts:
            return string("\n".join(text or "\u00a0" for text in texts))
        return "[" + "\\ ".join(self.spans(cell) + "\u200b" for cell in column) + "]"

    def picture(self, block: Picture) -> str:
        return f"#picture({string(self.svg(block.drawing))},{block.drawing.width:.1f}pt){self.content(block.caption)}"

    def box(self, block: Box) -> str:
        return f"#{block.style}[\n{self.blocks(block.blocks)}\n]"

    def blanks(self, block: Blanks) -> str:
        return f"#blanks({','.join(map(self.content, block.labels))})"

    def newpage(self, block: NewPage) -> str:
        return f"#pagebreak(weak:true)\n#set page(footer:running({string(block.footer)}))" + (
            "\n#counter(page).update(1)" if block.footer else ""
        )


def pdf(source: str) -> bytes:
    import typst

    if missing := sorted(set(_BEYOND_FONTS.findall(source))):
        logging.getLogger("bda_tutor").warning("the PDF's fonts may lack these characters: %s", " ".join(missing[:20]))
    with tempfile.TemporaryDirectory() as empty:
        try:
            compiler = typst.Compiler(root=empty, ignore_system_fonts=True)
            content = compiler.compile(source.encode(), timestamp=0, pdf_tags=False)
            assert isinstance(content, bytes)
            return content
        except typst.TypstError as error:
            raise InputError(f"the PDF could not be set ({error})", "Check the formulas and templates.") from None
