"""Integrals and series in floats that either converge in two ways or say that they did not.

The double-exponential rule crowds its points towards the ends of an interval at every scale. Cut at a function's
landmarks, it finds narrow peaks, end-point singularities and heavy tails alike.
"""

from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np

from bda_tutor.formula.tree import FormulaError

Array = Any
Function = Callable[[Array], Array]
TOLERANCE = 1e-7


@cache
def _rule(step: float) -> tuple[Array, Array, Array]:
    t = np.arange(-5.75, 5.75 + step / 2, step)
    return t, np.pi / 2 * np.sinh(t), np.pi / 2 * np.cosh(t) * step


def _nodes(low: Array, high: Array, step: float) -> tuple[Array, Array]:
    t, u, du = _rule(step)
    low, high = np.asarray(low, dtype=float)[..., None], np.asarray(high, dtype=float)[..., None]
    if np.isinf(high).all():
        return low + np.exp(u), np.exp(u) * du
    if np.isinf(low).all():
        return high - np.exp(u), np.exp(u) * du
    gap = (high - low) / (1 + np.exp(2 * np.abs(u)))  # from the nearer end, so that no digits cancel
    return np.where(t < 0, low + gap, high - gap), (high - low) / 2 * du / np.cosh(u) ** 2


def _piece(f: Function, low: Array, high: Array) -> tuple[Array, Array]:
    previous = None
    for step in 2.0 ** -np.arange(3, 10 if np.ndim(low + high) == 0 else 7):
        x, weights = _nodes(low, high, step)
        terms = f(x) * weights
        usable = np.isfinite(terms) & (x != np.asarray(low)[..., None]) & (x != np.asarray(high)[..., None])
        terms = np.where(usable, terms, 0)
        total, size = terms.sum(axis=-1), np.abs(terms).sum(axis=-1)
        bound = TOLERANCE * np.max(size)
        if previous is not None and np.all(np.abs(total - previous) <= bound) and usable.any():
            # What was left out is negligible only if the terms beside every gap, and at both ends, have died away.
            inner = np.zeros_like(usable)
            inner[..., 1:-1] = usable[..., :-2] & usable[..., 2:]
            if np.abs(np.where(inner, 0, terms)).max() / step <= 30 * bound:
                return total, size
        previous = total
    raise FormulaError("not_converged")


def integral(f: Function, low: Array, high: Array, landmarks: list[float]) -> tuple[Array, float]:
    """The integral of f, and the size of the integral of |f| that its error is relative to."""
    ends, sign = [low, high], 1
    if np.ndim(low) == np.ndim(high) == 0:
        if low == high:
            return np.float64(0), 0.0
        sign, low, high = (1, low, high) if low < high else (-1, high, low)
        ends = [low]
        for mark in landmarks:
            if min(mark - ends[-1], high - mark) > 1e-11 * abs(mark):
                ends.append(mark)
        ends.append(high)
    with np.errstate(all="ignore"):
        pieces = [_piece(f, a, b) for a, b in pairwise(ends)]
    return sign * sum(total for total, _ in pieces), float(sum(np.max(size) for _, size in pieces))


def series(f: Function, low: Array, high: Array) -> tuple[Array, float]:
    """The sum from `low` to infinity: directly if the terms die fast, else by Richardson's extrapolation."""
    if np.ndim(low) or not np.isfinite(low) or np.ndim(high) or high != np.inf:
        raise FormulaError("not_converged")
    with np.errstate(all="ignore"):
        terms = f(low + np.arange(4096.0))
    if terms.ndim != 1:
        raise FormulaError("not_converged")
    terms = terms[: np.argmin(np.append(np.isfinite(terms), False))]
    size = float(np.abs(terms / 4096).sum()) * 4096
    if len(terms) > 20 and 0 < size < np.inf and np.abs(terms[-8:]).max() * len(terms) <= 1e-11 * size:
        return terms.sum(), size
    if len(terms) == 4096 and np.abs(terms[2048:]).max() < 0.8 * np.abs(terms[1024:2048]).max():
        sums = np.cumsum(terms)[2 ** np.arange(6, 13) - 1]
        for order in range(1, 6):
            sums = (2**order * sums[1:] - sums[:-1]) / (2**order - 1)
        if abs(sums[1] - sums[0]) <= 1e-9 * abs(sums[1]):
            return sums[1], abs(float(sums[1]))
    raise FormulaError("not_converged")
