"""The optimum of a linear SVM: exactly from the dual problem, and in floats from the primal one."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from bda_tutor.kinds.common.linear import Matrix, Vector, dot, solve_linear


class Optimum(NamedTuple):
    """Object i lies on its edge of the strip when the intercept is `edges[i]`. The optimal intercepts run from that
    of the object `lowest` to that of `highest`."""

    alphas: Vector
    w: Vector
    edges: Vector
    lowest: int
    highest: int

    @property
    def b(self) -> Fraction:
        return (self.edges[self.lowest] + self.edges[self.highest]) / 2

    @property
    def support(self) -> list[int]:
        return [index for index, alpha in enumerate(self.alphas) if alpha]


def optimum(xs: Matrix, ys: Sequence[int], c: Fraction | None) -> Optimum | None:
    """By an active-set method; None if the margin is hard and the classes cannot be separated.

    The objects of `basis` are kept on the edges of the strip. The multiplier of one that breaks the KKT conditions
    is moved until that object reaches its edge or the multiplier its bound.
    """
    alphas, w = [Fraction(0)] * len(xs), [Fraction(0)] * len(xs[0])
    basis, stalled = [0], False

    def room(index: int, rate: Fraction | int) -> Fraction | None:
        """How long a multiplier can change at this rate; None is for ever."""
        return -alphas[index] / rate if rate < 0 else (c - alphas[index]) / rate if rate and c else None

    while True:
        edges = [y - dot(w, x) for x, y in zip(xs, ys, strict=True)]
        shortfalls = [y * (edge - edges[basis[0]]) for y, edge in zip(ys, edges, strict=True)]  # 1 - margin
        wrong = [i for i, gap in enumerate(shortfalls) if gap and alphas[i] != (c if gap > 0 else 0)]
        if not wrong:
            break
        # After a move of no length the least index goes first, which is Bland's rule against cycling.
        new = wrong[0] if stalled else max(wrong, key=lambda i: abs(shortfalls[i]))
        way, gap, before = 1 if shortfalls[new] > 0 else -1, abs(shortfalls[new]), w
        while basis:
            rates, turn = _direction(xs, ys, basis, new, way)
            closing = dot(turn, turn)
            stops = [(room(i, rate), i) for i, rate in rates.items()] + [(gap / closing if closing else None, -1)]
            reached = [(length, i) for length, i in stops if length is not None]
            if not reached:
                return None
            length, stop = min(reached)
            for i, rate in rates.items():
                alphas[i] += length * rate
            w, gap = [a + length * d for a, d in zip(w, turn, strict=True)], gap - length * closing
            if stop == new:
                break
            if stop < 0:
                basis.append(new)
                break
            basis.remove(stop)
        basis, stalled = basis or [new], w == before
    # An object bounds the intercept from one side unless its multiplier is C, and from the other unless it is 0.
    below = [i for i, y in enumerate(ys) if alphas[i] != (c if y > 0 else 0)]
    above = [i for i, y in enumerate(ys) if alphas[i] != (0 if y > 0 else c)]
    return Optimum(alphas, w, edges, max(below, key=edges.__getitem__), min(above, key=edges.__getitem__))


def _direction(
    xs: Matrix, ys: Sequence[int], basis: list[int], new: int, way: int
) -> tuple[dict[int, Fraction], Vector]:
    """The rates of the multipliers and of w that keep the basis on its edges and Σαy at zero."""
    one, pull = Fraction(1), Fraction(way * ys[new])
    matrix = [[*(one for _ in basis), Fraction(0)], *([*(dot(xs[i], xs[j]) for j in basis), one] for i in basis)]
    pulls = solve_linear(matrix, [-pull, *(-pull * dot(xs[i], xs[new]) for i in basis)])
    assert pulls is not None  # an object joins the basis only if it is affinely independent of it
    moved, pulls = [*basis, new], [*pulls[:-1], pull]
    turn = [dot(pulls, column) for column in zip(*(xs[i] for i in moved), strict=True)]
    return {i: ys[i] * rate for i, rate in zip(moved, pulls, strict=True)}, turn


def float_optimum(xs: np.ndarray, ys: np.ndarray, c: float) -> np.ndarray | None:
    """(w, b) by the augmented Lagrangian, for centred points of size about 1; None if that gives no reliable digits."""
    rows = np.column_stack([xs, np.ones(len(xs))]) * ys[:, None]
    v, alphas = np.zeros(rows.shape[1]), np.zeros(len(rows))
    for round_ in range(60):
        penalty = min(c, 1) * 10.0 ** min(round_ + 1, 14)
        v = _minimum(rows, alphas, penalty, c, v)
        shortfalls = 1 - rows @ v
        alphas = np.clip(alphas + penalty * shortfalls, 0, c)
        broken = np.where(shortfalls > 0, alphas < c, alphas > 0)
        if round_ > 3 and np.abs(shortfalls[broken]).max(initial=0) < 1e-14 * (1 + np.abs(v).sum()):
            size = np.abs(v[:-1]).max()
            if size < 1e-9 * min(c, 1):
                return np.append(0 * v[:-1], v[-1])  # zero weights, but for rounding
            return v if size > 1e-6 else None  # smaller weights hardly show in margins near 1
    return None


def _minimum(rows: np.ndarray, alphas: np.ndarray, penalty: float, c: float, start: np.ndarray) -> np.ndarray:
    """Newton's method on a piecewise quadratic. A faint pull to the last intercept makes it strictly convex."""
    stiffness, centre, v = np.ones(len(start)), np.zeros(len(start)), start
    stiffness[-1], centre[-1] = min(c, 1) ** 2 / penalty, start[-1]
    for _ in range(40):
        pulls = alphas + penalty * (1 - rows @ v)
        active = rows[(pulls > 0) & (pulls < c)]
        gradient = stiffness * (v - centre) - np.clip(pulls, 0, c) @ rows
        # The Hessian is taken by its square root, since the penalty would swamp the rest of it.
        root = np.linalg.qr(np.vstack([np.diag(stiffness**0.5), penalty**0.5 * active])).R
        step = -np.linalg.solve(root, np.linalg.solve(root.T, gradient))
        rates = rows @ step
        # Along the step the slope is linear between the kinks, so its zero is found exactly.
        kinks = np.concatenate([pulls, pulls - c]) / (penalty * np.tile(np.where(rates, rates, np.nan), 2))
        ts = np.sort(np.append(kinks[(kinks > 0) & (kinks < 2)], [0, 2]))
        slopes = (v - centre + ts[:, None] * step) @ (stiffness * step)
        slopes -= np.clip(pulls - penalty * ts[:, None] * rates, 0, c) @ rates
        move = np.interp(0, slopes, ts) * step
        v = v + move
        if np.abs(move).max() <= 1e-15 * np.abs(v).max():
            break
    return v
