"""The errors of regression models on one sample, and which model is better.

A residual is the actual value less the prediction, and means divide by the number of rows. MAPE is a fraction, not
a percentage, and does not exist if an actual value is zero; R² does not exist if all actual values are equal. The
best model is that of the least SSE. It takes up to 100 models.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any

import numpy as np

from bda_tutor.errors import InputError
from bda_tutor.files.numbers import to_number
from bda_tutor.files.table import Table
from bda_tutor.formula.exact import undefined
from bda_tutor.formula.latex import name_latex
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.columns import Column, chosen_columns, column_total, grain, read_column
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.residuals import NONNEGATIVE, define_r2, define_sse, define_tss, float_metrics
from bda_tutor.worksheet import Math, Quantity, Worksheet

TOPIC = "regression"
ANSWERS = {
    "sse.M": "the sum of model M's squared residuals",
    "mse.M": "their mean",
    "rmse.M": "the root of MSE",
    "mae.M": "the mean absolute residual",
    "mape.M": "the mean of |residual / actual|, as a fraction",
    "r2.M": "1 - SSE / TSS",
    "best": "the model of the least SSE",
}
METRICS = ("sse", "mse", "rmse", "mae", "mape", "r2")
FROM_SQUARES = ("sse", "mse", "rmse", "r2")
MAX_MODELS = 100
HAND_SIZE = 12  # rows


@dataclass(frozen=True)
class Data:
    table: Annotated[Table, "a row for each object"]
    actual: Annotated[str, "the column of actual values"] = "actual"
    models: Annotated[list[str], "the columns of predictions; all the others that hold numbers by default"] = field(
        default_factory=list
    )

    @cached_property
    def actual_name(self) -> str:
        return self.table.name(self.actual, "actual")

    @cached_property
    def names(self) -> list[str]:
        names = chosen_columns(self.table, self.models, self.actual_name, "models")
        if not self.models:  # a column of names or remarks is no model
            numeric = [name for name in names if any(to_number(c) is not None for c in self.table.columns[name])]
            names = numeric or names
        if len(names) > MAX_MODELS:
            raise InputError(f"there are {len(names)} models", f"Give 1 to {MAX_MODELS}.", field=("models",))
        if not names:
            raise InputError("there are no predictions", "Add a column for each model.", field=("table",))
        return names

    @cached_property
    def y(self) -> Column:
        return read_column(self.table, self.actual_name)

    @cached_property
    def predictions(self) -> dict[str, Column]:
        return {name: read_column(self.table, name) for name in self.names}

    @cached_property
    def residuals(self) -> dict[str, Column]:
        return {name: self.y - predicted for name, predicted in self.predictions.items()}

    def index(self, model: str) -> str:
        """The subscript of a model's symbols; a lone model needs none."""
        return f"_{{{name_latex(model)}}}" if len(self.names) > 1 else ""


def answers(data: Data) -> list[str]:
    return [*(f"{metric}.{model}" for metric in METRICS for model in data.names), "best"]


def main(data: Data) -> list[str]:
    return ["sse", "best"] if len(data.names) > 1 else ["mse", "mae", "r2"]


def solve(data: Data, sheet: Worksheet) -> None:
    def needing(*metrics: str) -> list[str]:
        return [model for model in data.names if sheet.wants(*(f"{metric}.{model}" for metric in metrics))]

    sheet.decimals = True
    sheet.task(names=data.names)
    sheet.given("n", len(data.table))
    squared = data.names if sheet.wants("best") else needing(*FROM_SQUARES)
    with sheet.step("residuals"):
        _tabulate(data, sheet, [model for model in data.names if model in squared + needing("mae", "mape")], squared)
    sse: dict[str, Quantity] = {}
    if squared:
        with sheet.step("sse"):
            sse = {
                model: define_sse(sheet, f"sse.{model}", data.residuals[model], data.index(model)) for model in squared
            }
        sheet.degenerate |= not all(total.value for total in sse.values())
    if models := needing("mse", "rmse"):
        _mean_squares(data, sheet, {model: sse[model] for model in models})
    if models := needing("mae"):
        _mean_absolute(data, sheet, models)
    if models := needing("mape"):
        _mean_relative(data, sheet, models)
    if models := needing("r2"):
        _determination(data, sheet, {model: sse[model] for model in models})
    if sheet.wants("best"):
        _compare(data, sheet, sse)


