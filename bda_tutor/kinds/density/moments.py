"""The steps to a density's mean and variance."""

from fractions import Fraction

import numpy as np
import sympy

from bda_tutor.formula.exact import Exact, approximate, is_number, letter, special, to_float, to_sympy, undefined
from bda_tutor.formula.forms import form
from bda_tutor.formula.latex import latex
from bda_tutor.formula.tree import FormulaError
from bda_tutor.kinds.density.law import Law
from bda_tutor.kinds.density.numerical import Curve
from bda_tutor.worksheet import Quantity

MEAN, SECOND, VARIANCE = r"\mathbb{E}(X)", r"\mathbb{E}(X^2)", r"\mathrm{Var}(X)"


def moments(law: Law) -> Quantity:
    sheet, shape = law.sheet, law.shape
    moved = shape.centre != 0
    low, high = shape.pieces[0].low + shape.centre, shape.pieces[-1].high + shape.centre
    support = tuple(None if special(end) else approximate(end) for end in (low, high))
    with sheet.step("mean", bounded=None not in support):
        offset, raw_mean = _offset(law, r"\mathbb{E}(T)" if moved else MEAN, "offset" if moved else "mean", support)
        mean = offset
        if moved:
            mean = _result(law, "mean", "m + offset", MEAN, offset.value, m=shape.centre, range=support,
                               general=latex(form(shape.centre + letter("u")), {"u": offset.symbol}))  # fmt: skip
            sheet.mistake("mean", "shift_forgotten", offset)
    unscaled = law.factor is not None and law.factor.value != 1
    if unscaled and not moved and not shape.symmetric:
        sheet.mistake("mean", "not_normalised", raw_mean)
    if sheet.wants("second_moment", "variance", "std"):
        _spread(law, mean, offset, raw_mean if unscaled else None)
    return mean


def _result(law: Law, name: str, formula: str, symbol: str, like: Exact, **options: Exact) -> Quantity:
    """Defines a value, unless `like`, what it rests on, is infinite or undefined: then it is that too."""
    if not special(like):
        return law.sheet.define(name, formula, symbol, **options)
    quantity = law.sheet.given(name, like, symbol)
    law.sheet.say("no_value" if special(like) == "undefined" else "infinite", quantity=quantity)
    return quantity


def _offset(law: Law, symbol: str, name: str, support: tuple[Fraction | None, ...]) -> tuple[Quantity, str]:
    """The mean of the moved variable, and its integral without the constant."""
    sheet, traits = law.sheet, {"range": support} if name == "mean" else {}
    if not law.shape.symmetric:
        formula, found = law.over_support(1)
        like = sum(to_sympy(integral.value) for integral in found.values())
        return _result(law, name, law.times_factor(formula), symbol, like, **traits), formula
    try:
        half, found = law.over_support(1) if None in support else ("0", {})
    except FormulaError:  # only its convergence matters, and quadrature raises too unless it sees that
        Curve(law.data, to_float(law.constant)).integral(np.abs)
        sheet.say("halves_converge")
        half, found = "0", {}
    if any(special(integral.value) for integral in found.values()):
        return _result(law, name, "", symbol, undefined()), "0"
    offset = sheet.given(name, 0, symbol, **traits)
    sheet.say("halves_cancel", quantity=offset)
    if name == "mean" and found:
        sheet.mistake("mean", "halves_added", law.times_factor(half))
    return offset, "0"


def _spread(law: Law, mean: Quantity, offset: Quantity, raw_mean: str | None) -> None:
    sheet, shape = law.sheet, law.shape
    with sheet.step("second_moment"):
        formula, found = law.over_support(2)
        like = sum(to_sympy(integral.value) for integral in found.values())
        name, symbol = ("second_moment", SECOND) if shape.centre == 0 else ("square", r"\mathbb{E}(T^2)")
        square = _result(law, name, law.times_factor(formula), symbol, like, range=(0, None))
        if shape.centre != 0 and sheet.wants("second_moment"):
            _result(
                law,
                "second_moment",
                "m^2 + 2 * m * offset + square",
                SECOND,
                like,
                m=shape.centre,
                general="",
                range=(0, None),
            )
    slips = {"half_only": "square / 2"} if shape.symmetric else {}
    if raw_mean is not None:
        slips["not_normalised"] = formula
    finite = is_number(square.value)
    for code, wrong in slips.items() if finite and shape.centre == 0 else ():
        sheet.mistake("second_moment", code, wrong, square=square)
    if not sheet.wants("variance", "std"):
        return
    with sheet.step("variance"):
        like = square.value if is_number(mean.value) else undefined()
        if shape.centre != 0 and sheet.wants("second_moment"):
            variance = _result(law, "variance", "second_moment - mean^2", VARIANCE, like, range=(0, None))
        else:
            variance = _result(law, "variance", "a - b^2", VARIANCE, like, a=square, b=offset, range=(0, None))
        # With an infinite mean, books differ on whether the variance is infinite or does not exist.
        variance.also = (sympy.oo,) if special(mean.value) in ("inf", "-inf") else ()
        if sheet.wants("std"):
            _result(law, "std", "sqrt(variance)", r"\sigma", like, range=(0, None)).also = variance.also
    if not is_number(variance.value):
        return
    inputs = {"square": square, "m": shape.centre, "b": offset}
    if mean.value != 0:
        slips["second_moment"] = "m^2 + 2 * m * b + square"
    if offset.value != 0:
        slips["mean_not_squared"] = "square - b"
    if raw_mean is not None:
        slips["not_normalised"] = f"{formula} - ({raw_mean})^2"
    for code, wrong in slips.items():
        sheet.mistake("variance", code, wrong, **inputs)
    sheet.mistake("std", "root_forgotten", variance)
