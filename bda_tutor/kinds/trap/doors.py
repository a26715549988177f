"""Doors that lead out of a trap or back into it: their data, fresh ones, and the escape worked in floats."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Annotated

import numpy as np

from bda_tutor.errors import InputError
from bda_tutor.kinds.common.chance import float_moments, require_probability, require_whole
from bda_tutor.kinds.common.dice import Dice

MAX_DOORS = 30
MAX_REMEMBERED = 8
DRAWN_DOORS, DRAWN_HOURS = 6, 15


@dataclass(frozen=True)
class Door:
    time: Annotated[Fraction, "the hours that its passage takes"]
    exit: Annotated[bool, "whether it leads out, rather than back to the start"] = False
    p: Annotated[Fraction | None, "the probability of choosing it; given for every door, or for none if equal"] = None

    def __post_init__(self) -> None:
        if self.time < 0:
            raise InputError("the time is negative", "Give 0 or more hours.", field=("time",))
        if self.p is not None:
            require_probability(self.p, ("p",))


@dataclass(frozen=True)
class Trap:
    doors: Annotated[list[Door], "each with its `time`, and `exit: true` if it leads out"]
    remembers: Annotated[bool, "whether a door that led back is never tried again"] = False

    def __post_init__(self) -> None:
        limit = MAX_REMEMBERED if self.remembers else MAX_DOORS
        if len(self.doors) > limit:
            cause = f"{len(self.doors)} doors are over the limit of {limit}" + " remembered ones" * self.remembers
            raise InputError(cause, "Give fewer doors.", field=("doors",))
        if not any(door.exit and door.p != 0 for door in self.doors):
            mend = "Mark a door that can be chosen with `exit: true`."
            raise InputError("the trap has no exit", mend, field=("doors",))
        if 0 < len(bare := [n for n, door in enumerate(self.doors) if door.p is None]) < len(self.doors):
            mend = "Give `p` for every door, or for none to make them equally likely."
            raise InputError("this door has no probability, and others have", mend, field=("doors", bare[0]))
        require_whole(self.p, "the doors' probabilities", ("doors",))

    @cached_property
    def p(self) -> list[Fraction]:
        return [Fraction(1, len(self.doors)) if door.p is None else door.p for door in self.doors]

    @cached_property
    def t(self) -> list[Fraction]:
        return [door.time for door in self.doors]

    @cached_property
    def exits(self) -> list[int]:
        """The doors that lead out, numbered from 1."""
        return [n for n, door in enumerate(self.doors, 1) if door.exit]

    @cached_property
    def loops(self) -> list[int]:
        """The doors that lead back, numbered from 1."""
        return [n for n, door in enumerate(self.doors, 1) if not door.exit]

    @property
    def is_even(self) -> bool:
        return len(set(self.p)) == 1


def draw_trap(data: Trap, dice: Dice) -> Trap:
    """As many doors and exits, whole hours that all differ, and equal chances just if the original has them."""
    count = min(len(data.doors), DRAWN_DOORS)
    loops = min(len(data.loops), count - min(len(data.exits), count // 2))
    exits = dice.shuffled([False] * loops + [True] * (count - loops))
    times = dice.sample(range(1, DRAWN_HOURS + 1), count)
    chances = [None] * count if data.is_even else dice.shares(count, 10)
    return replace(data, doors=[Door(Fraction(t), out, p) for t, out, p in zip(times, exits, chances, strict=True)])


def _routes(doors: list[tuple[float, Door]]) -> Iterator[tuple[float, Fraction, int]]:
    """Every way out that retries no door: its probability, its time and its number of doors."""
    left = sum(p for p, _ in doors)
    for n, (p, door) in enumerate(doors):
        onward = [(1.0, Fraction(0), 0)] if door.exit else _routes(doors[:n] + doors[n + 1 :])
        yield from ((p / left * chance, door.time + time, 1 + tries) for chance, time, tries in onward)


def float_escape(data: Trap) -> tuple[float, float, float]:
    """For cross-checks: the mean and variance of the time, and the mean number of tries."""
    doors = [(float(p), door) for p, door in zip(data.p, data.doors, strict=True) if p]
    if data.remembers:
        chances, times, tries = zip(*_routes(doors), strict=True)
        return *float_moments(times, np.array(chances)), float(np.dot(chances, tries))

    def passage(out: bool) -> tuple[float, float, float]:
        chosen = {n: p for n, (p, door) in enumerate(doors) if door.exit == out}
        weights = np.array(list(chosen.values()))
        return (weights.sum(), *float_moments([doors[n][1].time for n in chosen], weights)) if chosen else (0, 0, 0)

    # A geometric number of returns and then one way out: Wald's identities give the moments of that sum.
    (success, out_mean, out_variance), (failure, back_mean, back_variance) = passage(True), passage(False)
    returns = failure / success
    variance = out_variance + returns * back_variance + returns / success * back_mean**2
    return out_mean + returns * back_mean, variance, 1 + returns
