"""A density on a worksheet: its integrals, and the step that makes it integrate to 1."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache

import sympy

from bda_tutor.errors import InputError
from bda_tutor.formula.exact import Exact, approximate, exact, is_number, letter, to_float, to_sympy
from bda_tutor.formula.forms import ascii_text, form
from bda_tutor.formula.latex import latex, name_latex
from bda_tutor.formula.tree import Formula, Symbol, call
from bda_tutor.kinds.density.data import Data, Piece
from bda_tutor.kinds.density.integrals import parts, worked
from bda_tutor.kinds.density.numerical import Curve
from bda_tutor.kinds.density.shape import Segment, Shape, X, shape_of, smooth
from bda_tutor.worksheet import Chain, Math, Quantity, Worksheet, math

C = letter("c")
INFINITY = Symbol("inf")


def between(low: Formula, high: Formula, x: str, strict: bool = False) -> str:
    below, above = ("<", ">") if strict else (r"\le", r"\ge")
    if low == call("neg", INFINITY):
        return rf"-\infty < {x} < +\infty" if high == INFINITY else f"{x} {below} {latex(high)}"
    return f"{x} {above} {latex(low)}" if high == INFINITY else f"{latex(low)} {below} {x} {below} {latex(high)}"


def cases(name: str, x: str, branches: Sequence[tuple[Formula, Formula, Formula]]) -> Chain:
    rows = [(latex(f), between(low, high, x)) for low, high, f in branches]
    if len(rows) == 1:
        return Chain(rf"{name}({x}) = {rows[0][0]}, \qquad {rows[0][1]}")
    body = r" \\ ".join(f"{f}, & {where}" for f, where in rows)
    return Chain(rf"{name}({x}) = \begin{{cases}} {body} \end{{cases}}")


def as_formulas(segments: Sequence[Segment]) -> list[tuple[Formula, Formula, Formula]]:
    return [(form(low), form(high), form(f)) for low, high, f in segments]


def written_pieces(data: Data) -> list[Segment]:
    """From left to right, with C for the unknown constant."""
    return [_written(piece, data.unknown) for piece in data.ordered]


@lru_cache(maxsize=256)
def _written(piece: Piece, unknown: str | None) -> Segment:
    return Segment(*map(to_sympy, (*piece.ends, exact(piece.formula, {unknown: C} if unknown else {}))))


class Law:
    """The density is `factor` times the function in `shape`, where `factor` is the constant or 1."""

    def __init__(self, data: Data, sheet: Worksheet) -> None:
        self.data, self.sheet = data, sheet
        self.letter = data.unknown or "c"
        self.integrals = 0
        self.constant: Exact = Fraction(1)
        self.factor: Quantity | None = None
        self.methods: set[str] = set()
        self.written = written_pieces(data)
        if any(piece.f.diff(C).has(C) for piece in self.written if data.unknown):
            mend = f"Let it be a factor or a term, as in {self.letter}*x^2 + x, or give its value."
            raise InputError(f"the constant {self.letter} enters non-linearly", mend, field=("pieces",))
        self.fault = cache(lambda constant: Curve(data, constant).first_fault())
        if (fault := self.fault(1.0)) and not fault[2]:
            place = ("pieces", data.pieces.index(fault[0]))
            raise InputError(f"the formula has no value at x = {fault[1]:.4g}", "Narrow its interval.", field=place)
        self.shape = self.shaped(1)

    def shaped(self, constant: Exact) -> Shape:
        return shape_of(tuple(piece._replace(f=piece.f.xreplace({C: to_sympy(constant)})) for piece in self.written))

    def prepare(self, factored: bool = True) -> None:
        """Shows the move to the centre and the opened moduli, if there are any."""
        shape = self.shape
        kinked = any(piece.f.has(sympy.Abs, sympy.Max, sympy.Min, sympy.sign) for piece in shape.pieces)
        self.sheet.task(centre=shape.centre, moved=shape.centre != 0, t=Math(shape.variable), symmetric=shape.symmetric)
        if shape.centre != 0 or kinked:
            with self.sheet.step(
                "prepare", kinked=kinked, shift=math(X - shape.centre), factored=factored and self.data.has_constant
            ):
                self.sheet.show(cases("g", str(shape.variable), as_formulas(shape.segments)))

    def integrate(
        self, segments: Sequence[Segment], power: int = 0, variable: Exact | None = None
    ) -> dict[str, Quantity]:
        """Works the integral of t^power times each segment, and names the results."""
        sheet, t, found = self.sheet, variable or self.shape.variable, {}
        for segment in segments:
            for part in parts(segment._replace(f=t**power * segment.f), t):
                work = worked(part, t)
                self.integrals += 1
                name = f"I_{self.integrals}"
                found[name] = integral = sheet.given(name, work.value)
                if work.method == "diverges":
                    sheet.say("diverges", antiderivative=math(work.forms[1]))
                    sheet.conclude(integral, [("=", latex(work.forms[0]))])
                    continue
                if work.method not in self.methods:
                    sheet.say(work.method)
                    self.methods.add(work.method)
                last = [form(work.value)] if form(work.value) != work.forms[-1] else []
                sheet.chain(*work.forms, *last, first=integral.symbol)
        return found

    def over_support(self, power: int) -> tuple[str, dict[str, Quantity]]:
        """The integral over the whole support, as a formula in the named integrals; symmetry halves the work."""
        if self.shape.symmetric:
            found = self.integrate(self.shape.within(sympy.S.Zero, sympy.oo), power)
            return f"2 ({' + '.join(found)})", found
        found = self.integrate(self.shape.segments, power)
        return f"({' + '.join(found) or 0})", found

    def times_factor(self, formula: str) -> str:
        return f"constant * {formula}" if self.factor else formula

    def normalise(self) -> Exact:
        sheet = self.sheet
        if self.data.unknown and self.shaped(0).segments:
            return self.constant_as_term()
        self.prepare()
        with sheet.step("constant" if self.data.has_constant else "mass"):
            mass, found = self.over_support(0)
            total = sum(to_sympy(integral.value) for integral in found.values()) * (2 if self.shape.symmetric else 1)
            if not self.data.has_constant:
                self.refuse_negative(1, total)
                self.refuse_other_mass(total)
                if self.shape.symmetric or len(found) > 1:
                    sheet.define("mass", mass, r"\int_{-\infty}^{+\infty} f(x)\,dx")
                return Fraction(1)
            self.refuse_unless_finite(total)
            self.factor = sheet.define("constant", f"1 / ({mass})", name_latex(self.letter))
            self.refuse_unless_finite(self.factor.value)
            self.refuse_negative(self.factor.value, 1 if self.data.unknown else total)
        if total != 1:
            sheet.mistake("constant", "mass_for_constant", mass)
        if self.shape.symmetric:
            sheet.mistake("constant", "half_only", "2 * constant")
        return self.factor.value

    def constant_as_term(self) -> Exact:
        """For a density such as c x^2 + x, whose mass is c times one integral plus another."""
        sheet = self.sheet
        sheet.task(moved=False, t=Math("x"), symmetric=False)
        with sheet.step("constant_as_term"):
            sums = []
            for order in (1, 0):  # the factor of c, then the rest
                pieces = (p._replace(f=p.f.diff(C, order).xreplace({C: sympy.S.Zero})) for p in self.written)
                segments = [segment for piece in pieces for segment in smooth(piece, X) if segment.f != 0]
                sums.append(f"({' + '.join(self.integrate(segments, variable=X)) or 0})")
            constant = sheet.define("constant", f"(1 - {sums[1]}) / {sums[0]}", name_latex(self.letter))
        self.refuse_unless_finite(constant.value)
        self.refuse_negative(constant.value, 1)
        sheet.mistake("constant", "mass_for_constant", f"{sums[0]} + {sums[1]}")
        self.shape = self.shaped(constant.value)
        self.prepare(factored=False)
        return constant.value

    def refuse_unless_finite(self, value: Exact) -> None:
        if not is_number(value):
            cause = "no constant makes this a density: its integral is zero or diverges"
            raise InputError(cause, "Change the formula, or the interval that it is on.", field=("pieces",))

    def refuse_other_mass(self, mass: Exact) -> None:
        if not is_number(mass) or approximate(mass) != 1:
            mend = "Either rescale it (`normalize: true`, or an unknown constant in front), or change its interval."
            raise InputError(f"this is no density: it integrates to {_told(mass)}, not 1", mend, field=("pieces",))

    def refuse_negative(self, constant: Exact, mass: Exact) -> None:
        if fault := self.fault(to_float(constant)):
            piece, x, _ = fault
            cause = f"this is no density: it is negative at x = {x:.4g}"
            mend = "Either keep to where it is not negative (with `normalize: true`), or change the formula."
            raise InputError(
                f"{cause} (its integral is {_told(mass)})", mend, field=("pieces", self.data.pieces.index(piece))
            )


def _told(mass: Exact) -> str:
    text = ascii_text(to_sympy(mass))
    return f"{text} = {to_float(mass):.4g}" if is_number(mass) and not text.isdigit() else text
