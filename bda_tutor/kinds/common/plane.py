"""Points of two classes, and a hyperplane among them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Annotated

from bda_tutor.errors import InputError
from bda_tutor.files.table import Table
from bda_tutor.kinds.common.binary import positive_class
from bda_tutor.kinds.common.linear import Matrix, Vector, dot
from bda_tutor.kinds.common.observed import Observed
from bda_tutor.worksheet import Area, Dots, Figure, Label, Line, Math, Word, math

MAX_FEATURES = 10
MAX_NUMBERED = 12
Corner = tuple[Fraction, Fraction]


@dataclass(frozen=True)
class Labelled(Observed):
    positive: Annotated[str | None, "the class with y = +1; 1 among 0/1 or -1/1"] = None

    def __post_init__(self) -> None:
        self.limit_features(MAX_FEATURES)

    @cached_property
    def points(self) -> Matrix:
        return [list(row) for row in zip(*map(self.table.numbers, self.names), strict=True)]

    @cached_property
    def positive_label(self) -> str:
        return positive_class(self.labels, self.positive, self.target_name)

    @cached_property
    def signs(self) -> list[int]:
        return [1 if label == self.positive_label else -1 for label in self.labels]

    def limit_objects(self, most: int) -> None:
        if len(self.table) > most:
            cause = f"the table has {len(self.table)} objects, over this kind's limit of {most}"
            raise InputError(cause, "Take a sample.", field=("table",))

    def table_of(self, points: Sequence[Vector], signs: Sequence[int]) -> Table:
        """Other objects, under the same column names and class labels."""
        labels = {1: self.positive_label, -1: "-1"} | dict(zip(self.signs, self.labels, strict=True))
        columns = dict(zip(self.names, zip(*points, strict=True), strict=True))
        return Table.of({**columns, self.target_name: [labels[sign] for sign in signs]})


def vector(values: Sequence[Fraction], decimal: bool) -> Math:
    inside = r";\,".join(math(value, decimal) for value in values)
    return Math(inside if len(values) == 1 else rf"\left({inside}\right)")


def _span(values: Sequence[Fraction]) -> Corner:
    room = (max(values) - min(values)) / 6 or Fraction(1)
    return min(values) - room, max(values) + room


def _clipped(polygon: Sequence[Corner], w: Vector, level: Fraction) -> list[Corner]:
    """The part of a convex polygon where w·x ≥ level."""
    kept = []
    for p, q in pairwise([*polygon, *polygon[:1]]):
        here, there = dot(w, p) - level, dot(w, q) - level
        if here >= 0:
            kept.append(p)
        if here * there < 0:
            share = here / (here - there)
            kept.append((p[0] + share * (q[0] - p[0]), p[1] + share * (q[1] - p[1])))
    return kept


def plane_figure(data: Labelled, w: Vector, b: Fraction, ringed: Sequence[int], *, strip: bool) -> Figure:
    """The boundary, with its strip or its positive side shaded. One feature is drawn against the class."""
    flat = len(w) == 1
    points = [(p[0], Fraction(y) if flat else p[1]) for p, y in zip(data.points, data.signs, strict=True)]
    w = [*w, Fraction(0)][:2]
    (x0, x1), (y0, y1) = _span([x for x, _ in points]), _span([y for _, y in points])
    size = (240.0, 150.0)
    if flat:
        y0, y1, size = Fraction(-2), Fraction(2), (260, 70)
    elif 1 / 4 < (x1 - x0) / (y1 - y0) < 6:  # like scales, so that right angles look right
        more_x, more_y = max((y1 - y0) - (x1 - x0), Fraction(0)) / 2, max((x1 - x0) / 2 - (y1 - y0), Fraction(0)) / 2
        x0, x1, y0, y1 = x0 - more_x, x1 + more_x, y0 - more_y, y1 + more_y
        size = (150 * float((x1 - x0) / (y1 - y0)), 150)
    frame = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]

    def line(score: int) -> list[Corner]:
        return [p for p in _clipped(frame, w, score - b) if dot(w, p) + b == score]

    shaded = _clipped(_clipped(frame, w, -1 - b), [-w[0], -w[1]], b - 1) if strip else _clipped(frame, w, -b)
    marks: list[Line | Area | Dots | Label] = []
    if any(w):
        marks += [Area(shaded, "guide"), *(Line(line(edge), "guide") for edge in (-1, 1) if strip)]
        marks.append(Line(line(0), "plain"))
    marks.append(Dots([p for p, y in zip(points, data.signs, strict=True) if y > 0]))
    marks.append(Dots([p for p, y in zip(points, data.signs, strict=True) if y < 0], "second"))
    marks.append(Dots([points[index] for index in ringed], "plain"))
    for x, y in dict.fromkeys(points if len(points) <= MAX_NUMBERED else ()):
        numbers = "; ".join(str(n) for n, point in enumerate(points, 1) if point == (x, y))
        marks.append(Label((x, y + (y1 - y0) * 11 / size[1]), numbers))
    axes = (data.names[0], "y" if flat else data.names[1])
    return Figure(Word("plane", {"ringed": bool(ringed)}), (x0, x1), (y0, y1), marks, axes, (0, 4 * flat), size)
