"""What a step shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


class Math(str):
    """LaTeX. A plain `str` is always users' text."""

    __slots__ = ()


@dataclass(frozen=True)
class Word:
    """A block of the wording templates, and the values that it may mention."""

    code: str
    facts: Mapping[str, Any] = field(default_factory=dict)


Cell = str | Math | Word


@dataclass(frozen=True)
class Chain:
    """A displayed formula: its first side, then each further side with the sign before it."""

    first: str
    links: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Grid:
    """A table ready to print. One that runs `across` has its header in the first column."""

    header: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]
    footer: Sequence[Cell] = ()
    across: bool = False


# A Word, Chain, Grid or Figure.
Item = Any


@dataclass
class Step:
    """`idea` gives the step's title and its reason, and is the hint that comes before the numbers."""

    idea: Word
    items: list[Item] = field(default_factory=list)
