"""The order of a density problem's steps, and those for probabilities and quantiles."""

from fractions import Fraction

from bda_tutor.formula.exact import Exact, approximate, is_number, special, to_float, to_sympy
from bda_tutor.formula.forms import form
from bda_tutor.formula.latex import name_latex
from bda_tutor.formula.tree import Symbol, call
from bda_tutor.kinds.density.data import Interval
from bda_tutor.kinds.density.distribution import bisected, distribution, one_formula, quantile
from bda_tutor.kinds.density.law import Law, as_formulas, between, cases
from bda_tutor.kinds.density.moments import moments
from bda_tutor.kinds.density.numerical import Curve, plot
from bda_tutor.kinds.density.shape import Segment
from bda_tutor.worksheet import Math, math


def solve_steps(law: Law) -> None:
    data, sheet = law.data, law.sheet
    scaled = data.normalize and not data.unknown
    stated = [(*p.written, call("mul", Symbol("c"), p.formula) if scaled else p.formula) for p in data.ordered]
    whole_line = len(stated) == 1 and all(special(end) for end in data.pieces[0].ends)
    sheet.task(
        pieces=cases("f", "x", stated),
        whole_line=whole_line,
        ranges={str(n): Math(between(*piece.written, "x")) for n, piece in enumerate(data.pieces, 1)},
        constant=data.has_constant and Math(name_latex(law.letter)),
    )
    law.constant = law.normalise()
    first_step = sheet.steps[-1]
    mean = moments(law) if sheet.wants("mean", "second_moment", "variance", "std") else None
    shaded = [_probability(law, n, i) for n, i in enumerate(data.intervals, 1) if sheet.wants(f"probability.{n}")]
    if sheet.wants("cdf", "quantile"):
        _distribution(law)
    centre = to_float(mean.value) if mean and is_number(mean.value) else None
    first_step.items.append(plot(Curve(data, to_float(law.constant)), centre, shaded[0] if len(shaded) == 1 else None))


def _probability(law: Law, number: int, interval: Interval) -> tuple[float, float]:
    sheet, name = law.sheet, f"probability.{number}"
    symbol = Math(f"P({between(*interval.written, 'X', strict=True)})")
    segments = law.shape.within(*(to_sympy(end) - law.shape.centre for end in interval.ends))
    with sheet.step("probability", symbol=symbol):
        found = law.integrate(segments)
        formula = f"({' + '.join(found) or 0})"
        result = sheet.define(name, law.times_factor(formula) if found else "0", symbol, range=(0, 1))
    if result.value != Fraction(1, 2):
        sheet.mistake(name, "complement", "1 - p", p=result)
    if law.factor and law.factor.value != 1 and found:
        sheet.mistake(name, "not_normalised", formula)
    return to_float(interval.ends[0]), to_float(interval.ends[1])


def _distribution(law: Law) -> None:
    sheet, data = law.sheet, law.data
    branches = distribution(law.shape, to_sympy(law.factor.value if law.factor else 1))
    with sheet.step("cdf"):
        sheet.show(cases("F", "x", as_formulas([branch for branch, _ in branches])))
    for number, piece in enumerate(data.pieces, 1):
        low, high = map(to_float, piece.ends)
        own = [branch for branch, _ in branches if low <= to_float(branch.inside) <= high]
        before = [gathered for branch, gathered in branches if to_float(branch.high) <= low]
        ends = tuple(None if special(end) else approximate(end) for end in piece.ends)
        cdf = one_formula(own) if own else (before or [0])[-1]
        symbol = f"F_{{{number}}}(x)" if len(data.pieces) > 1 else "F(x)"
        sheet.given(f"cdf.{number}", cdf, symbol, domain={"x": ends})
        if own and before:
            sheet.mistake(f"cdf.{number}", "earlier_pieces", cdf - before[-1])
    for number, level in enumerate(data.quantiles, 1):
        if sheet.wants(f"quantile.{number}"):
            _quantile(law, f"quantile.{number}", level, branches)


def _quantile(law: Law, name: str, level: Fraction, branches: list[tuple[Segment, Exact]]) -> None:
    index = next(n for n, (_, gathered) in enumerate(branches) if approximate(gathered) >= level)
    (branch, gathered), following = branches[index], branches[index + 1 : index + 2]
    reached = approximate(gathered) == level
    # Where F stays at the level across a gap, every point of the gap is a quantile.
    gap = [(approximate(branch.high), approximate(b.low)) for b, _ in following if reached and b.low != branch.high]
    root = branch.high if reached else quantile(branch, level, law.shape.centre)
    sheet, value = law.sheet, bisected(branch, level) if root is None else root
    symbol = f"x_{{{math(level, True)}}}"
    result = sheet.given(name, value, symbol, interval=gap[0] if gap else None, rounded=root is None)
    with sheet.step("quantile", level=level):
        if root is None:
            sheet.say("bisected", level=level)
        elif not reached:
            sheet.equation(form(branch.f), form(level, decimal=True), {"x": result})
        sheet.state(result)
