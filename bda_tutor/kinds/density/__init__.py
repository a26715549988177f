"""A continuous law given by its density: the constant, moments, distribution function, probabilities and quantiles.

The density must be non-negative and integrate to 1, or have an unknown constant (as a factor or a term), or be
rescaled by `normalize`. A divergent moment is `inf` or `-inf`; it is `undefined` if both tails diverge, and so is the
variance when there is no finite mean. An integral with no closed form is refused, and a quantile with none is found by
bisection. At most 12 pieces.
"""

from dataclasses import replace
from fractions import Fraction

import sympy

from bda_tutor.errors import InputError
from bda_tutor.formula.exact import Exact, to_sympy
from bda_tutor.formula.forms import ascii_text, form
from bda_tutor.formula.latex import latex
from bda_tutor.formula.tree import FormulaError, Symbol, call, substitute
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.density import numerical
from bda_tutor.kinds.density.data import Data, Interval, Piece
from bda_tutor.kinds.density.law import C, Law, written_pieces
from bda_tutor.kinds.density.shape import X, moved, shape_of
from bda_tutor.kinds.density.solving import solve_steps
from bda_tutor.worksheet import Worksheet

__all__ = ["Data"]

TOPIC = "probability"
ANSWERS = {
    "constant": "the unknown constant, or the factor that `normalize` puts in front",
    "mean, second_moment, variance, std": "E(X), E(X²), Var(X) and its root",
    "cdf.N": "the distribution function on the Nth piece, a formula in x",
    "probability.N": "of the Nth interval",
    "quantile.N": "at the Nth level",
}
SCALES = [Fraction(text) for text in ("2", "3", "4", "5", "6", "1/2", "3/2", "5/2", "1")]
RATES = [Fraction(text) for text in ("1/3", "1/4", "1/5", "2/3", "3/4", "2/5", "10")]


def answers(data: Data) -> list[str]:
    counted = {"cdf": len(data.pieces), "probability": len(data.intervals), "quantile": len(data.quantiles)}
    numbered = [f"{name}.{n}" for name, count in counted.items() for n in range(1, count + 1)]
    return [*["constant"] * data.has_constant, "mean", "second_moment", "variance", "std", *numbered]


def main(data: Data) -> list[str]:
    return [*["constant"] * bool(data.unknown), "mean", "variance"]


def solve(data: Data, sheet: Worksheet) -> None:
    try:
        solve_steps(Law(data, sheet))
    except FormulaError as error:
        closed = error.code.startswith("no_closed_form")
        cause = (
            "an integral here has no closed form that could be found"
            if closed
            else f"the density cannot be worked ({error})"
        )
        raise InputError(cause, "Use a simpler formula, or ask for less.", field=("pieces",)) from None


def crosscheck(data: Data) -> dict[str, Check]:
    return numerical.crosscheck(data, answers(data))


def draw(data: Data, dice: Dice) -> Data:
    """The same law, stretched and moved."""
    pieces = written_pieces(data)
    shape = shape_of(tuple(piece._replace(f=piece.f.xreplace({C: sympy.S.One})) for piece in pieces))
    # Stretched about the point that the formulas are written around, so that they stay as short.
    anchor = (
        shape.centre if any(part.is_Add for p in pieces for part in sympy.preorder_traversal(p.f)) else sympy.S.Zero
    )
    anchor = anchor if anchor.is_Rational and not pieces[0].f.is_polynomial(X) else sympy.S.Zero
    unbounded = pieces[0].low.is_infinite or pieces[-1].high.is_infinite
    whole_line = pieces[0].low.is_infinite and pieces[-1].high.is_infinite
    scale = to_sympy(dice.choice(SCALES + RATES * bool(unbounded)))
    shift = dice.choice([-1, 1]) * dice.integer(1, 80) if whole_line else dice.integer(-6, 12)
    is_factor = all(piece.f.xreplace({C: sympy.S.Zero}) == 0 for piece in pieces) or data.normalize

    def point(end: Exact) -> str:
        return ascii_text(shift + scale * (to_sympy(end) - anchor))

    def text(f: Exact) -> str:
        stretched = moved(f, X, anchor + X / scale) / (1 if is_factor else scale)
        if is_factor and len(pieces) == 1 and data.unknown:
            stretched = sympy.factor_terms(stretched).as_independent(X, as_Add=False)[1]
        formula = form(stretched.xreplace({C: sympy.Symbol(data.unknown or "c")}))
        if is_factor and len(pieces) == 1 and data.unknown:
            formula = call("juxt", Symbol(data.unknown), formula) if stretched != 1 else Symbol(data.unknown)
        return latex(substitute(formula, {"x": form(X - shift)}))

    return replace(
        data,
        pieces=[Piece(point(piece.low), point(piece.high), f=text(piece.f)) for piece in pieces],
        intervals=[Interval(*map(point, interval.ends)) for interval in data.intervals],
    )
