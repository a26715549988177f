"""HTML with MathML and inline SVG: no script and no network."""

from functools import cache, lru_cache
from html import escape

from math_core import LatexError, LatexToMathML

from bda_tutor.errors import InputError
from bda_tutor.render import breaking
from bda_tutor.render.document import Blanks, Box, Display, Heading, Items, NewPage, Paragraph, Picture, Span, Table
from bda_tutor.render.unicode import spans_text
from bda_tutor.render.writer import Writer

_TAGS = {"strong": "strong", "emphasis": "em", "code": "code"}


@cache
def _converter() -> LatexToMathML:
    return LatexToMathML(fancy_error=False)


@lru_cache(maxsize=4096)
def mathml(latex: str, display: bool = False) -> str:
    try:
        # The style sheet answers to `data-style`, so that a page needs no inline styles.
        return _converter().convert_with_local_state(latex, displaystyle=display).replace(' style="', ' data-style="')
    except LatexError as error:
        raise InputError(f"the formula ${latex}$ cannot be shown in HTML ({error})", "Write it more simply.") from None


class HtmlWriter(Writer):
    separator = "\n"

    def maths(self, latex: str, display: bool) -> str:
        return mathml(latex, display)

    def span(self, span: Span) -> str:
        if span.style == "math":
            return self.maths(span.text, False)
        tag = _TAGS.get(span.style)
        return f"<{tag}>{escape(span.text)}</{tag}>" if tag else escape(span.text).replace("\n", "<br>")

    def paragraph(self, block: Paragraph) -> str:
        return ('<p class="small">' if block.small else "<p>") + self.spans(block.spans) + "</p>"

    def heading(self, block: Heading) -> str:
        return f"<h{block.level}>{self.spans(block.spans)}</h{block.level}>"

    def items(self, block: Items) -> str:
        tag = "ol" if block.ordered else "ul"
        return f"<{tag}>" + "".join(f"<li>{self.spans(item)}</li>" for item in block.items) + f"</{tag}>"

    def display(self, block: Display) -> str:
        return f'<div class="scroll formula">{self.maths(breaking.joined(block.rows), True)}</div>'

    def table(self, block: Table) -> str:
        def cell(row: int, column: int) -> str:
            text = self.spans(block.rows[row][column])
            if (column if block.across else row) == 0:
                return f'<th scope="{"row" if block.across else "col"}">{text}</th>'
            return f"<td>{text}</td>"

        rows = ("".join(cell(r, c) for c in range(len(row))) for r, row in enumerate(block.rows))
        classes = " ".join(name for name in ("footer", "across", "long") if getattr(block, name))
        return f'<div class="scroll"><table class="table {classes}"><tr>{"</tr><tr>".join(rows)}</tr></table></div>'

    def picture(self, block: Picture) -> str:
        image = self.svg(block.drawing).replace(
            "<svg", f'<svg role="img" aria-label="{escape(spans_text(block.caption))}"', 1
        )
        return f"<figure>{image}<figcaption>{self.spans(block.caption)}</figcaption></figure>"

    def box(self, block: Box) -> str:
        return f'<div class="{block.style}">\n{self.blocks(block.blocks)}\n</div>'

    def blanks(self, block: Blanks) -> str:
        return '<div class="blanks">' + "".join(f"<div>{self.spans(label)}</div>" for label in block.labels) + "</div>"

    def newpage(self, block: NewPage) -> str:
        return '<hr class="page">'
