"""Markdown that shows alike on GitHub and in Jupyter."""

import base64
import re
from pathlib import Path
from urllib.parse import quote

from bda_tutor.render import breaking, markup
from bda_tutor.render.document import Blanks, Box, Display, Heading, Items, NewPage, Paragraph, Picture, Span, Table
from bda_tutor.render.unicode import spans_text
from bda_tutor.render.writer import Writer

# GitHub applies Markdown to maths first: it drops the backslash of `\,`, splits cells at `|` and pairs `_` up.
_SAFE = {
    r"\,": r"\thinspace ", r"\;": r"\ ", r"\!": "", r"\{": r"\lbrace ", r"\}": r"\rbrace ", r"\|": r"\Vert ",
    "|": r"\vert ", "<": r"\lt ", ">": r"\gt ", "*": r"\ast ", "}_": "}_ ", r"\operatorname": r"\mathrm",
}  # fmt: skip
_UNSAFE = re.compile(r"(\\text\{(?:\\.|[^\\}])*\}|\\\\)|" + "|".join(map(re.escape, _SAFE)))
_IN_TEXT = {"<": r"}\lt\text{", ">": r"}\gt\text{", "|": r"}\vert\text{", "[": r"}[\text{", "]": r"}]\text{", "`": "'"}


def _safe(latex: str) -> str:
    return _UNSAFE.sub(
        lambda found: found[1].translate(str.maketrans(_IN_TEXT)) if found[1] else _SAFE[found[0]], latex
    )


class MarkdownWriter(Writer):
    """With a `stem`, figures go to `files` as `<stem>-N.svg`; with none they are inside the text."""

    def __init__(self, override: Path | None = None, stem: str | None = None) -> None:
        super().__init__(override)
        self.stem = stem
        self.files: dict[str, bytes] = {}

    def span(self, span: Span) -> str:
        if span.style == "math":
            return "$" + _safe(span.text).replace("\\\\", r"\cr ").strip() + "$"
        if span.style == "code":
            return "`" + span.text.replace("`", "'").replace("|", r"\|") + "`"
        text = "<br>".join(map(markup.escape, span.text.split("\n")))
        mark = {"strong": "**", "emphasis": "*"}.get(span.style, "")
        return text.replace(text.strip(), mark + text.strip() + mark, 1) if text.strip() else text

    def paragraph(self, block: Paragraph) -> str:
        return self.spans(block.spans)

    def heading(self, block: Heading) -> str:
        return f"{'#' * block.level} {self.spans(block.spans)}"

    def items(self, block: Items) -> str:
        return "\n".join(f"{f'{n}.' if block.ordered else '-'} {self.spans(s)}" for n, s in enumerate(block.items, 1))

    def display(self, block: Display) -> str:
        return "$$\n" + _safe(breaking.joined(block.rows, "\n")) + "\n$$"

    def table(self, block: Table) -> str:
        lines = ["| " + " | ".join(map(self.spans, row)) + " |" for row in block.rows]
        return "\n".join([lines[0], "|" + ("---|" if block.long else ":-:|") * len(block.rows[0]), *lines[1:]])

    def picture(self, block: Picture) -> str:
        svg = self.svg(block.drawing).encode()
        if self.stem is None:
            source = "data:image/svg+xml;base64," + base64.b64encode(svg).decode()
        else:
            name = f"{self.stem}-{len(self.files) + 1}.svg"
            self.files[name], source = svg, quote(name)
        return f"![{markup.escape(spans_text(block.caption))}]({source})\n\n{self.spans(block.caption)}"

    def box(self, block: Box) -> str:
        # Not a quotation: GitHub shows no displayed formula inside one.
        return self.blocks(block.blocks) if block.style == "keep" else f"---\n\n{self.blocks(block.blocks)}\n\n---"

    def blanks(self, block: Blanks) -> str:
        return self.table(Table([block.labels, [[Span(" ")]] * len(block.labels)]))

    def newpage(self, block: NewPage) -> str:
        return "---"
