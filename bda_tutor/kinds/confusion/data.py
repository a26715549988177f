"""A classifier's answers counted against the true classes, from four counts, a matrix or a table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated

from bda_tutor.errors import InputError
from bda_tutor.files.table import Table, label_key
from bda_tutor.kinds.common.binary import COUNTS, Confusion, positive_class
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.tabular import MAX_CATEGORIES, categories, category

MAX_DRAWN = 20


@dataclass(frozen=True)
class Tally:
    tp: Annotated[int | None, "true positives"] = None
    fp: Annotated[int | None, "false positives"] = None
    fn: Annotated[int | None, "false negatives"] = None
    tn: Annotated[int | None, "true negatives"] = None
    matrix: Annotated[list[list[int]] | None, "counts; rows are true classes and columns predicted ones"] = None
    classes: Annotated[list[str], "the names of the matrix's classes; 1, 2, ... if left out"] = field(
        default_factory=list
    )
    table: Annotated[Table | None, "a row for each object"] = None
    actual: Annotated[str, "the column of true classes"] = "actual"
    predicted: Annotated[str, "the column of the classifier's answers"] = "predicted"
    positive: Annotated[str | None, "the positive one of two classes; in a table, 1 among 0/1 or -1/1"] = None

    def __post_init__(self) -> None:
        missing = [name for name in COUNTS if getattr(self, name) is None]
        ways = (len(missing) < 4) + (self.matrix is not None) + (self.table is not None)
        if ways != 1:
            cause = "the answers are given in several ways" if ways else "there is nothing to count"
            raise InputError(cause, "Give one of: `tp`, `fp`, `fn` and `tn`; `matrix`; `table`.")
        if self.classes and self.matrix is None:
            raise InputError("`classes` names the rows of a `matrix`", "Remove it.", field=("classes",))
        if self.matrix is not None:
            self._check_matrix(self.matrix)
        elif self.table is None:
            if missing:
                raise InputError(f"the field '{missing[0]}' is missing", "Give all of tp, fp, fn and tn.")
            for name in (name for name in COUNTS if getattr(self, name) < 0):
                raise InputError("a count cannot be negative", "Give a number of objects.", field=(name,))
            if not self.size:
                raise InputError("all four counts are zero", "Give at least one object.")

    def _check_matrix(self, matrix: list[list[int]]) -> None:
        size = len(matrix)
        if not 2 <= size <= MAX_CATEGORIES:
            mend = f"Give a row for each of 2 to {MAX_CATEGORIES} classes, like [[8, 2], [1, 9]]."
            raise InputError(f"the number of rows is {size}", mend, field=("matrix",))
        for index, row in enumerate(matrix):
            if len(row) != size:
                cause = f"the matrix is not square: it has {size} rows, and this one's length is {len(row)}"
                raise InputError(cause, "Give a count for each predicted class.", field=("matrix", index))
            if min(row) < 0:
                raise InputError("a count cannot be negative", "Give numbers of objects.", field=("matrix", index))
        for index, row in enumerate(matrix):
            if not any(row) and not any(other[index] for other in matrix):
                cause = "this class has no objects and is never predicted"
                raise InputError(cause, "Remove its row and its column.", field=("matrix", index))
        if self.classes and not len(self.classes) == len({label_key(name) for name in self.classes if name}) == size:
            raise InputError(f"the matrix has {size} classes", "Give each its own name.", field=("classes",))

    @cached_property
    def pairs(self) -> tuple[list[str], list[str]]:
        """The table's two columns, with each class spelt alike in both."""
        assert self.table is not None
        actual = self.table.labels(self.table.name(self.actual, "actual"))
        predicted = self.table.labels(self.table.name(self.predicted, "predicted"))
        spellings = {label_key(label): label for label in dict.fromkeys(actual)}
        same = {label: spellings.get(label_key(label), label) for label in dict.fromkeys(predicted)}
        return actual, [same[label] for label in predicted]

    @cached_property
    def names(self) -> list[str]:
        if self.table is not None:
            actual, predicted = self.pairs
            categories(predicted, self.predicted)  # scores given for classes are reported in their own column
            return categories(actual + predicted, self.actual)
        return ["+", "-"] if self.matrix is None else self.classes or [str(n + 1) for n in range(len(self.matrix))]

    @cached_property
    def cells(self) -> list[list[int]]:
        """The confusion matrix, with true classes in rows."""
        if self.table is not None:
            counts = Counter(zip(*self.pairs, strict=True))
            return [[counts[actual, predicted] for predicted in self.names] for actual in self.names]
        return self.matrix or [[self.tp or 0, self.fn or 0], [self.fp or 0, self.tn or 0]]

    @cached_property
    def size(self) -> int:
        return sum(map(sum, self.cells))

    @cached_property
    def positive_label(self) -> str | None:
        """None where every class is judged in turn."""
        if self.table is None and self.matrix is None:
            return self.names[0]
        if len(self.names) > 2 and self.positive is not None:
            cause = f"there are {len(self.names)} classes, so none is the positive one"
            raise InputError(cause, f"Remove it, and ask for `precision.{self.positive}`.", field=("positive",))
        if self.table is not None and len(self.names) <= 2:
            return positive_class(self.names, self.positive, self.actual)
        return None if self.positive is None else category(self.positive, self.names, "positive")

    def counts(self, label: str) -> Confusion:
        """This class against all the others."""
        index = self.names.index(label)
        tp, actual = self.cells[index][index], sum(self.cells[index])
        predicted = sum(row[index] for row in self.cells)
        return Confusion(tp, predicted - tp, actual - tp, self.size - actual - predicted + tp)


def draw_tally(data: Tally, dice: Dice) -> Tally:
    """Given in the same way and with the same classes, by a classifier that is mostly right."""
    if data.table is not None:
        size = max(min(data.size, MAX_DRAWN), 4 * len(data.names))
        actual, predicted = zip(*dice.shuffled(_draw_objects(data.names, size, dice)), strict=True)
        columns = {data.table.name(data.actual): actual, data.table.name(data.predicted): predicted}
        return replace(data, table=Table.of(columns))
    places = range(len(data.names))
    if len(places) > 2:
        matrix = [[dice.integer(5, 20) if i == j else max(dice.integer(-2, 6), 0) for j in places] for i in places]
        return replace(data, matrix=matrix)
    # A rare class stays rare.
    right = [dice.integer(10, 45) if 4 * sum(row) < data.size else dice.integer(20, 90) for row in data.cells]
    scales = [10 if 10 * sum(row) >= 9 * data.size else 1 for row in data.cells]
    tp, fp, fn, tn = right[0] * scales[0], dice.integer(2, 25), dice.integer(2, 20), right[1] * scales[1]
    return replace(data, matrix=[[tp, fn], [fp, tn]]) if data.matrix else replace(data, tp=tp, fp=fp, fn=fn, tn=tn)


def _draw_objects(names: Sequence[str], size: int, dice: Dice) -> list[tuple[str, str]]:
    """Each class is both recognised and missed at least once."""
    objects = []
    for index in range(size):
        lap, place = divmod(index, len(names))
        actual = names[place] if lap < 2 else dice.choice(names)
        is_right = lap == 0 or (lap > 1 and dice.integer(1, 4) > 1)
        objects.append((actual, actual if is_right else dice.choice([name for name in names if name != actual])))
    return objects
