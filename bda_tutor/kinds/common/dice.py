"""Random draws that are the same on every machine.

All come from `random.Random(str).random()`, the one stream that Python promises never to change.
"""

import random
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, key: str) -> None:
        self._random = random.Random(key).random

    def integer(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + int(self._random() * (high - low + 1))

    def number(self, low: Fraction | int | str, high: Fraction | int | str, step: Fraction | int | str) -> Fraction:
        """One of low, low + step, ... up to high; decimals are given as text, like "0.05"."""
        first, last, gap = Fraction(low), Fraction(high), Fraction(step)
        return first + gap * self.integer(0, (last - first) // gap)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.integer(0, len(options) - 1)]

    def sample(self, options: Iterable[T], count: int) -> list[T]:
        left = list(options)
        return [left.pop(self.integer(0, len(left) - 1)) for _ in range(count)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        listed = list(items)
        return self.sample(listed, len(listed))

    def shares(self, count: int, whole: int) -> list[Fraction]:
        """Positive probabilities that sum to 1, in steps of 1/whole."""
        cuts = [0, *sorted(self.sample(range(1, whole), count - 1)), whole]
        return [Fraction(cuts[n + 1] - cuts[n], whole) for n in range(count)]
