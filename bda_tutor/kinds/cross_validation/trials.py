"""Small models, each trained on one part of a sample and tested on the other: exactly, and again in floats."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np

from bda_tutor.errors import InputError
from bda_tutor.kinds.common.columns import Column, grain
from bda_tutor.kinds.common.nudging import Nudge
from bda_tutor.kinds.common.residuals import float_metrics
from bda_tutor.kinds.cross_validation.schemes import Split, Splitting
from bda_tutor.worksheet.showing import MAX_TERMS


@dataclass(frozen=True)
class Validation(Splitting):
    model: Annotated[Literal["mean", "line", "nearest"], "mean, line, or nearest (a classifier)"] = "mean"
    metric: Annotated[Literal["mse", "mae"] | None, "for mean and line: mse (the default) or mae"] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.model == "nearest" and self.metric:
            raise InputError("a classifier is judged by its share of errors", "Remove `metric`.", field=("metric",))
        if self.model == "line" and len(self.names) > 1:
            raise InputError("a line takes one feature", "Name it in `features`.", field=("model",))

    @property
    def error_range(self) -> tuple[int, int | None]:
        return 0, 1 if self.model == "nearest" else None

    @property
    def worked_in_full(self) -> bool:
        """Whether each split's error gets a line of its own, or just a place in a table."""
        return len(self.splits) <= MAX_TERMS and len(self.splits[0].test) > 1

    @cached_property
    def labels(self) -> list[str]:
        return self.table.labels(self.target_name)

    @cached_property
    def distances(self) -> list[Column]:
        """Squared, from each object to every object."""
        zero = Column([0] * len(self.table), 1)
        return [sum(((x - x[row]).squared() for x in self.xs), zero) for row in range(len(self.table))]


class Trial(NamedTuple):
    """A model trained and tested once: its parameters, and for each test object its row of a table and its loss."""

    parameters: dict[str, Fraction]
    rows: list[list[Any]]
    losses: list[Fraction]
    tied: bool = False

    @property
    def error(self) -> Fraction:
        return sum(self.losses, Fraction(0)) / len(self.losses)


def _classify(data: Validation, split: Split) -> Trial:
    rows: list[list[Any]] = []
    tied = False
    for row in split.test:
        distance = data.distances[row].numerators
        nearest = min(split.train, key=distance.__getitem__)
        rivals = (other for other in split.train if distance[other] == distance[nearest])
        tied |= any(data.labels[other] != data.labels[nearest] for other in rivals)
        rows.append([data.labels[row], nearest + 1, data.distances[row][nearest], data.labels[nearest]])
    return Trial({}, rows, [Fraction(row[0] != row[-1]) for row in rows], tied)


def _regress(data: Validation, split: Split) -> Trial:
    y = data.y.rows(split.train)
    parameters, predicted = {r"\bar{y}": y.mean()}, [y.mean()] * len(split.test)
    if data.model == "line":
        x = data.xs[0].rows(split.train)
        centred = x - x.mean()
        sxx, sxy = centred @ centred, centred @ y
        if not sxx:
            cause = f"the feature is constant outside the test part ({row_numbers(split.test)}), so no one line is best"
            raise InputError(cause, "Leave two different values in every training part.", field=("table",))
        slope = sxy / sxx
        intercept = y.mean() - slope * x.mean()
        parameters = {r"\bar{x}": x.mean(), **parameters, "S_{xx}": sxx, "S_{xy}": sxy, "w_1": slope, "w_0": intercept}
        predicted = [intercept + slope * data.xs[0][row] for row in split.test]
    rows = [[data.y[row], guess, data.y[row] - guess] for row, guess in zip(split.test, predicted, strict=True)]
    return Trial(parameters, rows, [abs(row[-1]) ** (1 if data.metric == "mae" else 2) for row in rows])


def run_trial(data: Validation, split: Split) -> Trial:
    return _classify(data, split) if data.model == "nearest" else _regress(data, split)


def row_numbers(rows: Sequence[int]) -> str:
    """Counted from 1, with a long run shortened."""
    if len(rows) > 3 and rows[-1] - rows[0] == len(rows) - 1:
        return f"{rows[0] + 1}–{rows[-1] + 1}"
    return ", ".join(str(row + 1) for row in rows)


def float_errors(data: Validation, nudged: Nudge) -> list[float]:
    """The held-out rows get a weight of zero in one least-squares problem, solved by the pseudo-inverse."""
    y = nudged((data.y - data.y[0]).floats())
    columns = [nudged((x - x[0]).floats()) for x in data.xs] if data.model == "line" else []
    design = np.column_stack([np.ones(len(y)), *(x / (abs(x).max() or 1) for x in columns)])
    errors = []
    for split in data.splits:
        trained = np.isin(np.arange(len(y)), split.train)
        residuals = y - design @ np.linalg.pinv(design * trained[:, None]) @ (y * trained)
        errors.append(float_metrics(residuals[~trained], 0)[data.metric or "mse"])
    return errors


def float_shares(data: Validation) -> list[float]:
    """Whole coordinates, so that a tie stays a tie."""
    step = grain(data.xs, 10**99)
    points = np.array([[int((value - x[0]) / step) for value in x] for x in data.xs], dtype=object).T
    gram, labels = points @ points.T, np.array(data.labels)
    order = np.argsort(gram.diagonal() - 2 * gram, axis=1, kind="stable")
    return [
        float(np.mean([labels[order[row][np.isin(order[row], split.train)][0]] != labels[row] for row in split.test]))
        for split in data.splits
    ]
