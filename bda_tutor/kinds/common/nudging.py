"""A cross-check that knows when floats fail it: it is run again on data whose last digits are nudged."""

import math
from collections.abc import Callable, Mapping

import numpy as np

NUDGE = 1e-14  # some fifty times the rounding of a float
Nudge = Callable[[np.ndarray], np.ndarray]


def _nudged(values: np.ndarray) -> np.ndarray:
    return np.asarray(values * (1 + NUDGE * np.cos(np.arange(values.size) ** 2).reshape(values.shape)))


def _agree(a: float, b: float) -> bool:
    return math.isclose(a, b, rel_tol=1e-7) or max(abs(a), abs(b)) < 1e-9 or (math.isnan(a) and math.isnan(b))


def settled(method: Callable[[Nudge], Mapping[str, float]]) -> dict[str, float | None]:
    """The method's answers, with None for any that the nudge moves."""
    first, second = method(np.asarray), method(_nudged)
    return {name: float(value) if _agree(value, second[name]) else None for name, value in first.items()}