def _tabulate(data: Data, sheet: Worksheet, models: Sequence[str], squared: Sequence[str]) -> None:
    """Two models to a table, which is what a page has room for."""
    for start in range(0, len(models), 2):
        columns = {"y": data.y}
        for model in models[start : start + 2]:
            index, residuals = data.index(model), data.residuals[model]
            columns |= {rf"\hat{{y}}{index}": data.predictions[model], f"e{index}": residuals}
            if model in squared:
                columns[f"e{index}^2"] = residuals.squared()
        sheet.table([*map(Math, columns)], [*columns.values()])


def _mean_squares(data: Data, sheet: Worksheet, totals: dict[str, Quantity]) -> None:
    with sheet.step("mse", rooted=sheet.wants("rmse")):
        for model, sse in totals.items():
            name, root = f"mse.{model}", f"rmse.{model}"
            mse = sheet.define(name, "sse / n", r"\mathrm{MSE}" + data.index(model), sse=sse, range=NONNEGATIVE)
            sheet.mistake(name, "sse_for_mse", sse.value)
            if len(data.table) <= HAND_SIZE:  # beyond that it is too near the key to tell
                sheet.mistake(name, "one_less", "sse / (n - 1)", sse=sse)
            if sheet.wants(root):
                sheet.define(root, "sqrt(mse)", r"\mathrm{RMSE}" + data.index(model), mse=mse, range=NONNEGATIVE)
                sheet.mistake(root, "root_forgotten", mse.value)
                sheet.mistake(root, "root_of_sum", "sqrt(sse)", sse=sse)
                sheet.mistake(root, "root_before_mean", "sqrt(sse) / n", sse=sse)


def _mean_absolute(data: Data, sheet: Worksheet, models: Sequence[str]) -> None:
    with sheet.step("mae"):
        for model in models:
            name, index, residuals = f"mae.{model}", data.index(model), data.residuals[model]
            total = column_total(sheet, f"absolute.{model}", abs(residuals), r"\mathrm{SAE}" + index, r"\sum |e_i|")
            sheet.define(name, "S / n", r"\mathrm{MAE}" + index, S=total, range=NONNEGATIVE)
            sheet.mistake(name, "sum_for_mean", total.value)
            if abs(residuals.sum()) < total.value:
                sheet.mistake(name, "signs_kept", residuals.mean())
                sheet.mistake(name, "signs_kept", -residuals.mean())


def _ratios(above: Column, below: Column) -> list[Fraction]:
    pairs = zip(above.numerators, below.numerators, strict=True)
    return [Fraction(abs(top) * below.denominator, abs(bottom) * above.denominator) for top, bottom in pairs]


def _mean_relative(data: Data, sheet: Worksheet, models: Sequence[str]) -> None:
    with sheet.step("mape"):
        if 0 in data.y.numerators:
            sheet.say("zero_actual", row=data.y.numerators.index(0) + 1)
            sheet.degenerate = True
            for model in models:
                sheet.given(f"mape.{model}", undefined(), r"\mathrm{MAPE}" + data.index(model))
            return
        for model in models:
            name, index, residuals = f"mape.{model}", data.index(model), data.residuals[model]
            general = r"\sum \left|\frac{e_i}{y_i}\right|"
            total = sheet.total(f"relative.{model}", _ratios(residuals, data.y), r"\mathrm{SAPE}" + index, general)
            mape = sheet.define(name, "S / n", r"\mathrm{MAPE}" + index, S=total, range=NONNEGATIVE)
            sheet.mistake(name, "sum_for_mean", total.value)
            sheet.mistake(name, "bare_percentage", 100 * mape.value)


