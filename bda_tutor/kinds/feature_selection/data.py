"""Features to be judged against a class, and perhaps a linear model that uses them: the data of feature selection."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Annotated

from bda_tutor.errors import InputError
from bda_tutor.files.table import Table
from bda_tutor.kinds.common.binary import positive_class
from bda_tutor.kinds.common.columns import Column, read_column
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.observed import Observed
from bda_tutor.kinds.common.tabular import categorical_columns, categories, category, draw_labels, draw_numbers

MAX_FEATURES = 50
MAX_CLASSES = 20
MAX_DRAWN = 20


@dataclass(frozen=True)
class Candidates(Observed):
    categorical: Annotated[list[str], "columns of numbers that stand for categories"] = field(default_factory=list)
    positive: Annotated[str | None, "the positive one of two classes; 1 among 0/1 or -1/1"] = None
    values: Annotated[dict[str, str], "the value of a feature that the rule tests; its last in order if left out"] = (
        field(default_factory=dict)
    )
    weights: Annotated[dict[str, Fraction], "a model that answers positive if w·x + intercept > 0"] = field(
        default_factory=dict
    )
    intercept: Annotated[Fraction, "the model's free term"] = Fraction(0)
    permutation: Annotated[list[int], "for each row, the row (from 1) whose value it gets in a shuffled column"] = (
        field(default_factory=list)
    )

    def __post_init__(self) -> None:
        self.limit_features(MAX_FEATURES)
        if bool(self.weights) != bool(self.permutation):
            raise InputError("permutation importance needs a model and a shuffle", "Give `weights` and `permutation`.")
        if self.permutation and sorted(self.permutation) != list(range(1, len(self.table) + 1)):
            mend = f"Give each of the numbers 1 to {len(self.table)} once."
            raise InputError("this is not a permutation of the rows", mend, field=("permutation",))

    @cached_property
    def classes(self) -> dict[str, list[int]]:
        """The rows of each class."""
        rows: dict[str, list[int]] = {label: [] for label in categories(self.labels, self.target_name, MAX_CLASSES)}
        if len(rows) == 1:
            raise self.table.error("there is a single class", "Give objects of at least two.", self.target_name)
        for row, label in enumerate(self.labels):
            rows[label].append(row)
        return rows

    @cached_property
    def positive_label(self) -> str | None:
        """None among many classes, which a model or a named positive class does not allow."""
        if len(self.classes) > 2 and self.positive is None and not self.weights:
            return None
        return positive_class(list(self.classes), self.positive, self.target_name)

    @cached_property
    def is_positive(self) -> list[bool]:
        return [label == self.positive_label for label in self.labels]

    @cached_property
    def cells(self) -> dict[str, list[str]]:
        """The categorical features."""
        return {n: self.table.labels(n) for n in categorical_columns(self.table, self.names, self.categorical)}

    @cached_property
    def levels(self) -> dict[str, list[str]]:
        return {name: categories(cells, name) for name, cells in self.cells.items()}

    @cached_property
    def tested(self) -> dict[str, str]:
        """The value of each categorical feature that the rule looks at."""
        tested = {name: levels[-1] for name, levels in self.levels.items()}
        for written, value in self.values.items():
            if (name := self.table.name(written, "values")) not in tested:
                mend = "List it in `categorical`, or remove it here."
                raise InputError(f"'{name}' is not a categorical feature", mend, field=("values", written))
            tested[name] = category(value, self.levels[name], "values", written)
        return tested

    @cached_property
    def indicators(self) -> dict[str, str]:
        """The features of at most two words, each with the word that counts as 1."""
        words = (name for name, levels in self.levels.items() if len(levels) <= 2 and not self.table.is_numeric(name))
        return {name: self.tested[name] for name in words}

    @cached_property
    def numbers(self) -> dict[str, Column]:
        """The features that are numbers, or have two values and so can stand as numbers."""
        found = {}
        for name in self.names:
            if name in self.indicators:
                found[name] = Column([int(cell == self.indicators[name]) for cell in self.cells[name]], 1)
            elif len(self.levels.get(name, ())) <= 2:
                found[name] = read_column(self.table, name)
        return found

    @cached_property
    def model(self) -> dict[str, Fraction]:
        model = {}
        for written, weight in self.weights.items():
            if (name := self.table.name(written, "weights")) not in self.numbers or name in model:
                cause = f"'{name}' is given twice" if name in model else f"'{name}' is not a numeric or binary feature"
                raise InputError(cause, "Give one weight for each feature of the model.", field=("weights", written))
            model[name] = weight
        return model

    def scores(self, numbers: dict[str, Column]) -> Column:
        """The model's w·x + intercept on these values of its features."""
        first, *others = (numbers[name] * weight for name, weight in self.model.items())
        return sum(others, first) + self.intercept


def draw_candidates(data: Candidates, dice: Dice) -> Candidates | None:
    """The same features and categories. Classes keep their shares, or follow the model with one exception."""
    most = max(len(data.classes), *map(len, data.levels.values()), 3)
    if 2 * most > MAX_DRAWN:
        return None
    size = max(min(len(data.table), MAX_DRAWN if data.cells else MAX_DRAWN // 2), 2 * most)
    labels = [label for label, rows in data.classes.items() for _ in range(max(len(rows) * size // len(data.table), 2))]
    size = len(labels)
    columns: dict[str, Sequence[str | Fraction]] = {
        name: draw_labels(data.levels[name], size, dice)
        if name in data.levels
        else dice.shuffled(draw_numbers(data.numbers[name], size, dice))
        for name in data.names
    }
    permutation = dice.shuffled(range(1, size + 1)) if data.weights else []
    columns[data.target_name] = dice.shuffled(labels)
    drawn = replace(data, table=Table.of(columns), permutation=permutation)
    if data.positive_label is None or not data.weights:
        return drawn
    negative, slip = next(label for label in data.classes if label != data.positive_label), dice.integer(0, size - 1)
    answers = [(score > 0) != (row == slip) for row, score in enumerate(drawn.scores(drawn.numbers))]
    columns[data.target_name] = [data.positive_label if answer else negative for answer in answers]
    return replace(drawn, table=Table.of(columns))
