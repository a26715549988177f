"""Linear regression in floats, with no normal equations: the cross-check of least squares."""

import math

import numpy as np

from bda_tutor.kinds.common.nudging import Nudge
from bda_tutor.kinds.common.residuals import float_metrics
from bda_tutor.kinds.least_squares.design import Design

RANK_TOLERANCE = 1e-12


def _lasso_weight(x: np.ndarray, y: np.ndarray, ridge: float, lasso: float) -> float:
    """By bisection on the slope of the objective, which rises with the weight."""
    curvature, pull = x @ x + ridge, x @ y
    low, high = sorted((0.0, pull / curvature))
    for _ in range(200):
        middle = (low + high) / 2
        rising = 2 * (curvature * middle - pull) + lasso * np.sign(middle) > 0
        low, high = (low, middle) if rising else (middle, high)
    return float(low)


def float_fit(data: Design, nudged: Nudge) -> dict[str, float]:
    # Values are counted from the first row, so that a large mean costs no digits.
    every = [*data.columns, data.y]
    origin = nudged(np.array([float(column[0]) for column in every]))
    table = nudged(np.column_stack([(column - column[0]).floats() for column in every]))
    means = origin + table.mean(axis=0)
    table -= table.mean(axis=0)
    x, y = table[:, :-1], table[:, -1]
    n, ridge = len(y), float(data.ridge)

    stacked = np.vstack([x, math.sqrt(ridge) * np.eye(x.shape[1])])  # ridge is least squares with made-up rows
    norms = np.linalg.norm(stacked, axis=0)
    norms[norms == 0] = 1
    u, singular, vt = np.linalg.svd(stacked / norms, full_matrices=False)
    r = int((singular > RANK_TOLERANCE).sum())
    inverse = vt[:r].T / singular[:r] / norms[:, None]
    weights = inverse @ (u[:n, :r].T @ y)
    if data.lasso:
        weights = np.array([_lasso_weight(column, y, ridge, float(data.lasso)) for column in x.T])

    metrics = float_metrics(y - x @ weights, y.var())
    sse, intercept = metrics["sse"], means[-1] - means[:-1] @ weights
    variance = sse / (n - r - 1) if n > r + 1 else np.nan
    found = {
        "intercept": intercept,
        "sse": sse,
        "r2": metrics["r2"],
        "adjusted_r2": 1 - variance / y.var(ddof=min(n - 1, 1)),
    }
    for key, weight, row in zip(data.keys, weights, inverse, strict=True):
        found |= {f"weight.{key}": weight, f"t.{key}": weight / np.sqrt(variance * (row @ row))}
    if data.query:
        found["prediction"] = intercept + np.array(data.query_row, dtype=float) @ weights
    error = sse if sse and n > r + 1 else np.nan
    for name, price in (("aic", 2), ("bic", math.log(n))):
        course = np.log(error) - np.log(n - r) + price * r / n
        found[name] = (
            course if data.criteria == "course" else n * np.log(2 * np.pi * np.e * error / n) + price * (r + 1)
        )
    return found
