"""The error of a small model by hold-out, k-fold, leave-one-out or complete cross-validation.

The model is the training mean, a least-squares line in one feature, or the class of the nearest neighbour (Euclidean;
of equally near objects, the earliest). Rows are never shuffled: hold-out tests on the last rows, folds are runs of
rows with any longer ones first, and complete cross-validation takes the test parts in lexicographic order. The estimate
is the plain mean of the splits' errors. There may be up to 60 rows and 252 splits.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from bda_tutor.formula.tree import Formula, Symbol, call, integer, joined
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.columns import Column, grain
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.nudging import Nudge, settled
from bda_tutor.kinds.common.supervised import HAND_SIZE, draw_target, small_column
from bda_tutor.kinds.cross_validation.schemes import Split
from bda_tutor.kinds.cross_validation.trials import (
    Trial,
    Validation,
    float_errors,
    float_shares,
    row_numbers,
    run_trial,
)
from bda_tutor.worksheet import Cell, Math, Quantity, Word, Worksheet
from bda_tutor.worksheet.showing import MAX_TERMS

TOPIC = "quality"
ANSWERS = {
    "splits": "the number of splits, and so of models trained",
    "error.N": "the error on the test part of split N: MSE, MAE or the share of wrong classes",
    "cv": "the mean of these errors",
}
MEAN = r"\frac{1}{k} \sum_{j=1}^{k} Q_j"


Data = Validation


def answers(data: Data) -> list[str]:
    return ["splits", *(f"error.{n}" for n in range(1, len(data.splits) + 1)), "cv"]


def main(data: Data) -> list[str]:
    return ["cv"]


def solve(data: Data, sheet: Worksheet) -> None:
    sheet.decimals = data.model != "nearest"
    uneven = len({len(split.test) for split in data.splits}) > 1
    sheet.task(uneven=uneven, names=[] if data.model == "mean" else data.names, numbered=sheet.wants("error"))
    needed = {n: split for n, split in enumerate(data.splits, 1) if sheet.wants("cv", f"error.{n}")}
    tests = [row_numbers(split.test) for split in needed.values()]
    with sheet.step("split"):
        _count(data, sheet)
        if needed and data.model == "nearest" and data.scheme != "leave-one-out":
            sheet.table([Word("split_number"), Word("test_rows")], [list(needed), tests], across=True)
    if not needed:
        return
    trials = {n: run_trial(data, split) for n, split in needed.items()}
    if data.model != "nearest":
        with sheet.step("train"):
            symbols = next(iter(trials.values())).parameters
            columns = [[trial.parameters[symbol] for trial in trials.values()] for symbol in symbols]
            sheet.table([Word("split_number"), Word("test_rows"), *map(Math, symbols)], [list(needed), tests, *columns])
    with sheet.step("test"):
        _tabulate(data, sheet, trials)
        errors = [_error(data, sheet, n, trial) for n, trial in trials.items()]
        if not data.worked_in_full and (sheet.wants("error") or len(data.splits[0].test) > 1):
            sheet.table([Word("split_number"), Math("Q_j")], [list(trials), errors], across=True)
    if sheet.wants("cv"):
        _average(data, sheet, errors, [loss for trial in trials.values() for loss in trial.losses])


def _count(data: Data, sheet: Worksheet) -> None:
    if data.scheme == "complete":
        general = r"\frac{n!}{t! \, (n - t)!}"
        sheet.define(
            "splits", "n! / (t! * (n - t)!)", "k", general, n=len(data.table), t=data.test, count=True, range=(1, None)
        )
        if data.test != 1:
            sheet.mistake("splits", "ordered", "n! / (n - t)!", n=len(data.table), t=data.test)
    elif data.scheme != "hold-out" or sheet.wants("splits"):
        sheet.state(sheet.given("splits", len(data.splits), "k", count=True, range=(1, None)))


def _tabulate(data: Data, sheet: Worksheet, trials: Mapping[int, Trial]) -> None:
    header: list[Cell] = [*map(Math, ("y", r"\hat{y}", "e", "|e|" if data.metric == "mae" else "e^2"))]
    if data.model == "nearest":
        header = [Word("class"), Word("neighbour"), Math(r"\rho^2"), Word("predicted"), Word("is_error")]
    rows = [
        [n, row + 1, *cells, loss]
        for n, trial in trials.items()
        for row, cells, loss in zip(data.splits[n - 1].test, trial.rows, trial.losses, strict=True)
    ]
    sheet.table([Word("split_number"), Word("object"), *header], list(zip(*rows, strict=True)), decimal=True)
    if any(trial.tied for trial in trials.values()):
        sheet.say("tie")
        sheet.degenerate = True


def _mean_of(terms: Sequence[Fraction | Quantity]) -> tuple[Formula, dict[str, Any]]:
    """The formula of a mean, and its inputs."""
    inputs = {f"q{n}": term for n, term in enumerate(terms)}
    total = joined("add", [*map(Symbol, inputs)])
    return call("div", total, integer(len(terms))) if len(terms) > 1 else total, inputs


def _error(data: Data, sheet: Worksheet, number: int, trial: Trial) -> Quantity:
    name, (formula, inputs) = f"error.{number}", _mean_of(trial.losses)
    work = partial(sheet.define, general="") if data.worked_in_full else sheet.compute
    error = work(name, formula, f"Q_{{{number}}}", range=data.error_range, **inputs)
    if len(trial.losses) > 1 and error.value:
        sheet.mistake(name, "not_averaged", sum(trial.losses))
    return error


def _average(data: Data, sheet: Worksheet, errors: Sequence[Quantity], losses: Sequence[Fraction]) -> None:
    formula, inputs = _mean_of(errors)
    if len(errors) == 1:
        cv = sheet.define("cv", formula, "Q", range=data.error_range, **inputs)
    else:
        with sheet.step("average"):
            if len(errors) <= MAX_TERMS:
                cv = sheet.define("cv", formula, r"\mathrm{CV}", MEAN, range=data.error_range, **inputs)
            else:
                cv = sheet.compute("cv", formula, r"\mathrm{CV}", range=data.error_range, **inputs)
                sheet.conclude(cv, [("=", MEAN)])
        sheet.mistake("cv", "splits_not_averaged", cv.value * len(errors))
    if sheet.facts["uneven"]:
        sheet.mistake("cv", "pooled", sum(losses, Fraction(0)) / len(losses))
    if len(losses) > len(errors):
        sheet.mistake("cv", "not_averaged", sum(losses, Fraction(0)) / len(errors))
    if data.model == "nearest":
        sheet.mistake("cv", "accuracy", 1 - cv.value)
    else:  # a zero typed for a classifier may as well be a guess
        everything = list(range(len(data.table)))
        tested = everything if len(errors) > 1 else data.splits[0].test
        sheet.mistake("cv", "leak", run_trial(data, Split(everything, tested)).error)
    sheet.degenerate |= not cv.value or (data.model == "nearest" and 2 * cv.value >= 1)


def crosscheck(data: Data) -> Mapping[str, Check]:
    def method(nudged: Nudge) -> dict[str, float]:
        errors = float_shares(data) if data.model == "nearest" else float_errors(data, nudged)
        numbered = {f"error.{n}": error for n, error in enumerate(errors, 1)}
        return {"splits": len(errors), **numbered, "cv": float(np.mean(errors))}

    return settled(method)


def draw(data: Data, dice: Dice) -> Data:
    size = min(len(data.table), HAND_SIZE)
    y: Sequence[Fraction | str]
    if data.model == "nearest":
        # The classes lie one after another along the first feature, but for one pair of neighbours that is swapped.
        xs = [Column(dice.sample(range(1, 4 * size // len(data.xs) + size), size), 1) for _ in data.xs]
        if data.scheme == "leave-one-out":  # the order of rows is then free, and sorted ones are easier by hand
            xs[0] = Column(sorted(xs[0].numerators), 1)
        along, place = sorted(dice.sample(data.labels, size)), dice.integer(1, size - 1)
        along[place - 1], along[place] = along[place], along[place - 1]
        y = [along[sorted(xs[0].numerators).index(value)] for value in xs[0].numerators]
    elif data.model == "line":
        x = data.xs[0] if size == len(data.table) else small_column(dice, size)
        xs = [x + grain([x], 100) * dice.integer(0, 2)]
        y = draw_target(data.y, [-1 if (data.y - data.y.mean()) @ data.xs[0] < 0 else 1], xs, dice)
    else:
        xs, y = [], draw_target(data.y, [], [], dice)
    test = data.test and max(data.test * size // len(data.table), 1)
    features = data.features if xs else []
    return replace(
        data, table=data.table_of(xs, y), features=features, folds=data.folds and min(data.folds, size), test=test
    )
