"""The steps of a density problem."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

import sympy

from bda_tutor.errors import InputError
from bda_tutor.formula.exact import Exact, approximate, exact, is_number, letter, special, to_float, to_sympy, undefined
from bda_tutor.formula.forms import ascii_text, form
from bda_tutor.formula.latex import latex, name_latex
from bda_tutor.formula.tree import Formula, Symbol, call
from bda_tutor.kinds.density.data import Data, Interval, Piece
from bda_tutor.kinds.density.distribution import distribution, one_formula, quantile
from bda_tutor.kinds.density.integrals import parts, worked
from bda_tutor.kinds.density.numerical import Curve, plot
from bda_tutor.kinds.density.shape import Segment, Shape, X, shape_of, smooth
from bda_tutor.worksheet import Chain, Math, Quantity, Worksheet, math

MEAN, SECOND, VARIANCE = r"\mathbb{E}(X)", r"\mathbb{E}(X^2)", r"\mathrm{Var}(X)"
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


def _formulas(segments: Sequence[Segment]) -> list[tuple[Formula, Formula, Formula]]:
    return [(form(low), form(high), form(f)) for low, high, f in segments]


def written_pieces(data: Data) -> list[Segment]:
    """From left to right, with C for the unknown constant."""
    return [_written(piece, data.unknown) for piece in data.ordered]


@lru_cache(maxsize=256)
def _written(piece: Piece, unknown: str | None) -> Segment:
    return Segment(*map(to_sympy, (*piece.ends, exact(piece.formula, {unknown: C} if unknown else {}))))


class Solver:
    """The density is `factor` times the function in `shape`, where `factor` is the constant or 1."""

    def __init__(self, data: Data, sheet: Worksheet) -> None:
        self.data, self.sheet = data, sheet
        self.letter = data.unknown or "c"
        self.integrals = 0
        self.factor: Quantity | None = None
        self.methods: set[str] = set()
        self.written = written_pieces(data)
        if any(piece.f.diff(C).has(C) for piece in self.written if data.unknown):
            mend = f"Let it be a factor or a term, as in {self.letter}*x^2 + x, or give its value."
            raise InputError(f"the constant {self.letter} enters non-linearly", mend, field=("pieces",))
        if (fault := Curve(data, 1).first_fault()) and not fault[2]:
            place = ("pieces", data.pieces.index(fault[0]))
            raise InputError(f"the formula has no value at x = {fault[1]:.4g}", "Narrow its interval.", field=place)
        self.shape = self.shaped(1)

    def shaped(self, constant: Exact) -> Shape:
        return shape_of(tuple(piece._replace(f=piece.f.xreplace({C: to_sympy(constant)})) for piece in self.written))

    def solve(self) -> None:
        data, sheet = self.data, self.sheet
        scaled = data.normalize and not data.unknown
        stated = [(*p.written, call("mul", Symbol("c"), p.formula) if scaled else p.formula) for p in data.ordered]
        whole_line = len(stated) == 1 and all(special(end) for end in data.pieces[0].ends)
        sheet.task(
            pieces=cases("f", "x", stated),
            whole_line=whole_line,
            constant=data.has_constant and Math(name_latex(self.letter)),
        )
        constant = self.normalise()
        first_step = sheet.steps[-1]
        mean = self.moments() if sheet.wants("mean", "second_moment", "variance", "std") else None
        shaded = [self.probability(n, i) for n, i in enumerate(data.intervals, 1) if sheet.wants(f"probability.{n}")]
        if sheet.wants("cdf", "quantile"):
            self.distribution()
        centre = to_float(mean.value) if mean and is_number(mean.value) else None
        first_step.items.append(plot(Curve(data, to_float(constant)), centre, shaded[0] if len(shaded) == 1 else None))

    def prepare(self, factored: bool = True) -> None:
        """Shows the move to the centre and the opened moduli, if there are any."""
        shape = self.shape
        kinked = any(piece.f.has(sympy.Abs, sympy.Max, sympy.Min, sympy.sign) for piece in shape.pieces)
        self.sheet.task(centre=shape.centre, moved=shape.centre != 0, t=Math(shape.variable), symmetric=shape.symmetric)
        if shape.centre != 0 or kinked:
            with self.sheet.step(
                "prepare", kinked=kinked, shift=math(X - shape.centre), factored=factored and self.data.has_constant
            ):
                self.sheet.show(cases("g", str(shape.variable), _formulas(shape.segments)))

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
        if fault := Curve(self.data, to_float(constant)).first_fault():
            piece, x, _ = fault
            cause = f"this is no density: it is negative at x = {x:.4g}"
            mend = "Either keep to where it is not negative (with `normalize: true`), or change the formula."
            raise InputError(
                f"{cause} (its integral is {_told(mass)})", mend, field=("pieces", self.data.pieces.index(piece))
            )

    def moments(self) -> Quantity:
        sheet, shape = self.sheet, self.shape
        moved, (low, high) = (
            shape.centre != 0,
            (shape.pieces[0].low + shape.centre, shape.pieces[-1].high + shape.centre),
        )
        support = tuple(None if special(end) else approximate(end) for end in (low, high))
        with sheet.step("mean", bounded=None not in support):
            offset, raw_mean = self.offset(r"\mathbb{E}(T)" if moved else MEAN, "offset" if moved else "mean", support)
            mean = offset
            if moved:
                mean = self.result("mean", "m + offset", MEAN, offset.value, m=shape.centre, range=support,
                                   general=latex(form(shape.centre + letter("u")), {"u": offset.symbol}))  # fmt: skip
                sheet.mistake("mean", "shift_forgotten", offset)
        unscaled = self.factor is not None and self.factor.value != 1
        if unscaled and not moved and not shape.symmetric:
            sheet.mistake("mean", "not_normalised", raw_mean)
        if sheet.wants("second_moment", "variance", "std"):
            self.spread(mean, offset, raw_mean if unscaled else None)
        return mean

    def result(self, name: str, formula: str, symbol: str, like: Exact, **options: Exact) -> Quantity:
        """Defines a value, unless `like`, what it rests on, is infinite or undefined: then it is that too."""
        if not special(like):
            return self.sheet.define(name, formula, symbol, **options)
        quantity = self.sheet.given(name, like, symbol)
        self.sheet.say("no_value" if special(like) == "undefined" else "infinite", quantity=quantity)
        return quantity

    def offset(self, symbol: str, name: str, support: tuple[Fraction | None, ...]) -> tuple[Quantity, str]:
        """The mean of the moved variable, and its integral without the constant."""
        sheet, traits = self.sheet, {"range": support} if name == "mean" else {}
        if not self.shape.symmetric:
            formula, found = self.over_support(1)
            like = sum(to_sympy(integral.value) for integral in found.values())
            return self.result(name, self.times_factor(formula), symbol, like, **traits), formula
        half, found = self.over_support(1) if None in support else ("0", {})
        if any(special(integral.value) for integral in found.values()):
            return self.result(name, "", symbol, undefined()), "0"
        offset = sheet.given(name, 0, symbol, **traits)
        sheet.say("halves_cancel", quantity=offset)
        if name == "mean" and found:
            sheet.mistake("mean", "halves_added", self.times_factor(half))
        return offset, "0"

    def spread(self, mean: Quantity, offset: Quantity, raw_mean: str | None) -> None:
        sheet, shape = self.sheet, self.shape
        with sheet.step("second_moment"):
            formula, found = self.over_support(2)
            like = sum(to_sympy(integral.value) for integral in found.values())
            name, symbol = ("second_moment", SECOND) if shape.centre == 0 else ("square", r"\mathbb{E}(T^2)")
            square = self.result(name, self.times_factor(formula), symbol, like, range=(0, None))
            if shape.centre != 0 and sheet.wants("second_moment"):
                self.result(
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
                variance = self.result("variance", "second_moment - mean^2", VARIANCE, like, range=(0, None))
            else:
                variance = self.result("variance", "a - b^2", VARIANCE, like, a=square, b=offset, range=(0, None))
            # With an infinite mean, books differ on whether the variance is infinite or does not exist.
            variance.also = (sympy.oo,) if special(mean.value) in ("inf", "-inf") else ()
            if sheet.wants("std"):
                self.result("std", "sqrt(variance)", r"\sigma", like, range=(0, None)).also = variance.also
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

    def probability(self, number: int, interval: Interval) -> tuple[float, float]:
        sheet, name = self.sheet, f"probability.{number}"
        symbol = Math(f"P({between(*interval.written, 'X', strict=True)})")
        segments = self.shape.within(*(to_sympy(end) - self.shape.centre for end in interval.ends))
        with sheet.step("probability", symbol=symbol):
            found = self.integrate(segments)
            formula = f"({' + '.join(found) or 0})"
            result = sheet.define(name, self.times_factor(formula) if found else "0", symbol, range=(0, 1))
        sheet.degenerate |= result.value in (0, 1)
        if result.value != Fraction(1, 2):
            sheet.mistake(name, "complement", "1 - p", p=result)
        if self.factor and self.factor.value != 1 and found:
            sheet.mistake(name, "not_normalised", formula)
        return to_float(interval.ends[0]), to_float(interval.ends[1])

    def distribution(self) -> None:
        sheet, data = self.sheet, self.data
        branches = distribution(self.shape, to_sympy(self.factor.value if self.factor else 1))
        with sheet.step("cdf"):
            sheet.show(cases("F", "x", _formulas([branch for branch, _ in branches])))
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
        sheet.task(ranges={str(n): Math(between(*piece.written, "x")) for n, piece in enumerate(data.pieces, 1)})
        for number, level in enumerate(data.quantiles, 1):
            if sheet.wants(f"quantile.{number}"):
                self.quantile(f"quantile.{number}", level, branches)

    def quantile(self, name: str, level: Fraction, branches: list[tuple[Segment, Exact]]) -> None:
        index = next(n for n, (_, gathered) in enumerate(branches) if approximate(gathered) >= level)
        (branch, gathered), following = branches[index], branches[index + 1 : index + 2]
        reached = approximate(gathered) == level
        # Where F stays at the level across a gap, every point of the gap is a quantile.
        gap = [(approximate(branch.high), approximate(b.low)) for b, _ in following if reached and b.low != branch.high]
        value = branch.high if reached else quantile(branch, level)
        result = self.sheet.given(name, value, f"x_{{{math(level, True)}}}", interval=gap[0] if gap else None)
        with self.sheet.step("quantile", level=level):
            if not reached:
                self.sheet.equation(form(branch.f), form(level, decimal=True), {"x": result})
            self.sheet.state(result)


def _told(mass: Exact) -> str:
    text = ascii_text(to_sympy(mass))
    return f"{text} = {to_float(mass):.4g}" if is_number(mass) and not text.isdigit() else text
