"""The metrics of a regression model, from its residuals."""

from typing import Any

import numpy as np

from bda_tutor.kinds.common.columns import Column, column_total
from bda_tutor.worksheet import Quantity, Worksheet

NONNEGATIVE = (0, None)


def define_sse(sheet: Worksheet, name: str, residuals: Column, index: str = "", **traits: Any) -> Quantity:
    """`index` is the LaTeX subscript that tells one model from another."""
    squares = residuals.squared()
    sse = column_total(sheet, name, squares, rf"\mathrm{{SSE}}{index}", r"\sum e_i^2", range=NONNEGATIVE, **traits)
    sheet.mistake(name, "mse_for_sse", sse.value / len(residuals))
    sheet.mistake(name, "unsquared", abs(residuals).sum())
    return sse


def define_tss(sheet: Worksheet, actual: Column) -> Quantity:
    """The squared error of the constant model, against which R² measures any other."""
    deviations = actual - actual.mean()
    return column_total(sheet, "tss", deviations.squared(), r"\mathrm{TSS}", r"\sum (y_i - \bar{y})^2")


def define_r2(sheet: Worksheet, name: str, sse: Quantity, index: str = "") -> Quantity:
    r2 = sheet.define(name, "1 - sse / tss", f"R^2{index}", sse=sse, range=(None, 1))
    sheet.mistake(name, "unexplained_share", "sse / tss", sse=sse)
    return r2


def float_metrics(residuals: np.ndarray, variance: float) -> dict[str, float]:
    """For cross-checks: MSE as the squared bias plus the variance of the residuals. `variance` is the target's."""
    mse = residuals.mean() ** 2 + residuals.var()
    return {
        "sse": mse * len(residuals),
        "mse": mse,
        "rmse": np.linalg.norm(residuals) / np.sqrt(len(residuals)),
        "mae": (residuals[residuals > 0].sum() - residuals[residuals < 0].sum()) / len(residuals),
        "r2": 1 - mse / variance if variance else np.nan,
    }
