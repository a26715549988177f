"""The data of a gradient descent, and the names of its answers."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Literal

from bda_tutor.errors import InputError
from bda_tutor.kinds.common.binary import positive_class
from bda_tutor.kinds.common.columns import Column
from bda_tutor.kinds.common.supervised import Supervised

MAX_ROWS, MAX_FEATURES, MAX_STEPS = 20, 4, 5


@dataclass(frozen=True)
class Descent(Supervised):
    rate: Annotated[Fraction, "the learning rate"] = Fraction(1, 10)
    steps: Annotated[int, "how many steps to take"] = 1
    loss: Annotated[Literal["squared", "logistic"], "squared or logistic"] = "squared"
    start: Annotated[list[Fraction], "the first weights, any intercept before the others; zeros by default"] = field(
        default_factory=list
    )
    intercept: Annotated[bool, "whether the model has a constant term"] = True
    positive: Annotated[str | None, "the positive class, for logistic loss; 1 among 0/1 or -1/1"] = None

    def __post_init__(self) -> None:
        sizes = (("table", "rows", len(self.table), MAX_ROWS), ("features", "features", len(self.names), MAX_FEATURES))
        for name, what, count, most in (*sizes, ("steps", "steps", self.steps, MAX_STEPS)):
            if not 1 <= count <= most:
                raise InputError(f"{count} {what} cannot be worked by hand", f"Give 1 to {most}.", field=(name,))
        if self.rate <= 0:
            raise InputError("the learning rate must be positive", "Give one like 0.1.", field=("rate",))
        if self.start and len(self.start) != len(self.places):
            mend = f"Give {len(self.places)}: one for each feature{', after the intercept' * self.intercept}."
            raise InputError(f"`start` has {len(self.start)} values", mend, field=("start",))
        if self.positive is not None and self.loss == "squared":
            raise InputError("squared loss has no classes", "Set `loss: logistic`.", field=("positive",))

    @property
    def places(self) -> range:
        """The subscripts of the weights."""
        return range(not self.intercept, len(self.names) + 1)

    @cached_property
    def design(self) -> dict[int, Column]:
        columns = [Column([1] * len(self.table), 1), *self.xs]
        return {j: columns[j] for j in self.places}

    @cached_property
    def first(self) -> dict[int, Fraction]:
        return dict(zip(self.places, self.start or [Fraction(0)] * len(self.places), strict=True))

    @cached_property
    def positive_label(self) -> str:
        return positive_class(self.labels, self.positive, self.target)

    @cached_property
    def targets(self) -> Column:
        if self.loss == "squared":
            return self.y
        return Column([1 if label == self.positive_label else -1 for label in self.labels], 1)

    def weight(self, j: int, step: int) -> str:
        return f"weight.{self.names[j - 1]}.{step}" if j else f"intercept.{step}"

    def gradient(self, j: int, step: int) -> str:
        return f"gradient.{self.names[j - 1]}.{step}" if j else f"intercept_gradient.{step}"

    def answers_of(self, step: int) -> list[str]:
        moved = [name(j, step) for name in (self.gradient, self.weight) for j in self.places]
        return [*(moved if step else []), f"loss.{step}"]
