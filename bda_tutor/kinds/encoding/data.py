"""Categorical features and classes, as a table or just by their counts: the data of encodings."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Annotated

from bda_tutor.errors import InputError
from bda_tutor.files.table import Table
from bda_tutor.kinds.common.binary import positive_class
from bda_tutor.kinds.common.columns import Column, chosen_columns, read_column
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.tabular import MAX_CATEGORIES, categorical_columns, categories, draw_labels, draw_numbers

MAX_FEATURES = 500
MAX_DRAWN = 12


@dataclass(frozen=True)
class Coding:
    table: Annotated[Table | None, "a row for each object"] = None
    target: Annotated[str | None, "the table's column to predict"] = None
    feature: Annotated[str | None, "the column to encode; the first categorical one if left out"] = None
    categorical: Annotated[list[str], "columns of numbers that stand for categories"] = field(default_factory=list)
    positive: Annotated[str | None, "the positive one of two classes; 1 among 0/1 or -1/1"] = None
    regression: Annotated[bool | None, "whether the target is a quantity; so it is if it has over two numbers"] = None
    smoothing: Annotated[Fraction | None, "C: so many objects with the overall mean join each category"] = None
    levels: Annotated[dict[str, int], "with no table: how many values each categorical feature has"] = field(
        default_factory=dict
    )
    numeric: Annotated[int, "beside `levels`: the number of numeric features"] = 0
    classes: Annotated[dict[str, int], "with no table: how many objects each class has"] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if (self.table is None) == (not self.levels and not self.classes):
            raise InputError("the data must be either a table or counts", "Give `table`, or `levels` or `classes`.")
        for name, needs in (("target", "table"), ("feature", "table"), ("smoothing", "target"), ("numeric", "levels")):
            if getattr(self, name) and not getattr(self, needs):
                raise InputError(f"`{name}` has no meaning without `{needs}`", "Add that, or remove it.", field=(name,))
        if self.numeric < 0:
            raise InputError("a count cannot be negative", "Give 0 or more.", field=("numeric",))
        if self.smoothing is not None and self.smoothing <= 0:
            raise InputError("the smoothing is not positive", "Give more than 0, or remove it.", field=("smoothing",))
        for name, counts, limit in (("levels", self.levels, MAX_FEATURES), ("classes", self.classes, MAX_CATEGORIES)):
            if len(counts) > limit:
                raise InputError(f"there are over {limit} entries", "Give fewer.", field=(name,))
            for key in (key for key, count in counts.items() if count < 1):
                raise InputError("the count is not positive", "Give 1 or more.", field=(name, key))
        if len(self.classes) == 1:
            raise InputError("there is a single class", "Give at least two.", field=("classes",))

    @property
    def rows(self) -> Table:
        assert self.table is not None
        return self.table

    @cached_property
    def target_name(self) -> str:
        return self.rows.name(self.target, "target") if self.target else ""

    @cached_property
    def features(self) -> list[str]:
        return chosen_columns(self.table, [], self.target_name, "table") if self.table else []

    @cached_property
    def level_counts(self) -> dict[str, int]:
        """Of each categorical feature."""
        if self.table is None:
            return self.levels
        named = [*self.categorical, *([self.table.name(self.feature, "feature")] if self.feature else [])]
        return {n: len(set(self.table.labels(n))) for n in categorical_columns(self.table, self.features, named)}

    @property
    def numeric_count(self) -> int:
        return len(self.features) - len(self.level_counts) if self.table else self.numeric

    @cached_property
    def feature_name(self) -> str:
        """Empty if there is nothing to encode."""
        if not self.feature:
            return next(iter(self.level_counts), "") if self.table else ""
        if (name := self.rows.name(self.feature, "feature")) not in self.features:
            raise InputError(f"'{name}' is not a feature", "Name another column.", field=("feature",))
        return name

    @cached_property
    def cells(self) -> list[str]:
        return self.rows.labels(self.feature_name) if self.feature_name else []

    @cached_property
    def values(self) -> list[str]:
        """The categories of the encoded feature, in the order of their codes."""
        return categories(self.cells, self.feature_name)

    @cached_property
    def is_regression(self) -> bool:
        if not self.target or self.regression is not None:
            return bool(self.target and self.regression)
        return not categorical_columns(self.rows, [self.target_name], self.categorical)

    @cached_property
    def class_sizes(self) -> dict[str, int]:
        if not self.target or self.is_regression:
            return self.classes
        sizes = Counter(self.rows.labels(self.target_name))
        if len(sizes) == 1:
            raise self.rows.error("there is a single class", "Give objects of at least two.", self.target_name)
        return {label: sizes[label] for label in categories(sizes, self.target_name)}

    @cached_property
    def positive_label(self) -> str | None:
        if self.target and self.values and len(self.class_sizes) == 2:
            return positive_class(list(self.class_sizes), self.positive, self.target_name)
        return None

    @cached_property
    def outcomes(self) -> Column | None:
        """What target encoding averages: the target, or 1 for the positive class. Many classes have no such number."""
        if self.positive_label is not None:
            return Column([int(label == self.positive_label) for label in self.rows.labels(self.target_name)], 1)
        return read_column(self.rows, self.target_name) if self.is_regression else None


def draw_coding(data: Coding, dice: Dice) -> Coding | None:
    """The same features, categories and classes. A binary feature stays binary, and the classes keep their order."""
    if data.table is None:
        levels = {name: count if count <= 2 else dice.integer(3, 12) for name, count in data.levels.items()}
        classes = {name: _about(count, dice) for name, count in data.classes.items()}
        return replace(data, levels=levels, classes=classes, numeric=data.numeric and dice.integer(2, 9))
    most = max(len(data.class_sizes), *data.level_counts.values(), 3)
    if most > MAX_DRAWN:
        return None
    size = max(min(len(data.table), MAX_DRAWN), 2 * most)
    columns: dict[str, Sequence[str | Fraction]] = {}
    for name in (*data.features, *filter(None, [data.target_name])):
        if name in data.level_counts or (name == data.target_name and not data.is_regression):
            columns[name] = draw_labels(categories(data.table.labels(name), name), size, dice)
        else:
            columns[name] = dice.shuffled(draw_numbers(read_column(data.table, name), size, dice))
    return replace(data, table=Table.of(columns), smoothing=data.smoothing and Fraction(dice.integer(1, 5)))


def _about(count: int, dice: Dice) -> int:
    """From half of a count to half as much again, with two significant digits."""
    unit: int = 10 ** max(len(str(count)) - 2, 0)
    return unit * dice.integer(count // unit // 2 + 1, 3 * (count // unit) // 2 + 2)
