"""A figure laid out in points, with y upwards: what the SVG and TikZ templates draw."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from bda_tutor.worksheet import Area, Dots, Figure, Label, Line, Point, Word

XY = tuple[float, float]
FONT = 8.5
MAX_POINTS = 600  # more than a printed line or cloud of this size can show


class Shape(NamedTuple):
    kind: str  # line, area, dots or box
    style: str
    points: Sequence[XY]


class Text(NamedTuple):
    x: float
    y: float
    text: str
    anchor: str = "middle"


@dataclass
class Drawing:
    width: float
    height: float
    shapes: list[Shape] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)


def _ticks(low: float, high: float, cells: int | None, room: float) -> list[tuple[float, str]]:
    if cells and cells <= 12:
        return [(low + (high - low) * n / cells, str(Fraction(low) + Fraction(high - low) * n / cells))
                for n in range(cells + 1)]  # fmt: skip
    rough = (high - low) / max(2, room // 32)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough * 0.999)
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    return [(n * step, f"{n * step + 0:.10g}") for n in range(first, last + 1)]


def _clipped(points: Sequence[XY], width: float, height: float) -> Iterator[list[XY]]:
    """The parts of a line inside the plot."""
    part: list[XY] = []
    for (x, y), (next_x, next_y) in pairwise(points):
        enter, leave = 0.0, 1.0
        for start, move, size in ((x, next_x - x, width), (y, next_y - y, height)):
            if move:
                near, far = sorted(((-0.01 - start) / move, (size + 0.01 - start) / move))
                enter, leave = max(enter, near), min(leave, far)
            elif not -0.01 <= start <= size + 0.01:
                leave = -1
        if enter <= leave:
            a, b = ((x + t * (next_x - x), y + t * (next_y - y)) for t in (enter, leave))
            part += [b] if part else [a, b]
        if part and leave < 1:
            yield part
            part = []
    if part:
        yield part


def draw(figure: Figure, word: Callable[[str | Word], str], lang: str) -> Drawing:
    def worded(text: str | Word) -> str:
        signed = re.sub(r"(?<![\w)])-(?=\d)", "−", word(text))
        return re.sub(r"(?<=\d)\.(?=\d)", ",", signed) if lang == "ru" else signed

    width, height = figure.size
    (x0, x1), (y0, y1) = (
        (float(a), float(b) if float(b) > float(a) else float(a) + 1) for a, b in (figure.x, figure.y)
    )
    columns, rows = figure.grid or (None, None)
    x_ticks, y_ticks = _ticks(x0, x1, columns, width), _ticks(y0, y1, rows, height * 1.4)
    left, bottom = (10 + 4.6 * max(len(name) for _, name in y_ticks), 15) if figure.axes else (2, 2)
    names = [worded(name) for name in figure.axes or ()]
    drawing = Drawing(left + width + (12 + 5.5 * len(names[0]) if names else 2), bottom + height + (18 if names else 2))

    def scaled(points: Sequence[Point]) -> list[XY]:
        kept = points if len(points) <= MAX_POINTS else [*points[:: len(points) // MAX_POINTS + 1], *points[-2:]]
        return [((float(x) - x0) / (x1 - x0) * width, (float(y) - y0) / (y1 - y0) * height) for x, y in kept]

    def add(kind: str, style: str, points: Sequence[XY]) -> None:
        drawing.shapes.append(Shape(kind, style, [(round(left + x, 1), round(bottom + y, 1)) for x, y in points]))

    def write(x: float, y: float, text: str, anchor: str = "middle") -> None:
        drawing.texts.append(Text(round(left + x, 1), round(bottom + y, 1), text, anchor))

    for mark in figure.marks:
        if isinstance(mark, Area):
            add("area", mark.style, [(min(max(x, 0), width), min(max(y, 0), height)) for x, y in scaled(mark.points)])
    if names:
        for value, name in x_ticks:
            x = (value - x0) / (x1 - x0) * width
            add("line", "grid", [(x, 0), (x, height)])
            write(x, -9, worded(name))
        for value, name in y_ticks:
            y = (value - y0) / (y1 - y0) * height
            add("line", "grid", [(0, y), (width, y)])
            write(-4, y, worded(name), "end")
        add("line", "plain", [(0, height + 5), (0, 0), (width + 5, 0)])
        write(width + 8, 0, names[0], "start")
        write(-8, height + 11, names[1], "start")
    for mark in figure.marks:
        if isinstance(mark, Line):
            for part in _clipped(scaled(mark.points), width, height):
                add("line", mark.style, part)
        elif isinstance(mark, Dots):
            add("dots", mark.style, scaled(mark.points))
        elif isinstance(mark, Label):
            ((x, y),), lines = scaled([mark.at]), worded(mark.text).split("\n")
            dx, dy = 2.4 * max(map(len, lines)) + 4, 5.2 * len(lines) + 2
            if mark.boxed:
                add("box", "plain", [(x - dx, y - dy), (x + dx, y - dy), (x + dx, y + dy), (x - dx, y + dy)])
            for index, line in enumerate(lines):
                write(x, y + 10.4 * ((len(lines) - 1) / 2 - index), line)
    return drawing
