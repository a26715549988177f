"""A training table of categorical features and a new object to classify: the data of naive Bayes."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import cycle
from typing import Annotated, NamedTuple

from bda_tutor.errors import InputError
from bda_tutor.files.numbers import to_number
from bda_tutor.files.table import Table, label_key
from bda_tutor.kinds.common.dice import Dice

MAX_CLASSES = 30
MAX_FEATURES = 500
DRAWN_ROWS, DRAWN_FEATURES, DRAWN_LEVELS = 16, 5, 4


class Feature(NamedTuple):
    name: str
    value: str  # the new object's, as the table spells it
    cells: list[str]
    levels: list[str]  # every value in the table
    matches: Counter[str]  # the rows with the new object's value, by class


@dataclass(frozen=True)
class Training:
    table: Annotated[Table, "a row for each training object; every feature is taken as categorical"]
    target: Annotated[str, "the column of classes"]
    query: Annotated[dict[str, str], "the new object, as feature: value; other columns are not used"]
    smoothing: Annotated[Fraction, "added to the count of every value that a feature takes in the table"] = Fraction(0)
    smooth_prior: Annotated[bool, "whether the counts of the classes are smoothed too"] = False

    def __post_init__(self) -> None:
        if self.smoothing < 0:
            raise InputError("the smoothing is negative", "Give 0 or more; Laplace's is 1.", field=("smoothing",))
        if not 1 <= len(self.query) <= MAX_FEATURES:
            cause = f"the query has {len(self.query)} features"
            raise InputError(cause, f"Give from 1 to {MAX_FEATURES}, as feature: value.", field=("query",))

    @cached_property
    def target_name(self) -> str:
        return self.table.name(self.target, "target")

    @cached_property
    def labels(self) -> list[str]:
        return self.table.labels(self.target_name)

    @cached_property
    def sizes(self) -> dict[str, int]:
        """The rows of each class, in an order that does not depend on the rows'."""
        sizes = Counter(self.labels)
        if not 2 <= len(sizes) <= MAX_CLASSES:
            cause = "there is a single class" if len(sizes) == 1 else f"there are {len(sizes)} classes"
            raise self.table.error(cause, f"Give objects of 2 to {MAX_CLASSES} classes.", self.target_name)
        return {label: sizes[label] for label in sorted(sizes, key=lambda label: (to_number(label) or 0, label))}

    @cached_property
    def features(self) -> list[Feature]:
        found: dict[str, Feature] = {}
        for written, value in self.query.items():
            name, field = self.table.name(written, "query"), ("query", written)
            if name == self.target_name or name in found:
                cause = f"'{written}' is given twice" if name in found else f"'{written}' is the class to predict"
                raise InputError(cause, "Remove it from the query.", field=field)
            if not value:
                raise InputError("the value is missing", "Give it, or leave this feature out.", field=field)
            cells, key = self.table.labels(name), label_key(value)
            levels = list(dict.fromkeys(cells))
            spelt = next((level for level in levels if label_key(level) == key), value)
            matches = Counter(label for label, cell in zip(self.labels, cells, strict=True) if cell == spelt)
            found[name] = Feature(name, spelt, cells, levels, matches)
        return list(found.values())


def _class_sizes(original: list[int], dice: Dice) -> list[int]:
    """At least two rows a class, and equal classes just if the original's are."""
    count = len(original)
    rows = max(min(sum(original), DRAWN_ROWS), 2 * count + 1)
    if len(set(original)) == 1:
        return [rows // count] * count
    while True:
        extra = Counter(dice.integer(0, count - 1) for _ in range(rows - 2 * count))
        sizes = [2 + extra[index] for index in range(count)]
        if len(set(sizes)) > 1:
            return sizes


def draw_training(data: Training, dice: Dice) -> Training | None:
    """No score is zero. A count is zero only where the original shows how smoothing mends one."""
    features = [feature for feature in data.features if len(feature.levels) > 1][:DRAWN_FEATURES]
    if not features:
        return None
    sizes = dict(zip(data.sizes, _class_sizes(list(data.sizes.values()), dice), strict=True))
    has_gap = data.smoothing and any(len(feature.matches) < len(sizes) for feature in features)
    gap = (dice.choice(features).name, dice.choice(list(sizes))) if has_gap else None
    columns, query = {}, {}
    for feature in features:
        value, *rest = dice.shuffled(feature.levels[:DRAWN_LEVELS])
        others, cells = cycle(rest), []
        for label, size in sizes.items():
            matches = 0 if gap == (feature.name, label) else dice.integer(1, max(size - 1, 2))
            cells += dice.shuffled([value] * matches + [next(others) for _ in range(size - matches)])
        columns[feature.name], query[feature.name] = cells, value
    columns[data.target_name] = [label for label, size in sizes.items() for _ in range(size)]
    order = dice.shuffled(range(sum(sizes.values())))
    table = Table.of({name: [cells[row] for row in order] for name, cells in columns.items()})
    return replace(data, table=table, query=query)
