"""Probabilities as data: checking them, choosing how they print, and their moments in floats."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

import numpy as np

from bda_tutor.errors import FieldPath, InputError, shorten
from bda_tutor.formula.exact import total
from bda_tutor.formula.rounding import number_text, places_of


def require_probability(value: Fraction, field: FieldPath) -> None:
    if not 0 <= value.numerator <= value.denominator:
        raise InputError(f"{number_text(value)} is not a probability", "Give a number from 0 to 1.", field=field)


def require_whole(probabilities: Sequence[Fraction], what: str, field: FieldPath) -> None:
    """They must sum to exactly 1; `what` names them in the message."""
    mass, _ = total(probabilities)
    if mass != 1:
        mend = "Make them sum to 1" + ("; write 1/3 rather than 0.33." if abs(mass - 1) * 50 <= 1 else ".")
        raise InputError(f"{what} sum to {shorten(number_text(mass))}", mend, field=field)


def are_decimals(values: Iterable[Fraction]) -> bool:
    """Whether these read best as decimals: all can be written so, and not all are whole."""
    denominators = {value.denominator for value in values} - {1}
    return bool(denominators) and all(places_of(Fraction(1, bottom)) is not None for bottom in denominators)


def float_moments(values: Sequence[Fraction], weights: np.ndarray) -> tuple[float, float]:
    """For cross-checks: the mean and variance from the steps of the distribution function, with no squares taken.

    The variance is half the mean squared distance between two draws, summed gap by gap. Values are counted from
    the first of them, so that a large mean costs no digits.
    """
    origin = values[0]
    shifted = np.array([value - origin for value in values], dtype=float)
    order = np.argsort(shifted)
    gaps, shares = np.diff(shifted[order]), weights[order] / weights.sum()
    below, above = gaps * np.cumsum(shares)[:-1], gaps * np.cumsum(shares[::-1])[::-1][1:]
    mean = float(origin) + shifted.min() + above.sum()
    return float(mean), float(above @ (2 * np.cumsum(below) - below))
