"""Linear regression by least squares, with basis functions, ridge and lasso, and the measures of its quality.

The objective is SSE + ridge * (sum of squared weights) + lasso * (sum of absolute weights): a sum, not a mean, with
the intercept free. Lasso is solved for one feature or uncorrelated ones. With dependent features and no ridge the
weights are not unique, and only the errors can be asked. For n objects and r independent features, t-statistics and
the adjusted R² use n - r - 1 degrees of freedom. The `course` AIC is ln(SSE/(n - r)) + 2r/n and the `likelihood` one
is -2 ln L + 2(r + 1); BIC has ln n for the factor 2. There may be up to 20 weights.
"""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import numpy as np

from bda_tutor.errors import InputError, shorten
from bda_tutor.formula.floats import Floats
from bda_tutor.formula.forms import form
from bda_tutor.formula.tree import Formula, Symbol, call, integer, joined
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.columns import Column
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.nudging import settled
from bda_tutor.kinds.common.residuals import define_r2, define_sse, define_tss
from bda_tutor.kinds.common.supervised import linear_latex
from bda_tutor.kinds.least_squares import inference
from bda_tutor.kinds.least_squares.design import Design, draw_design
from bda_tutor.kinds.least_squares.floats import float_fit
from bda_tutor.kinds.least_squares.normal_equations import find_weights
from bda_tutor.worksheet import Dots, Figure, Line, Math, Point, Quantity, Word, Worksheet
from bda_tutor.worksheet.showing import MAX_ROWS

TOPIC = "regression"
ANSWERS = {
    "weight.F": "the weight of feature F; with a basis, F is the function's position",
    "intercept": "the constant term",
    "prediction": "the model's value at the query",
    "sse, r2": "the sum of squared residuals and R², both without the penalty",
    "adjusted_r2": "1 - (1 - R²)(n - 1)/(n - r - 1); with no penalty only, like those below",
    "t.F": "the weight over its standard error",
    "aic, bic": "the criteria of Akaike and Schwarz",
}
ERRORS = ("sse", "r2", "adjusted_r2", "t", "aic", "bic")
MAX_LISTED = 4  # terms of the model in the statement
MAX_DOTS = 300

Data = Design


def answers(data: Data) -> list[str]:
    judged = [] if data.penalised else ["adjusted_r2", *(f"t.{key}" for key in data.keys), "aic", "bic"]
    weights = [f"weight.{key}" for key in data.keys]
    return [*weights, "intercept", *(["prediction"] if data.query else []), "sse", "r2", *judged]


def main(data: Data) -> list[str]:
    return ["weight", "intercept", "prediction" if data.query else "r2"] if data.unique else ["sse", "r2"]


def solve(data: Data, sheet: Worksheet) -> None:
    _refuse_unsolvable(data, sheet)
    terms = [
        rf"w_{{{j + 1}}} \cdot {term}" if term[0].isdigit() else rf"w_{{{j + 1}}} \, {term}"
        for j, term in enumerate(data.terms)
    ]
    listed = terms if len(terms) <= MAX_LISTED else [terms[0], r"\dots", terms[-1]]
    sheet.task(
        model=Math(" + ".join(["w_0", *listed])), judged=sheet.wants("aic", "bic"), predicted=sheet.wants("prediction")
    )
    sheet.task(names=data.names)
    sheet.decimals = True
    sheet.given("n", len(data.table))
    sheet.given("r", len(data.kept))
    weights = find_weights(data, sheet)
    if not sheet.wants("intercept", "prediction", *ERRORS):
        return
    intercept = _intercept(data, sheet, weights)
    if sheet.wants("prediction"):
        with sheet.step("predict"):
            inputs = _named("w", weights) | _named("x", dict(enumerate(data.query_row)))
            sheet.define("prediction", "intercept" + _each(" + w# * x#", weights), r"\hat{y}", "", **inputs)
        sheet.mistake("prediction", "intercept_dropped", "prediction - intercept")
    if sheet.wants(*ERRORS):
        _errors(data, sheet, intercept, weights)
    if sheet.wants("adjusted_r2"):
        inference.adjusted_r2(sheet)
    if sheet.wants("t"):
        inference.t_statistics(data, sheet, weights)
    if sheet.wants("aic", "bic"):
        inference.information_criteria(data, sheet)


