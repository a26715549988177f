"""A density made ready to integrate: moved to its natural centre and cut at its kinks."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import sympy

from bda_tutor.formula.calculus import bounded
from bda_tutor.formula.exact import Exact, letter, to_float
from bda_tutor.formula.floats import Floats
from bda_tutor.formula.forms import form
from bda_tutor.formula.tree import FormulaError

X, T = letter("x"), letter("t")


class Segment(NamedTuple):
    """A smooth function `f` from `low` to `high`."""

    low: Exact
    high: Exact
    f: Exact

    @property
    def inside(self) -> Exact:
        return inner_point(self.low, self.high)


def inner_point(low: Exact, high: Exact) -> Exact:
    if low.is_infinite or high.is_infinite:
        return sympy.S.Zero if low.is_infinite and high.is_infinite else high - 1 if low.is_infinite else low + 1
    return (low + high) / 2


@dataclass(frozen=True)
class Shape:
    """The law of X - centre. `pieces` are as written but moved; `segments` have no modulus left in them."""

    centre: Exact
    variable: Exact
    pieces: tuple[Segment, ...]
    segments: tuple[Segment, ...]
    symmetric: bool

    def within(self, low: Exact, high: Exact) -> list[Segment]:
        clipped = (Segment(max(s.low, low, key=to_float), min(s.high, high, key=to_float), s.f) for s in self.segments)
        return [segment for segment in clipped if to_float(segment.low) < to_float(segment.high)]


@lru_cache(maxsize=1024)
def coefficients(f: Exact, x: Exact) -> tuple[Exact, ...]:
    """Of a polynomial, from the highest power down; none for anything else."""
    return tuple(sympy.Poly(f, x).all_coeffs()) if f.is_polynomial(x) else ()


def moved(f: Exact, x: Exact, image: Exact) -> Exact:
    """f with `image` for x, and the polynomials inside it multiplied out."""
    replaced = f.xreplace({x: image})
    # `expand` is slow even on a sum that has nothing to multiply out.
    nested = (part for part in replaced.atoms(sympy.Add) if any(term.has(sympy.Add) for term in part.args))
    return replaced.xreplace({part: sympy.expand(part) for part in nested if part.is_polynomial()})


def _zeros(f: Exact, x: Exact) -> list[Exact]:
    match coefficients(f, x):
        case [a, b]:
            roots = [-b / a]
        case [a, b, c]:
            roots = [(-b + sign * sympy.sqrt(b * b - 4 * a * c)) / (2 * a) for sign in (-1, 1)]
        case _:
            roots = [] if f.is_positive or f.is_negative else list(bounded("roots", f, x))
    return [root for root in roots if root.is_number and root.is_real]


def smooth(piece: Segment, x: Exact) -> Iterator[Segment]:
    def by_modulus(extremum: Exact) -> Exact:
        a, b = extremum.args[0], extremum.func(*extremum.args[1:])
        return (a + b + (1 if extremum.func is sympy.Max else -1) * sympy.Abs(a - b)) / 2

    f = piece.f.replace(lambda part: part.func in (sympy.Max, sympy.Min), by_modulus)
    kinks = [part for part in sympy.postorder_traversal(f) if part.func in (sympy.Abs, sympy.sign) and part.has(x)]
    poles = [power.base for power in f.atoms(sympy.Pow) if power.exp.is_negative and power.base.is_polynomial(x)]
    edges = kinks[0].args if kinks else [pole for pole in poles if pole.has(x) and not _keeps_sign(pole, piece, x)]
    low, high = to_float(piece.low), to_float(piece.high)
    cuts = sorted({root for edge in edges for root in _zeros(edge, x) if low < to_float(root) < high}, key=to_float)
    for a, b in pairwise([piece.low, *cuts, piece.high]):
        if not kinks:
            yield Segment(a, b, f)
            continue
        sign = 1 if to_float(kinks[0].args[0].xreplace({x: inner_point(a, b)})) >= 0 else -1
        _confirm_sign(Segment(a, b, sign * kinks[0].args[0]), x)
        opened = sign * (kinks[0].args[0] if kinks[0].func is sympy.Abs else sympy.S.One)
        yield from smooth(Segment(a, b, f.xreplace({kinks[0]: opened})), x)


def _confirm_sign(segment: Segment, x: Exact) -> None:
    """SymPy may return only some zeros of a function that is no polynomial: those of one period, say."""
    if segment.f.is_polynomial(x):
        return
    low, high = (math.asinh(min(max(to_float(end), -1e6), 1e6)) for end in (segment.low, segment.high))
    points = np.sinh(np.linspace(low, high, 20001))[1:-1]
    if np.nanmin(Floats().at(form(segment.f), {str(x): points})) < -1e-9:
        raise FormulaError("no_closed_form")


def _keeps_sign(polynomial: Exact, piece: Segment, x: Exact) -> bool:
    """Saves solving a polynomial of high degree that has no root here."""
    ends = (None if end.is_infinite else end for end in (piece.low, piece.high))
    rational = all(end.is_Rational or end.is_infinite for end in (piece.low, piece.high))
    poly = sympy.Poly(polynomial, x)
    return bool(poly.degree() > 2 and rational and poly.domain.is_Numerical and poly.count_roots(*ends) == 0)


def _is_zero(f: Exact) -> bool:
    return bool(f == 0 or sympy.expand(f) == 0)


def _is_even(segments: Sequence[Segment], x: Exact) -> bool:
    return all(
        a.low == -b.high and a.high == -b.low and _is_zero(a.f.xreplace({x: -x}) - b.f)
        for a, b in zip(segments, reversed(segments), strict=True)
    )


def _centres(pieces: Sequence[Segment]) -> Iterator[Exact]:
    yield sympy.S.Zero
    if pieces[0].low.is_finite and pieces[-1].high.is_finite:
        yield (pieces[0].low + pieces[-1].high) / 2
    for part in (part for piece in pieces for part in sympy.preorder_traversal(piece.f) if part.is_Add):
        terms = coefficients(part, X)
        if len(terms) in (2, 3) and (centre := -terms[1] / terms[0] / (len(terms) - 1)).is_number:
            yield centre
    if pieces[0].low.is_finite:
        yield pieces[0].low


@lru_cache(maxsize=256)
def _centred(pieces: tuple[Segment, ...], x: Exact) -> tuple[tuple[Segment, ...], bool]:
    segments = tuple(segment for piece in pieces for segment in smooth(piece, x) if segment.f != 0)
    return segments, _is_even(segments, x)


def _size(pieces: Sequence[Segment]) -> int:
    return sum(1 for piece in pieces for _ in sympy.preorder_traversal(piece.f))


@lru_cache(maxsize=256)
def shape_of(pieces: tuple[Segment, ...]) -> Shape:
    """The centre is one of symmetry, or else the one about which the formulas are shortest."""
    tried = []
    for centre in dict.fromkeys(_centres(pieces)):
        x = X if centre == 0 else T
        there = tuple(
            Segment(p.low - centre, p.high - centre, p.f if centre == 0 else moved(p.f, X, T + centre)) for p in pieces
        )
        tried.append((centre, x, there))
    for centre, x, there in (*tried[1:], tried[0]):  # a centre that the formulas name is likelier than zero
        if there[0].low == -there[-1].high and (found := _centred(there, x))[1]:
            return Shape(centre, x, there, *found)
    # Moving a polynomial gains nothing unless it brings the support to start at zero.
    useful = [(c, x, there) for c, x, there in tried if c == 0 or there[0].low == 0 or not there[0].f.is_polynomial(x)]
    centre, x, there = min(useful, key=lambda option: _size(option[2]) - Fraction(option[2][0].low == 0, 2))
    return Shape(centre, x, there, *_centred(there, x))
