"""A trap with doors that lead out or back to the start, and the time that it takes to escape.

A prisoner who does not remember chooses anew each time, which gives a first-step equation. One who remembers never
retries a door, and chooses among the rest in proportion to their probabilities. Times are in hours.
It takes up to 30 doors, or 8 when they are remembered.
"""

from collections.abc import Iterable
from fractions import Fraction
from itertools import combinations
from typing import Any

from bda_tutor.kinds import Check
from bda_tutor.kinds.common.chance import are_decimals
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.trap.doors import MAX_REMEMBERED, Trap, draw_trap, float_escape
from bda_tutor.worksheet import Cell, Math, Quantity, Word, Worksheet
from bda_tutor.worksheet.showing import grid

TOPIC = "probability"
ANSWERS = {
    "first_try": "the probability of leaving by the first door chosen",
    "tries": "the expected number of doors tried, the last included",
    "mean": "the expected time to escape",
    "second_moment": "the expected square of that time",
    "variance": "the variance of that time",
}
POSITIVE = (0, None)

Data = Trap


def answers(data: Data) -> list[str]:
    return list(ANSWERS)


def main(data: Data) -> list[str]:
    return ["mean", "variance"]


def _sum(term: str, doors: Iterable[int]) -> str:
    """A term for each door, whose number takes the place of `#`."""
    return " + ".join(term.replace("#", str(door)) for door in doors) or "0"


def _inputs(data: Data, sheet: Worksheet) -> dict[str, Any]:
    """Each door's p and t, under the names that formulas use."""
    columns = {"p": data.p, "t": data.t}
    return {
        f"{letter}{n}": Quantity(f"{letter}{n}", Math(f"{letter}_{{{n}}}"), value, decimal=sheet.decimals)
        for letter, column in columns.items()
        for n, value in enumerate(column, 1)
    }


def solve(data: Data, sheet: Worksheet) -> None:
    sheet.decimals = are_decimals([*data.t, *(door.p for door in data.doors if door.p is not None)])
    header: list[Cell] = [Word("door"), Word("leads"), Word("hours"), Word("chance")]
    leads = [Word("out" if door.exit else "back") for door in data.doors]
    columns: list[Any] = [range(1, len(leads) + 1), leads, data.t, data.p]
    sheet.task(doors=grid(header, columns, decimal=sheet.decimals, limit=len(leads)))
    sheet.task(door_count=len(leads), even=data.is_even)
    _escape(data, sheet, data.remembers)
    _mistakes(data, sheet)


def _escape(data: Data, sheet: Worksheet, remembers: bool) -> None:
    doors = _inputs(data, sheet)
    with sheet.step("first_try"):
        sheet.define("first_try", _sum("p#", data.exits), "q", range=(0, 1), **doors)
    if sheet.wants("tries", "mean", "second_moment", "variance"):
        (_with_memory if remembers else _without_memory)(data, sheet, doors)
    if sheet.wants("variance"):
        with sheet.step("variance"):
            sheet.define("variance", "second_moment - mean^2", "D", range=POSITIVE)


def _without_memory(data: Data, sheet: Worksheet, doors: dict[str, Any]) -> None:
    def outcomes(out: str, back: str) -> str:
        """What each door costs, weighed by its probability."""
        return " + ".join(_sum(f"p# * ({out if door.exit else back})", [n]) for n, door in enumerate(data.doors, 1))

    def solve_for(name: str, index: str, out: str, back: str) -> None:
        """Prints the first-step equation, where a return costs `back` + X; then its free term, and its root."""
        free = sheet.compute(f"{name}_free", outcomes(out, back), f"A{index}", **doors)
        root = sheet.compute(name, "F / first_try", f"M{index}", F=free, range=POSITIVE)
        sheet.equation("X", outcomes(out, f"{back} + X"), {"X": root}, **doors)
        if data.loops:
            sheet.say("collect", unknown=root.symbol, free=free.symbol)
            sheet.define(free.name, outcomes(out, back), free.symbol, general="", **doors)
            sheet.define(name, "F / first_try", root.symbol, F=free, range=POSITIVE)
        else:
            sheet.conclude(root, [])

    if sheet.wants("tries"):
        with sheet.step("geometric"):
            sheet.define("tries", "1 / first_try", "N", range=(1, None))
    if sheet.wants("mean", "second_moment", "variance"):
        with sheet.step("first_step"):
            solve_for("mean", "", "t#", "t#")
    if sheet.wants("second_moment", "variance"):
        with sheet.step("second_step"):
            solve_for("second_moment", "_2", "t#^2", "t#^2 + 2 * t# * mean")


