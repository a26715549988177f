"""A figure as marks in the data's own coordinates. Styles are meanings; the templates give them colours."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from bda_tutor.worksheet.items import Word

Coordinate = float | Fraction
Point = tuple[Coordinate, Coordinate]
Style = Literal["main", "second", "guide", "plain"]  # solid blue, dashed red, dotted grey, thin black


@dataclass(frozen=True)
class Line:
    """Clipped to the figure's ranges."""

    points: Sequence[Point]
    style: Style = "main"


@dataclass(frozen=True)
class Area:
    points: Sequence[Point]
    style: Style = "main"


@dataclass(frozen=True)
class Dots:
    """`main` are discs, `second` squares, and `plain` rings drawn around other dots, so grey print tells them apart."""

    points: Sequence[Point]
    style: Style = "main"


@dataclass(frozen=True)
class Label:
    """Plain text centred at a point; a newline parts its lines. Decimal points follow the language."""

    at: Point
    text: str | Word
    boxed: bool = False


@dataclass(frozen=True)
class Figure:
    """`axes` are the names of the two axes; with none, no frame is drawn. `grid` counts the cells each way."""

    caption: Word
    x: tuple[Coordinate, Coordinate]
    y: tuple[Coordinate, Coordinate]
    marks: Sequence[Line | Area | Dots | Label]
    axes: tuple[str | Word, str | Word] | None = ("x", "y")
    grid: tuple[int, int] | None = None
    size: tuple[float, float] = (220, 120)  # of the plot, in points
