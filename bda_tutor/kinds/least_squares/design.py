"""The design of a linear regression: its columns, their centred sums, and variants of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache, cached_property
from typing import Annotated, Literal

from bda_tutor.errors import InputError, shorten, suggest
from bda_tutor.formula.exact import exact
from bda_tutor.formula.latex import latex, name_latex
from bda_tutor.formula.tree import Formula, FormulaError, is_call, letters
from bda_tutor.kinds.common.columns import Column, grain
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.linear import Matrix, reduced
from bda_tutor.kinds.common.supervised import HAND_SIZE, Supervised, draw_target, small_column
from bda_tutor.worksheet.sheet import parsed

MAX_TERMS = 20


@dataclass(frozen=True)
class Design(Supervised):
    basis: Annotated[list[str], "functions of the features to use in their place, like [x, x^2]"] = field(
        default_factory=list
    )
    ridge: Annotated[Fraction, "this times the sum of squared weights is added to SSE"] = Fraction(0)
    lasso: Annotated[Fraction, "this times the sum of absolute weights is added to SSE"] = Fraction(0)
    query: Annotated[dict[str, Fraction], "an object to predict for (feature: value)"] = field(default_factory=dict)
    criteria: Annotated[Literal["course", "likelihood"], "the form of AIC and BIC: course or likelihood"] = "course"

    def __post_init__(self) -> None:
        for name, penalty in (("ridge", self.ridge), ("lasso", self.lasso)):
            if penalty < 0:
                raise InputError("a penalty cannot be negative", "Give zero or more.", field=(name,))

    @property
    def penalised(self) -> bool:
        return bool(self.ridge or self.lasso)

    @cached_property
    def keys(self) -> list[str]:
        """What follows the dot in `weight.F`: a feature's name, or the position of a basis function."""
        keys = [str(n) for n in range(1, len(self.basis) + 1)] or self.names
        if len(keys) > MAX_TERMS:
            cause, place = f"there are {len(keys)} weights", "basis" if self.basis else "features"
            raise InputError(cause, f"Keep at most {MAX_TERMS}.", field=(place,))
        return keys

    @cached_property
    def functions(self) -> list[Formula]:
        found = []
        for place, text in enumerate(self.basis):
            try:
                found.append(parsed(text, frozenset(self.names)))
            except FormulaError as error:
                cause = f"cannot read '{shorten(text)}': {error}"
                raise InputError(cause, "Write it like x^2 or x1*x2.", field=("basis", place)) from None
            if unknown := sorted(letters(found[-1]) - set(self.names)):
                cause = f"'{shorten(text)}' uses '{unknown[0]}', which is no feature"
                raise InputError(cause, suggest(unknown[0], self.names), field=("basis", place))
        return found

    @cached_property
    def terms(self) -> list[str]:
        """The LaTeX of what each weight multiplies."""
        factors = [latex(f).join("()") if is_call(f, "add", "neg") else latex(f) for f in self.functions]
        return factors or [*map(name_latex, self.keys)]

    def _mapped(self, place: int, point: Sequence[Fraction]) -> Fraction:
        try:
            value = exact(self.functions[place], dict(zip(self.names, point, strict=True)))
        except FormulaError:
            value = None
        if not isinstance(value, Fraction):
            cause = f"'{shorten(self.basis[place])}' has no rational value at {', '.join(map(str, point))}"
            raise InputError(cause, "Put its rounded values in a column of their own.", field=("basis", place))
        return value

    @cached_property
    def columns(self) -> list[Column]:
        """The design matrix, less its column of ones."""
        if not self.basis:
            return self.xs
        points, mapped = list(zip(*self.xs, strict=True)), cache(self._mapped)
        return [Column.of([mapped(place, point) for point in points]) for place in range(len(self.keys))]

    @cached_property
    def point(self) -> list[Fraction]:
        """The query's value of each feature."""
        given = {self.table.name(name, "query"): value for name, value in self.query.items()}
        if given.keys() != set(self.names):
            mend = f"Give a value for each of {shorten(', '.join(self.names), 60)}, and no others."
            raise InputError("the query does not match the features", mend, field=("query",))
        return [given[name] for name in self.names]

    @cached_property
    def query_row(self) -> list[Fraction]:
        return [self._mapped(place, self.point) for place in range(len(self.basis))] or self.point

    @cached_property
    def products(self) -> Matrix:
        """The sum of products of each two among the ones, the columns and the target, in that order."""
        every = [Column([1] * len(self.table), 1), *self.columns, self.y]
        half = [[a @ b for b in every[: row + 1]] for row, a in enumerate(every)]
        return [[half[max(j, k)][min(j, k)] for k in range(len(every))] for j in range(len(every))]

    @cached_property
    def means(self) -> list[Fraction]:
        """Of the columns and then the target."""
        return [total / len(self.table) for total in self.products[0][1:]]

    @cached_property
    def centred(self) -> Matrix:
        """The sums of products of deviations from the means; the target's come last."""
        return [[cell - row[0] * mean for cell, mean in zip(row[1:], self.means, strict=True)]
                for row in self.products[1:]]  # fmt: skip

    @cached_property
    def dependence(self) -> tuple[Matrix, list[int]]:
        """The positions of independent columns, after the rows that express any other through them."""
        return reduced([row[:-1] for row in self.centred[:-1]])

    @property
    def singular(self) -> bool:
        return len(self.dependence[1]) < len(self.keys)

    @property
    def unique(self) -> bool:
        """Whether just one set of weights is best."""
        return bool(self.ridge) or not self.singular

    @property
    def kept(self) -> list[int]:
        """The columns that are fitted: a dependent one adds nothing unless a penalty shares the weight out."""
        return list(range(len(self.keys))) if self.unique else self.dependence[1]

    @property
    def orthogonal(self) -> bool:
        return not any(self.centred[j][k] for j in range(len(self.keys)) for k in range(j))


def _contrast(place: int, size: int) -> Column:
    """Helmert's contrasts, which are orthogonal to each other."""
    return Column([1] * place + [-place] + [0] * (size - place - 1), 1)


def draw_design(data: Design, dice: Dice) -> Design:
    """A hand-sized design is only shifted, which keeps its determinant and any dependence; the target is new."""
    if len(data.table) <= HAND_SIZE:
        shifts = [grain([x], 100) * (0 if data.basis else dice.integer(0, 2)) for x in data.xs]
        xs = [x + shift for x, shift in zip(data.xs, shifts, strict=True)]
        point = [value + shift for value, shift in zip(data.point, shifts, strict=True)] if data.query else []
    else:
        size = len(data.keys) + 4
        xs = [_contrast(n + 1, size) if data.lasso else small_column(dice, size) for n in range(len(data.names))]
        point = [Fraction(dice.integer(1, size + 4)) for _ in data.query]
    columns = replace(data, table=data.table_of(xs, xs[0])).columns if data.basis else xs
    # A feature that lasso drops from the original stays a weak one.
    trends = [(2 * row[-1] >= data.lasso) - (2 * row[-1] < -data.lasso) for row in data.centred[:-1]]
    table = data.table_of(xs, draw_target(data.y, trends, columns, dice))
    return replace(data, table=table, query=dict(zip(data.names, point, strict=False)))
