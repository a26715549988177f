"""The ways to split a sample into a training part and a test part."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from typing import Annotated, Literal, NamedTuple

from bda_tutor.errors import InputError
from bda_tutor.kinds.common.supervised import Supervised

MAX_OBJECTS = 60
MAX_SPLITS = 252  # every half of ten objects
SIZE_FIELDS = {"k-fold": "folds", "hold-out": "test", "complete": "test"}


class Split(NamedTuple):
    """Rows, counted from 0."""

    train: list[int]
    test: list[int]


@dataclass(frozen=True)
class Splitting(Supervised):
    scheme: Annotated[
        Literal["k-fold", "hold-out", "leave-one-out", "complete"], "k-fold, hold-out, leave-one-out or complete"
    ] = "k-fold"
    folds: Annotated[int | None, "the number of folds, for k-fold"] = None
    test: Annotated[int | None, "the size of the test part, for hold-out and complete"] = None

    def __post_init__(self) -> None:
        size = len(self.table)
        if not 2 <= size <= MAX_OBJECTS:
            mend = f"Give 2 to {MAX_OBJECTS} rows: every split is worked out."
            raise InputError(f"a table of this length ({size}) cannot be used", mend, field=("table",))
        for name, value, low, high in (("folds", self.folds, 2, size), ("test", self.test, 1, size - 1)):
            if SIZE_FIELDS.get(self.scheme) != name:
                if value is not None:
                    mend = "Remove it, or change `scheme`."
                    raise InputError(f"the scheme {self.scheme} has no use for `{name}`", mend, field=(name,))
            elif value is None or not low <= value <= high:
                cause = f"the scheme {self.scheme} needs `{name}` from {low} to {high}"
                raise InputError(cause, "Give such a number.", field=("scheme" if value is None else name,))
        if self.scheme == "complete" and (count := math.comb(size, self.test or 0)) > MAX_SPLITS:
            mend = f"At most {MAX_SPLITS} are worked out: use fewer rows, or k-fold."
            raise InputError(f"there are {count} splits", mend, field=("test",))

    @cached_property
    def splits(self) -> list[Split]:
        rows = range(len(self.table))
        if self.test is None:
            count = self.folds or len(rows)
            size, longer = divmod(len(rows), count)
            tests = [list(range(*ends)) for ends in pairwise(n * size + min(n, longer) for n in range(count + 1))]
        elif self.scheme == "complete":
            tests = [list(test) for test in combinations(rows, self.test)]
        else:
            tests = [list(rows[-self.test :])]
        return [Split([row for row in rows if row not in test], test) for test in tests]