def _with_memory(data: Data, sheet: Worksheet, doors: dict[str, Any]) -> None:
    def at_exit(name: str, power: str, symbol: str) -> None:
        """A moment of the last passage, whose door does not depend on the returns before it."""
        formula = f"({_sum(f'p# * t#{power}', data.exits)}) / first_try"
        sheet.define(name, formula if len(data.exits) > 1 else f"t{data.exits[0]}{power}", symbol, **doors)

    if data.loops:
        with sheet.step("visited"):
            for n in data.loops:
                sheet.define(f"r{n}", f"p{n} / (p{n} + first_try)", f"r_{n}", **doors)
    if sheet.wants("tries"):
        with sheet.step("counted"):
            sheet.define("tries", " + ".join(["1", *(f"r{n}" for n in data.loops)]), "N", range=(1, None))
    if sheet.wants("mean", "second_moment", "variance"):
        with sheet.step("summed"):
            at_exit("way_out", "", "a")
            sheet.define("returns", _sum("r# * t#", data.loops), "b", **doors)
            sheet.define("mean", "way_out + returns", "M", range=POSITIVE)
    if not sheet.wants("second_moment", "variance"):
        return
    pairs = list(combinations(data.loops, 2))
    if pairs:
        with sheet.step("pairs"):
            for i, j in pairs:
                either = f"(p{i} + p{j}) / (p{i} + p{j} + first_try)"
                sheet.define(f"r{i}{j}", f"r{i} + r{j} - {either}", f"r_{{{i}{j}}}", **doors)
    with sheet.step("squared"):
        at_exit("way_out_squared", "^2", "a_2")
        terms = [_sum("r# * t#^2", data.loops), *(f"2 * r{i}{j} * t{i} * t{j}" for i, j in pairs)]
        sheet.define("returns_squared", " + ".join(terms), "b_2", **doors)
        formula = "way_out_squared + 2 * way_out * returns + returns_squared"
        sheet.define("second_moment", formula, "M_2", range=POSITIVE)


def _mistakes(data: Data, sheet: Worksheet) -> None:
    doors, numbers = _inputs(data, sheet), range(1, len(data.doors) + 1)
    if not data.is_even:
        sheet.mistake("first_try", "equal_doors", Fraction(len(data.exits), len(numbers)))
    sheet.mistake("variance", "second_moment", "second_moment")
    sheet.mistake("second_moment", "squared_mean", "mean^2")
    if not data.loops:
        return
    if len(numbers) <= MAX_REMEMBERED:
        other = Worksheet(sheet.asked)
        _escape(data, other, not data.remembers)
        for quantity in other.quantities():
            if quantity.name != "first_try":
                sheet.mistake(quantity.name, "forgetful" if data.remembers else "remembered", quantity.value)
    attempt = _sum("p# * t#", numbers)
    sheet.mistake("mean", "no_return", attempt, **doors)
    sheet.mistake("variance", "no_return", f"{_sum('p# * t#^2', numbers)} - ({attempt})^2", **doors)
    sheet.mistake("mean", "free_returns", f"({_sum('p# * t#', data.exits)}) / first_try", **doors)
    sheet.mistake("tries", "failures_only", "tries - 1")


def crosscheck(data: Data) -> dict[str, Check]:
    mean, variance, tries = float_escape(data)
    out, back = (sum(float(data.p[n - 1]) for n in doors) for doors in (data.exits, data.loops))
    moments: dict[str, Check] = {"mean": mean, "second_moment": variance + mean**2, "variance": variance}
    return moments | {"first_try": out / (out + back), "tries": tries}


def draw(data: Data, dice: Dice) -> Data:
    return draw_trap(data, dice)
