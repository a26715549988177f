"""The data of a decision tree, and fresh ones like them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Annotated

from bda_tutor.errors import InputError
from bda_tutor.files.table import Table
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.observed import Observed
from bda_tutor.kinds.tree.splits import Criterion, Feature, Node, Sample

MAX_DEPTH = 10
MAX_FEATURES = 100
MAX_LABELS = 30
MAX_LISTED = 15
MAX_DRAWN = 16
_LARGEST = 10**100


@dataclass(frozen=True)
class Training(Observed):
    criterion: Annotated[Criterion, "the impurity: entropy in bits, gini, or variance with divisor n"] = "entropy"
    depth: Annotated[int, "the most levels of splits"] = 1
    categorical: Annotated[list[str], "features whose numbers are only codes"] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.limit_features(MAX_FEATURES)
        if not 1 <= self.depth <= MAX_DEPTH:
            raise InputError(f"a depth of {self.depth} cannot be grown", f"Give 1 to {MAX_DEPTH}.", field=("depth",))

    @cached_property
    def numeric(self) -> list[str]:
        coded = [self.table.name(name, "categorical") for name in self.categorical]
        return [name for name in self.names if name not in coded and self.table.is_numeric(name)]

    @cached_property
    def classes(self) -> list[str]:
        mend = "For a numeric target set `criterion: variance`."
        return [] if self.criterion == "variance" else sorted(self._labels(self.target_name, mend))

    @cached_property
    def root(self) -> Node:
        if self.criterion == "variance":
            values, unit = self._whole(self.target_name)
            rows: list[tuple[int, ...]] = [(1, y, y * y) for y in values]
        else:
            tallies = {label: (1, *(int(label == other) for other in self.classes)) for label in self.classes}
            rows, unit = [tallies[label] for label in self.labels], 1
        sample = Sample(self.criterion, [self._feature(name) for name in self.names], rows, unit)
        root = Node(sample, range(len(rows)), self.depth, MAX_LISTED)
        if not sample.spread(root.tally):
            cause = "every object has the same target, so there is nothing to split"
            raise InputError(cause, "Give objects with different targets.", field=("table", self.target_name))
        if all(min(feature.keys) == max(feature.keys) for feature in sample.features):
            raise InputError("no feature tells the objects apart", "Add a column that varies.", field=("table",))
        return root

    def _feature(self, name: str) -> Feature:
        if name in self.numeric:
            return Feature(name, *self._whole(name))
        categories = self._labels(name, "If it holds numbers, mend the cell that is none; else list `features`.")
        keys = {label: key for key, label in enumerate(categories)}
        return Feature(name, [keys[label] for label in self.table.labels(name)], categories=categories)

    def _labels(self, name: str, mend: str) -> list[str]:
        labels = list(dict.fromkeys(self.table.labels(name)))
        if len(labels) > MAX_LABELS:
            cause = f"column '{name}' has {len(labels)} different labels, over the limit of {MAX_LABELS}"
            raise InputError(cause, mend, field=("table", name))
        return labels

    def _whole(self, name: str) -> tuple[list[int], int]:
        """A column's numerators over their common denominator."""
        values, unit = self.table.numbers(name), 1
        for denominator in {value.denominator for value in values}:
            unit = math.lcm(unit, denominator) if unit < _LARGEST else unit
        whole = [value.numerator * (unit // value.denominator) for value in values]
        if max(unit, *map(abs, whole)) >= _LARGEST:
            cause = f"the numbers of column '{name}' need over 100 digits"
            raise InputError(cause, "Round or rescale them.", field=("table", name))
        return whole, unit


def is_clear_cut(root: Node) -> bool:
    """Every split is the one best, and gains something."""
    return all(len(node.best) == 1 and root.sample.gain(node.best[0]) for node in root.walk() if node.best)


def draw_training(data: Training, dice: Dice) -> Training:
    """Columns of the same sort and range, and a root that splits by the same sort of feature."""
    size = min(len(data.table), MAX_DRAWN)
    by_category = bool(data.root.best[0].feature.categories)
    used = [name for name in data.table.columns if name in (*data.names, data.target_name)]
    coded = [name for name in data.categorical if data.table.name(name) in used]
    for _ in range(40):
        columns = {name: _column(data, name, size, dice) for name in used}
        drawn = replace(data, table=Table.of(columns), categorical=coded)
        root = drawn.root
        unfinished = any(root.sample.spread(child.tally) for child in root.children)
        if bool(root.best[0].feature.categories) == by_category and (unfinished or size < 5) and is_clear_cut(root):
            break
    return drawn


def _column(data: Training, name: str, size: int, dice: Dice) -> Sequence[str | Fraction]:
    """Every value occurs, so no column is constant and no class is lost."""
    values: Sequence[str | Fraction]
    if name == data.target_name and data.classes:
        values = data.classes[: max(2, size - 1)]
    elif name in data.numeric or name == data.target_name:
        values = _numbers(data.table.numbers(name), size, dice)
    else:
        values = list(dict.fromkeys(data.table.labels(name)))[:size]
    repeats = [dice.integer(0, len(values) - 1) for _ in range(size - len(values))]
    return [values[index] for index in dice.shuffled([*range(len(values)), *repeats])]


def _numbers(original: Sequence[Fraction], size: int, dice: Dice) -> list[Fraction]:
    """As many different numbers, in round steps over about the same range."""
    distinct = list(dict.fromkeys(original))
    low, high, count = min(distinct), max(distinct), min(len(distinct), size)
    if len(distinct) <= 2:
        return distinct
    step = Fraction(1, 10**100)
    step *= 10 ** (len(str(int((high - low) / step / 4))) - 1)  # the range holds 4 to 40 steps
    if step < 1 and all(value.denominator == 1 for value in distinct):
        step = Fraction(1)
    first = low // step
    return [n * step for n in dice.sample(range(first, max(high // step, first + count + 2) + 1), count)]
