"""From the normal equations to the weights: the intercept is eliminated, which leaves a system in centred sums.

The worksheet gets the mean `ybar` and, for column j counted from 0, the mean `mj` and the sums `Sjk` and `Sjy`.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from bda_tutor.kinds.common.linear import Matrix, dot, solve_linear
from bda_tutor.kinds.common.supervised import linear_latex
from bda_tutor.kinds.least_squares.design import Design
from bda_tutor.worksheet import Math, Quantity, Worksheet, matrix

MAX_PRINTED = 4  # unknowns of a system that fits the page


def _letter(data: Design, j: int) -> str:
    return "x" if len(data.keys) == 1 and not data.basis else f"f_{{{j + 1}}}"


def find_weights(data: Design, sheet: Worksheet) -> dict[int, Quantity]:
    """By the position of each column that is fitted."""
    if not data.lasso:
        with sheet.step("normal"):
            _show_design(data, sheet)
            rows = data.products[:-1]
            _show_system(
                sheet,
                _with_ridge([row[:-1] for row in rows], data.ridge, 1),
                [row[-1] for row in rows],
                range(len(rows)),
            )
    if data.singular:
        _explain_dependence(data, sheet)
    with sheet.step("centre"):
        if data.lasso:
            _show_design(data, sheet)
        _centre(data, sheet)
    if not data.kept:
        return {}
    sheet.given("G", data.ridge, r"\gamma")
    sheet.given("L", data.lasso, r"\lambda")
    with sheet.step("threshold" if data.lasso else "weights", size=len(data.kept), orthogonal=data.orthogonal):
        weights = _solve(data, sheet)
        if zeroed := [weight.symbol for weight in weights.values() if data.lasso and not weight.value]:
            sheet.say("zeroed", zeroed=zeroed)
    values = [weight.value for weight in weights.values()]
    sheet.degenerate |= not (any(values) if data.lasso else all(values))
    _name_mistakes(data, sheet, weights)
    return weights


def _show_design(data: Design, sheet: Worksheet) -> None:
    if _letter(data, 0) != "x" and len(data.keys) <= MAX_PRINTED:
        header = [Math(f"{_letter(data, j)} = {term}") for j, term in enumerate(data.terms)]
        sheet.table([*header, Math("y")], [*data.columns, data.y], across=True)


def _with_ridge(rows: Matrix, ridge: Fraction, first: int = 0) -> Matrix:
    return [[cell + ridge * (j == k >= first) for k, cell in enumerate(row)] for j, row in enumerate(rows)]


def _show_system(sheet: Worksheet, left: Matrix, right: list[Fraction], unknowns: Sequence[int]) -> None:
    if len(left) > MAX_PRINTED:
        sheet.say("too_wide", size=len(left))
        return
    column = r" \\ ".join(f"w_{{{j}}}" for j in unknowns)
    sides = matrix(left, True), matrix([[cell] for cell in right], True)
    sheet.show(rf"{sides[0]} \begin{{pmatrix}} {column} \end{{pmatrix}} = {sides[1]}")


def _explain_dependence(data: Design, sheet: Worksheet) -> None:
    rows, free = data.dependence
    with sheet.step("singular"):
        for j in (j for j in range(len(data.keys)) if j not in free):
            shares = [row[j] for row in rows[: len(free)]]
            constant = data.means[j] - dot(shares, [data.means[k] for k in free])
            sheet.show(linear_latex(_letter(data, j), constant, shares, [_letter(data, k) for k in free]))
        sheet.say("ridge_mends" if data.ridge else "dropped")


def _centre(data: Design, sheet: Worksheet) -> None:
    """Two columns are worked in full; the sums of more are shown as their system."""
    kept, target, brief = data.kept, len(data.keys), len(data.kept) > 2
    letters = {j: _letter(data, j) for j in kept} | {target: "y"}
    indices = {j: str(j + 1) if symbol[0] == "f" else symbol for j, symbol in letters.items()}
    means = [
        sheet.given("ybar" if j == target else f"m{j}", data.means[j], rf"\bar{{{symbol[0]}}}{symbol[1:]}")
        for j, symbol in letters.items()
    ]
    sheet.state(*means)
    for place, j in enumerate(kept):
        for k in (j, target) if brief else (*kept[place:], target):
            a, b = letters[j], letters[k]
            general = (
                rf"\sum {a}^2 - \frac{{(\sum {a})^2}}{{n}}"
                if j == k
                else rf"\sum {a} {b} - \frac{{\sum {a} \cdot \sum {b}}}{{n}}"
            )
            name, symbol = f"S{j}{'y' if k == target else k}", f"S_{{{indices[j]}{indices[k]}}}"
            sums = data.products[0]
            inputs: dict[str, Any] = {"P": data.products[j + 1][k + 1], "A": sums[j + 1], "B": sums[k + 1]}
            work = sheet.compute if brief and not data.lasso else partial(sheet.define, general=general)
            work(name, "P - A^2 / n" if j == k else "P - A * B / n", symbol, **inputs)


def _solve(data: Design, sheet: Worksheet) -> dict[int, Quantity]:
    kept = data.kept
    diagonal = {j: f"(S{j}{j} + G)" if data.ridge else f"S{j}{j}" for j in kept}
    named = {j: (f"weight.{data.keys[j]}", f"w_{{{j + 1}}}") for j in kept}
    if data.lasso:
        formulas = {
            j: f"{'-' if data.centred[j][-1] < 0 else ''}max(abs(S{j}y) - L/2; 0) / {diagonal[j]}" for j in kept
        }
    elif len(kept) == 1:
        formulas = {j: f"S{j}y / {diagonal[j]}" for j in kept}
    else:
        left = _with_ridge([[data.centred[j][k] for k in kept] for j in kept], data.ridge)
        right = [data.centred[j][-1] for j in kept]
        _show_system(sheet, left, right, [j + 1 for j in kept])
        if len(kept) > 2:
            solved = zip(kept, solve_linear(left, right) or (), strict=True)
            weights = {j: sheet.given(named[j][0], value, named[j][1]) for j, value in solved}
            sheet.state(*weights.values())
            return weights
        a, b = kept
        sheet.define("Delta", f"{diagonal[a]} * {diagonal[b]} - S{a}{b}^2")
        formulas = {j: f"(S{j}y * {diagonal[k]} - S{k}y * S{a}{b}) / Delta" for j, k in ((a, b), (b, a))}
    return {j: sheet.define(named[j][0], formulas[j], named[j][1]) for j in kept}


def _name_mistakes(data: Design, sheet: Worksheet, weights: dict[int, Quantity]) -> None:
    if not sheet.wants("weight"):
        return
    left, right = [row[:-1] for row in data.centred[:-1]], [row[-1] for row in data.centred[:-1]]
    unpenalised = solve_linear(left, right) if data.penalised else None
    averaged = solve_linear(_with_ridge(left, data.ridge * len(data.table)), right) if data.ridge else None
    for j, weight in weights.items():
        if unpenalised and unpenalised[j]:
            sheet.mistake(weight.name, "penalty_ignored", unpenalised[j])
        if data.lasso and weight.value:
            whole = f"sign(S{j}y) * max(abs(S{j}y) - L; 0) / (S{j}{j} + G)"
            sheet.mistake(weight.name, "whole_threshold", whole)
        if averaged and not data.lasso:
            sheet.mistake(weight.name, "penalty_averaged", averaged[j])
        if not data.penalised and not data.orthogonal:
            sheet.mistake(weight.name, "one_at_a_time", f"S{j}y / S{j}{j}")
        if not data.penalised and len(weights) == 1:
            sheet.mistake(weight.name, "axes_swapped", "S0y / T", T=data.centred[-1][-1])
            if data.means[0]:
                sheet.mistake(weight.name, "through_origin", data.products[1][2] / data.products[1][1])
