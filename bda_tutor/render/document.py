"""A document in no format yet. Text in it is only ever text, and maths is LaTeX that `tex.parse` accepts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bda_tutor.render.drawing import Drawing


class Span(NamedTuple):
    """A newline in plain text breaks the line."""

    text: str
    style: Literal["text", "math", "code", "strong", "emphasis"] = "text"


Inline = Sequence[Span]


@dataclass(frozen=True)
class Paragraph:
    spans: Inline
    small: bool = False


@dataclass(frozen=True)
class Heading:
    """Level 1 is a problem or a chapter, 2 a part of it, and 3 a step."""

    level: int
    spans: Inline


@dataclass(frozen=True)
class Items:
    items: Sequence[Inline]
    ordered: bool = False


@dataclass(frozen=True)
class Display:
    """A formula on its own line, or on several that are aligned at their `&`."""

    rows: Sequence[str]


@dataclass(frozen=True)
class Table:
    """With `across` the first column is the header. A `long` table may run over pages."""

    rows: Sequence[Sequence[Inline]]
    footer: bool = False
    across: bool = False
    long: bool = False


@dataclass(frozen=True)
class Picture:
    drawing: Drawing
    caption: Inline


@dataclass(frozen=True)
class Box:
    """`keep` has no frame: it only holds its blocks on one page."""

    style: Literal["answer", "correction", "keep"]
    blocks: Sequence["Block"]


@dataclass(frozen=True)
class Blanks:
    """Labelled boxes to write answers in."""

    labels: Sequence[Inline]


@dataclass(frozen=True)
class NewPage:
    """Starts a part with its own running `footer`."""

    footer: str = ""


Block = Paragraph | Heading | Items | Display | Table | Picture | Box | Blanks | NewPage


@dataclass(frozen=True)
class Document:
    title: str
    lang: str
    blocks: Sequence[Block]