def _refuse_unsolvable(data: Data, sheet: Worksheet) -> None:
    if data.lasso and not (data.orthogonal and data.unique):
        cause = "lasso has a closed form only for features that vary and are uncorrelated"
        raise InputError(cause, "Keep one feature, or use `ridge`.", field=("lasso",))
    if not data.unique and sheet.wants("weight", "intercept", "prediction", "t"):
        name = next(name for j, name in enumerate(data.basis or data.names) if j not in data.kept)
        cause = (
            f"'{shorten(name)}' is constant or a linear function of the other columns, so the weights are not unique"
        )
        raise InputError(cause, "Leave it out, set `ridge`, or ask only for `sse` and `r2`.", field=("table",))


def _each(term: str, places: Mapping[int, object]) -> str:
    """A term of a formula for each column, whose position stands for `#`."""
    return "".join(term.replace("#", str(j)) for j in places)


def _named(prefix: str, values: Mapping[int, object]) -> dict[str, Any]:
    return {f"{prefix}{j}": value for j, value in values.items()}


def _intercept(data: Data, sheet: Worksheet, weights: Mapping[int, Quantity]) -> Quantity:
    inputs, values = _named("w", weights), [weight.value for weight in weights.values()]
    with sheet.step("intercept"):
        intercept = sheet.define("intercept", "ybar" + _each(" - w# * m#", weights), "w_0", **inputs)
        if len(weights) <= MAX_LISTED:
            sheet.show(linear_latex(r"\hat{y}", intercept.value, values, [data.terms[j] for j in weights]))
        if len(data.names) == 1 and data.unique:
            sheet.show(_figure(data, intercept.value, values))
    if intercept.value != data.means[-1]:
        sheet.mistake("intercept", "mean_for_intercept", "ybar")
        sheet.mistake("intercept", "sign_of_shift", "2 ybar - intercept")
    return intercept


def _figure(data: Data, intercept: Fraction, weights: list[Fraction]) -> Figure:
    (left, right), (low, high) = data.xs[0].bounds(), data.y.bounds()
    across, up = (right - left) / 10 or Fraction(1), (high - low) / 5 or Fraction(1)
    x = np.linspace(float(left - across), float(right + across), 80 if data.basis else 2)
    columns = [Floats().at(function, {data.names[0]: x}) + 0 * x for function in data.functions] or [x]
    y = float(intercept) + np.array(weights, dtype=float) @ np.array(columns)
    curve: list[Point] = [(a, b) for a, b in zip(x, y, strict=True) if np.isfinite(b)]
    rows = range(0, len(data.table), len(data.table) // MAX_DOTS + 1)
    marks: list[Line | Dots] = [Line(curve), Dots([(data.xs[0][row], data.y[row]) for row in rows], "second")]
    ranges = (left - across, right + across), (low - up, high + up)
    return Figure(Word("fit", {"thinned": rows.step > 1}), *ranges, marks, (data.names[0], data.target_name))


def _sse_formula(data: Data, intercept: Quantity, weights: Mapping[int, Quantity]) -> dict[str, Any]:
    """SSE as a formula in the weights, so that it follows from a student's own."""

    def square(row: int) -> Formula:
        terms = [call("mul", Symbol(f"w{j}"), form(data.columns[j][row])) for j in weights]
        return call("pow", call("add", Symbol("intercept"), *terms, form(-data.y[row])), integer(2))

    squares = [square(row) for row in range(len(data.table))]
    return {"formula": joined("add", squares), "inputs": {"intercept": intercept, **_named("w", weights)}}


def _errors(data: Data, sheet: Worksheet, intercept: Quantity, weights: Mapping[int, Quantity]) -> None:
    fitted = Column([0] * len(data.table), 1) + intercept.value
    for j, weight in weights.items():
        fitted += data.columns[j] * weight.value
    residuals = data.y - fitted
    worked = _sse_formula(data, intercept, weights) if len(data.table) <= MAX_ROWS else {}
    with sheet.step("residuals"):
        header = [Math(symbol) for symbol in ("y", r"\hat{y}", "e", "e^2")]
        sheet.table(header, [data.y, fitted, residuals, residuals.squared()], across=True)
        sse = define_sse(sheet, "sse", residuals, **worked)
    penalty = sum(data.ridge * weight.value**2 + data.lasso * abs(weight.value) for weight in weights.values())
    if penalty:
        sheet.mistake("sse", "penalty_included", sse.value + penalty)
    sheet.degenerate |= not sse.value
    if sheet.wants("r2", "adjusted_r2"):
        with sheet.step("r2"):
            tss = define_tss(sheet, data.y)
            define_r2(sheet, "r2", sse)
            if not tss.value:
                sheet.say("constant_target")


def crosscheck(data: Data) -> Mapping[str, Check]:
    return settled(lambda nudged: float_fit(data, nudged))


def draw(data: Data, dice: Dice) -> Data:
    return draw_design(data, dice)
