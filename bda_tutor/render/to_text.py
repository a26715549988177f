"""Plain Unicode for a terminal."""

import re
import shutil
import textwrap

from bda_tutor.render.document import Blanks, Box, Display, Heading, Items, NewPage, Paragraph, Picture, Span, Table
from bda_tutor.render.unicode import spans_text, unicode_math
from bda_tutor.render.writer import Writer


def wrapped(text: str, first: str = "", rest: str = "") -> str:
    width = min(100, max(40, shutil.get_terminal_size().columns - 2))
    return textwrap.fill(
        text, width, initial_indent=first, subsequent_indent=rest, break_long_words=False, break_on_hyphens=False
    )


class TextWriter(Writer):
    def span(self, span: Span) -> str:
        return "".join(char if char.isprintable() else " " for char in spans_text([span]))

    def paragraph(self, block: Paragraph) -> str:
        return wrapped(self.spans(block.spans))

    def heading(self, block: Heading) -> str:
        title = self.spans(block.spans)
        return f"▸ {title}" if block.level > 2 else f"{title}\n{'═─'[block.level - 1] * min(len(title), 78)}"

    def items(self, block: Items) -> str:
        marks = [f"  {n}. " if block.ordered else "  • " for n in range(1, len(block.items) + 1)]
        return "\n".join(wrapped(self.spans(item), mark, "    ") for mark, item in zip(marks, block.items, strict=True))

    def display(self, block: Display) -> str:
        rows = block.rows if len(block.rows) == 1 else [re.sub(r"(?<!\\)&", " ", row, count=1) for row in block.rows]
        return wrapped(unicode_math(" ".join(rows)), "    ", "      ")

    def table(self, block: Table) -> str:
        cells = [[self.spans(cell) for cell in row] for row in block.rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        if sum(widths) > 100:
            return "\n".join(wrapped(" │ ".join(row), "  ", "    ") for row in cells)
        lines = ["    " + "  ".join(map(str.ljust if block.long else str.rjust, row, widths)) for row in cells]
        rule = "    " + "─" * (len(lines[0]) - 4)
        if block.footer:
            lines.insert(-1, rule)
        return "\n".join(lines if block.across else [lines[0], rule, *lines[1:]])

    def picture(self, block: Picture) -> str:
        return ""

    def box(self, block: Box) -> str:
        return textwrap.indent(self.blocks(block.blocks), "" if block.style == "keep" else "┃ ", lambda _: True)

    def blanks(self, block: Blanks) -> str:
        return "\n".join(f"  {self.spans(label)}  __________" for label in block.labels)

    def newpage(self, block: NewPage) -> str:
        return ""
