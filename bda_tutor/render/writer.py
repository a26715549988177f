"""What the writers of all formats share."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from bda_tutor.render import templates
from bda_tutor.render.document import Block, Inline, Span
from bda_tutor.render.drawing import FONT, Drawing


class Writer:
    """A subclass has a method for each block, named after it in lower case, and one for a span."""

    separator = "\n\n"

    def __init__(self, override: Path | None = None) -> None:
        self.override = override

    def blocks(self, blocks: Iterable[Block]) -> str:
        return self.separator.join(filter(None, (getattr(self, type(b).__name__.lower())(b) for b in blocks)))

    def spans(self, spans: Inline) -> str:
        return "".join(map(self.span, spans))

    def span(self, span: Span) -> str:
        raise NotImplementedError

    def svg(self, drawing: Drawing) -> str:
        return templates.page("figure.svg", self.override, drawing=drawing, font=FONT, escape=escape).strip()