def _determination(data: Data, sheet: Worksheet, totals: dict[str, Quantity]) -> None:
    with sheet.step("r2"):
        sheet.define("mean", "S / n", r"\bar{y}", r"\frac{1}{n} \sum y_i", S=data.y.sum())
        tss = define_tss(sheet, data.y)
        for model, sse in totals.items():
            define_r2(sheet, f"r2.{model}", sse, data.index(model))
        worse = [model for model, sse in totals.items() if sse.value > tss.value]
        if not tss.value:
            sheet.say("constant_actual")
        elif worse:
            sheet.say("negative_r2", worse=worse)
    sheet.degenerate |= any(sse.value >= tss.value for sse in totals.values())


def _compare(data: Data, sheet: Worksheet, sse: dict[str, Quantity]) -> None:
    # These metrics rank the models alike, and a student compares the ones that were asked for.
    asked = (metric for metric in ("sse", "mse", "rmse") if all(sheet.wants(f"{metric}.{model}") for model in sse))
    metric = next(asked, "sse")
    best = sheet.choose("best", {model: sheet.results[f"{metric}.{model}"] for model in sse}, least=True).best
    absolute = {model: abs(residuals).sum() for model, residuals in data.residuals.items()}
    by_mae = min(absolute, key=absolute.__getitem__)
    disputed = all(absolute[by_mae] < absolute[model] for model in best)
    with sheet.step("compare"):
        sheet.state(*sorted(sse.values(), key=lambda total: total.value))
        sheet.say("winner", best=best)
        if disputed and sheet.wants("mae"):
            sheet.say("mae_disagrees", model=by_mae)
    worst = max(sse, key=lambda model: sse[model].value)
    if disputed:
        sheet.mistake("best", "judged_by_mae", by_mae)
    if not (disputed and worst == by_mae):
        sheet.mistake("best", "greatest_error", worst)


def crosscheck(data: Data) -> dict[str, Check]:
    # Differences are taken before the floats, so that a large mean costs no digits.
    actual, variance = data.y.floats(), (data.y - data.y[0]).floats().var()
    found: dict[str, Any] = {}
    for model, predicted in data.predictions.items():
        errors = (predicted - data.y).floats()
        mape = np.average(abs(errors), weights=1 / abs(actual)) * np.mean(1 / abs(actual)) if actual.all() else np.nan
        metrics = float_metrics(errors, variance) | {"mape": mape}
        found |= {f"{metric}.{model}": float(value) for metric, value in metrics.items()}
    least = min(found[f"rmse.{model}"] for model in data.names)
    return found | {"best": {model for model in data.names if found[f"rmse.{model}"] <= least * (1 + 1e-9)}}


def draw(data: Data, dice: Dice) -> Data:
    """Values of the same size and digits, and errors as large as the original's, dealt to the models anew."""
    size, step = min(max(len(data.table), 3), HAND_SIZE), grain([data.y, *data.predictions.values()], 1000)
    low, high = (end // step for end in data.y.bounds())
    reaches = [min(max(abs(residuals).bounds()[1] // step, 3), 160) for residuals in data.residuals.values()]
    if low >= 0:  # positive data keep positive predictions
        low = max(low, max(reaches) + 1)
    actual = [dice.integer(low, max(high, low + 4 * max(reaches))) for _ in range(size)]
    columns = {data.actual_name: actual}
    for model, reach in zip(data.names, dice.shuffled(reaches), strict=True):
        columns[model] = [value + dice.integer(-reach, reach) for value in actual]
    ordered = {name: [value * step for value in columns[name]] for name in data.table.columns if name in columns}
    return replace(data, table=Table.of(ordered))
