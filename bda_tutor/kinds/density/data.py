"""A density as its author writes it: pieces, each a formula in x on an interval."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Annotated

from bda_tutor.errors import FieldPath, InputError, shorten
from bda_tutor.formula.exact import Exact, exact, to_float
from bda_tutor.formula.reader import read
from bda_tutor.formula.tree import Formula, FormulaError, letters

MAX_PIECES = 12


def _read(text: str, field: FieldPath) -> Formula:
    try:
        return read(text.replace(".inf", "inf"))
    except FormulaError as error:
        raise InputError(
            f"cannot read '{shorten(text)}': {error}", "Write it like c*x^2 or e^(-x)/2.", field=field
        ) from None


@dataclass(frozen=True)
class Interval:
    from_: Annotated[str, "a number, a formula such as pi/2, or -inf"] = "-inf"
    to: Annotated[str, "likewise, or inf"] = "inf"

    def __post_init__(self) -> None:
        if not to_float(self.ends[0]) < to_float(self.ends[1]):
            raise InputError(f"the interval from {self.from_} to {self.to} is empty", "Give the smaller end first.")

    @cached_property
    def written(self) -> tuple[Formula, Formula]:
        return _read(self.from_, ("from",)), _read(self.to, ("to",))

    @cached_property
    def ends(self) -> list[Exact]:
        ends = []
        for name, formula in zip(("from", "to"), self.written, strict=True):
            try:
                if letters(formula):
                    raise FormulaError("it_has_a_letter")
                ends.append(exact(formula))
            except FormulaError as error:
                raise InputError(f"this end is no number ({error})", "Give a number or inf.", field=(name,)) from None
        return ends


@dataclass(frozen=True, kw_only=True)
class Piece(Interval):
    f: Annotated[str, "the density here: a formula in x, with at most one unknown constant"]

    @cached_property
    def formula(self) -> Formula:
        return _read(self.f, ("f",))

    def __post_init__(self) -> None:
        super().__post_init__()
        if "X" in letters(self.formula):
            raise InputError("the variable is the small x", "Write x for X.", field=("f",))


@dataclass(frozen=True)
class Data:
    pieces: Annotated[list[Piece], "the density is zero outside them"]
    normalize: Annotated[bool, "rescale the function so that it integrates to 1"] = False
    intervals: Annotated[list[Interval], "whose probabilities may be asked"] = field(default_factory=list)
    quantiles: Annotated[list[Fraction], "levels between 0 and 1"] = field(default_factory=list)

    def __post_init__(self) -> None:
        for name in ("pieces", "intervals", "quantiles"):
            if len(getattr(self, name)) > MAX_PIECES or not self.pieces:
                raise InputError(f"this takes 1 to {MAX_PIECES} {name}", "Give that many.", field=(name,))
        if len(self.unknowns) > 1:
            cause = f"there are several unknown letters ({', '.join(sorted(self.unknowns))})"
            raise InputError(cause, "Write the density in x, with at most one unknown constant.", field=("pieces",))
        for before, after in pairwise(self.ordered):
            if to_float(after.ends[0]) < to_float(before.ends[1]):
                place = ("pieces", self.pieces.index(after))
                raise InputError("this piece overlaps another", "Let pieces meet at most at their ends.", field=place)
        for index, level in enumerate(self.quantiles):
            if not 0 < level < 1:
                raise InputError("a level must be between 0 and 1", "The median is 0.5.", field=("quantiles", index))

    @cached_property
    def ordered(self) -> list[Piece]:
        return sorted(self.pieces, key=lambda piece: to_float(piece.ends[0]))

    @cached_property
    def unknowns(self) -> set[str]:
        return {name for piece in self.pieces for name in letters(piece.formula)} - {"x"}

    @property
    def unknown(self) -> str | None:
        return next(iter(self.unknowns), None)

    @property
    def has_constant(self) -> bool:
        return self.normalize or self.unknown is not None
