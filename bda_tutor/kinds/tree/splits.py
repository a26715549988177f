"""The greedy search for a decision tree's splits, in whole numbers so that ties are exact."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import accumulate
from operator import sub
from typing import Literal, NamedTuple

Criterion = Literal["entropy", "gini", "variance"]
# What impurity needs to know of some objects: their number, then the count of each class, or Σy and Σy².
Tally = tuple[int, ...]
_BIT = 2**52


@cache
def _log2(n: int) -> int:
    """In units of 1/_BIT. It is a sum over prime factors, so equal entropies come out exactly equal."""
    factor = next((p for p in range(2, math.isqrt(n) + 1) if n % p == 0), None)
    return _log2(factor) + _log2(n // factor) if factor else int(math.log2(n) * _BIT)


def _sum(*tallies: Tally) -> Tally:
    return tuple(map(sum, zip(*tallies, strict=True)))


class Feature(NamedTuple):
    """A number is its key over `unit`; a category is the one at its key among `categories`."""

    name: str
    keys: list[int]
    unit: int = 1
    categories: Sequence[str] = ()


class Split(NamedTuple):
    """`keys` are the two on either side of a threshold, or those of the categories, one for each child."""

    feature: Feature
    keys: Sequence[int]
    children: Sequence[Tally]

    @property
    def threshold(self) -> Fraction:
        return Fraction(sum(self.keys), 2 * self.feature.unit)


@dataclass(frozen=True)
class Sample:
    """`rows` has the tally of each object; a numeric target is counted in units of 1/`unit`."""

    criterion: Criterion
    features: Sequence[Feature]
    rows: Sequence[Tally]
    unit: int = 1

    def spread(self, tally: Tally) -> int:
        """The impurity times n² and `scale`."""
        n, *rest = tally
        if self.criterion == "variance":
            return n * rest[1] - rest[0] * rest[0]
        if self.criterion == "gini":
            return n * n - sum([count * count for count in rest])
        return n * (n * _log2(n) - sum([count * _log2(count) for count in rest if count]))

    @property
    def scale(self) -> int:
        return _BIT if self.criterion == "entropy" else self.unit**2

    def impurity(self, tally: Tally) -> Fraction:
        """Exact, but for an entropy, which is good to 15 digits."""
        return Fraction(self.spread(tally), tally[0] ** 2 * self.scale)

    def gain(self, split: Split) -> Fraction:
        parent = _sum(*split.children)
        left_over = sum((child[0] * self.impurity(child) for child in split.children), Fraction(0))
        return self.impurity(parent) - left_over / parent[0]

    def ranked_splits(self, feature: Feature, objects: Sequence[int], count: int) -> list[Split]:
        """The `count` best splits by a feature and all that tie with the best; the best first, then the lowest."""
        groups: dict[int, list[Tally]] = defaultdict(list)
        for index in objects:
            groups[feature.keys[index]].append(self.rows[index])
        keys = sorted(groups)
        tallies = [_sum(*group) if len(group) > 1 else group[0] for group in map(groups.__getitem__, keys)]
        if feature.categories or len(keys) < 2:
            return [Split(feature, keys, tallies)] if len(keys) > 1 else []
        *lefts, whole = zip(*map(accumulate, zip(*tallies, strict=True)), strict=True)
        pairs = [(left, tuple(map(sub, whole, left))) for left in lefts]
        # Division of whole numbers rounds correctly, so these floats keep the order and the ties of the fractions.
        costs = [(self.spread(a) * b[0] + self.spread(b) * a[0]) / (a[0] * b[0]) for a, b in pairs]
        places = sorted(range(len(costs)), key=costs.__getitem__)[: max(count, costs.count(min(costs)))]
        splits = [Split(feature, keys[place : place + 2], pairs[place]) for place in places]
        return sorted(splits, key=self.gain, reverse=True) if len(splits) > 1 else splits


@dataclass(frozen=True)
class Node:
    """A node works out its splits and children only when asked. `depth` is how many more levels may grow."""

    sample: Sample
    objects: Sequence[int]
    depth: int
    listed: int = 1  # how many of each feature's splits to keep

    @cached_property
    def tally(self) -> Tally:
        return _sum(*map(self.sample.rows.__getitem__, self.objects))

    @cached_property
    def candidates(self) -> dict[str, list[Split]]:
        return {f.name: self.sample.ranked_splits(f, self.objects, self.listed) for f in self.sample.features}

    @cached_property
    def best(self) -> list[Split]:
        """The splits of the greatest gain, of which the first is made; none in a leaf."""
        if not self.depth or not self.sample.spread(self.tally):
            return []
        splits = [split for splits in self.candidates.values() for split in splits]
        gains = [self.sample.gain(split) for split in splits]
        top = max(gains, default=0)
        return [split for split, gain in zip(splits, gains, strict=True) if gain == top]

    @cached_property
    def children(self) -> list["Node"]:
        if not self.best:
            return []
        feature, keys, _ = self.best[0]
        parts: dict[int, list[int]] = {key: [] for key in keys}
        for index in self.objects:
            key = feature.keys[index]
            parts[key if feature.categories else keys[key > keys[0]]].append(index)
        return [Node(self.sample, part, self.depth - 1) for part in parts.values()]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()
