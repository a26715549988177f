"""Judging an unpenalised regression with n objects and r features: adjusted R², t-statistics, AIC and BIC.

The worksheet already holds `n`, `r`, `sse` and, for the adjusted R², `r2`.
"""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from bda_tutor.formula.exact import special
from bda_tutor.kinds.common.linear import reduced
from bda_tutor.kinds.least_squares.design import Design
from bda_tutor.worksheet import Quantity, Worksheet

CRITERIA = {
    "course": {"aic": "ln(V) + 2 r / n", "bic": "ln(V) + r * ln(n) / n"},
    "likelihood": {"aic": "n * ln(2 pi V) + n + 2 (r + 1)", "bic": "n * ln(2 pi V) + n + (r + 1) * ln(n)"},
}


def _explain_undefined(sheet: Worksheet, *results: Quantity) -> None:
    if any(special(result.value) for result in results):
        sheet.say("no_error_left")
        sheet.degenerate = True


def adjusted_r2(sheet: Worksheet) -> None:
    with sheet.step("adjusted"):
        formula = "1 - (1 - r2) * ((n - 1) / (n - r - 1))"
        _explain_undefined(sheet, sheet.define("adjusted_r2", formula, r"R^2_{\mathrm{adj}}", range=(None, 1)))
    sheet.mistake("adjusted_r2", "unadjusted", "r2")
    sheet.mistake("adjusted_r2", "intercept_uncounted", "1 - (1 - r2) * n / (n - r)")


def t_statistics(data: Design, sheet: Worksheet, weights: Mapping[int, Quantity]) -> None:
    size = len(weights)
    inverse, _ = reduced([[*data.centred[j][:-1], *(Fraction(j == k) for k in weights)] for j in weights])
    with sheet.step("t", size=size):
        variance = sheet.define("s2", "sse / (n - r - 1)", "s^2")
        found = []
        for j, weight in weights.items():
            if not sheet.wants(name := f"t.{data.keys[j]}"):
                continue
            symbol = f"c_{{{j + 1}}}"
            if size <= 2:
                factor = sheet.define(
                    f"c.{j}", "1 / S00" if size == 1 else f"S{1 - j}{1 - j} / Delta", symbol, decimal=False
                )
            else:
                sheet.state(factor := sheet.given(f"c.{j}", inverse[j][size + j], symbol))
            inputs: dict[str, Any] = {"w": weight, "V": variance, "c": factor}
            found.append(sheet.define(name, "w / sqrt(V * c)", f"t_{{{j + 1}}}", **inputs))
            sheet.mistake(name, "extra_root", "w / sqrt(V * c * n)", **inputs)
            sheet.mistake(name, "variance_for_error", "w / (V * c)", **inputs)
        _explain_undefined(sheet, *found)


def information_criteria(data: Design, sheet: Worksheet) -> None:
    formulas, divisor = CRITERIA[data.criteria], "(n - r)" if data.criteria == "course" else "n"
    with sheet.step("criteria"):
        variance = sheet.define("sigma2", f"sse / {divisor}", r"\hat{\sigma}^2")
        asked = [name for name in formulas if sheet.wants(name)]
        _explain_undefined(
            sheet, *(sheet.define(name, formulas[name], rf"\mathrm{{{name.upper()}}}", V=variance) for name in asked)
        )
    for name, other in (("aic", "bic"), ("bic", "aic")):
        if not 7 <= len(data.table) <= 8:  # there ln n is so near 2 that the two cannot be told apart
            sheet.mistake(name, "other_criterion", formulas[other], V=variance)
        sheet.mistake(name, "sse_for_variance", formulas[name].replace("V", "sse"))
