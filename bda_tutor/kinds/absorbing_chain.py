"""The expected number of steps before a Markov chain is absorbed.

Row N of the matrix holds the probabilities of moving from state N, and a state that leads only to itself absorbs.
The step into an absorbing state counts. From a state that may never be absorbed, the expectation is infinite.
It takes up to 10 states.
"""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, NamedTuple

import numpy as np

from bda_tutor.errors import InputError
from bda_tutor.formula.exact import exact
from bda_tutor.formula.tree import Symbol
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.chance import are_decimals, require_probability, require_whole
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.linear import Matrix, solve_linear
from bda_tutor.worksheet import Cell, Math, Quantity, Word, Worksheet, math
from bda_tutor.worksheet.showing import grid

TOPIC = "probability"
ANSWERS = {"steps.N": "the expected number of steps from state N to any absorbing state"}
MAX_STATES = 10
DOUBLINGS = 1000  # of the cross-check's horizon, which takes it to the end of the floats


@dataclass(frozen=True)
class Data:
    transitions: Annotated[list[list[Fraction]], "a square matrix; row N holds the chances of moving from state N"]

    def __post_init__(self) -> None:
        size = len(self.transitions)
        if not 2 <= size <= MAX_STATES:
            mend = f"Give from 2 to {MAX_STATES} rows, one for each state."
            raise InputError(f"the number of states is {size}", mend, field=("transitions",))
        for i, row in enumerate(self.transitions):
            if len(row) != size:
                cause = f"the row's length is {len(row)} and there are {size} states"
                raise InputError(cause, "Give a square matrix.", field=("transitions", i))
            for j, p in enumerate(row):
                require_probability(p, ("transitions", i, j))
            require_whole(row, f"the probabilities of moving from state {i + 1}", ("transitions", i))
        if not self.absorbing:
            raise InputError("no state absorbs", "Give some state a 1 on the diagonal.", field=("transitions",))

    @property
    def states(self) -> range:
        return range(1, len(self.transitions) + 1)

    def p(self, i: int, j: int) -> Fraction:
        return self.transitions[i - 1][j - 1]

    def leading_to(self, goals: Collection[int]) -> list[int]:
        """The states from which one of these can be reached."""
        found = [i for i in self.states if i in goals or any(self.p(i, j) for j in goals)]
        return found if len(found) == len(goals) else self.leading_to(found)

    @cached_property
    def absorbing(self) -> list[int]:
        return [i for i in self.states if self.p(i, i) == 1]

    @cached_property
    def endless(self) -> list[int]:
        """The states from which the chain may never be absorbed."""
        return self.leading_to(set(self.states) - set(self.leading_to(self.absorbing)))

    @cached_property
    def transient(self) -> list[int]:
        """The other states that do not absorb: the unknowns of the system."""
        return [i for i in self.states if i not in (*self.absorbing, *self.endless)]

    def system(self, states: list[int]) -> Matrix:
        """The identity less the transitions among these states."""
        return [[(i == j) - self.p(i, j) for j in states] for i in states]


def answers(data: Data) -> list[str]:
    return [f"steps.{i}" for i in data.states]


def main(data: Data) -> list[str]:
    return [f"steps.{i}" for i in data.states if i not in data.absorbing][:3] or ["steps.1"]


def _symbol(state: int) -> Math:
    return Math(f"t_{{{state}}}")


class Side(NamedTuple):
    """The right side of a state's equation: a free term, and a weight for each state's unknown."""

    free: Fraction
    weights: dict[int, Fraction]

    @property
    def formula(self) -> str:
        return " + ".join(["c", *(f"t{j}" if w == 1 else f"w{j} t{j}" for j, w in self.weights.items() if w)])

    @property
    def inputs(self) -> dict[str, Any]:
        return {"c": self.free, **{f"w{j}": weight for j, weight in self.weights.items()}}

    def solved_for(self, state: int) -> "Side":
        scale = 1 / (1 - self.weights[state])
        return Side(self.free * scale, {j: w * scale * (j != state) for j, w in self.weights.items()})

    def substituted(self, state: int, value: "Side") -> "Side":
        share = self.weights[state]
        weights = {j: w * (j != state) + share * value.weights[j] for j, w in self.weights.items()}
        return Side(self.free + share * value.free, weights)


def solve(data: Data, sheet: Worksheet) -> None:
    sheet.decimals = are_decimals(p for row in data.transitions for p in row)
    header: list[Cell] = ["", *(Word("to_state", {"state": j}) for j in data.states)]
    columns = ([math(data.p(i, j), sheet.decimals) for i in data.states] for j in data.states)
    sheet.task(transitions=grid(header, [[Word("from_state", {"state": i}) for i in data.states], *columns]))
    with sheet.step("absorbing"):
        sheet.state(*(sheet.given(f"steps.{i}", 0, _symbol(i)) for i in data.absorbing))
        if data.endless:
            sheet.say("endless", states=data.endless)
            sheet.state(*(sheet.given(f"steps.{i}", exact(Symbol("inf")), _symbol(i)) for i in data.endless))
    if any(f"steps.{i}" in sheet.asked for i in data.transient):
        _first_steps(data, sheet)
        _mistakes(data, sheet)


def _first_steps(data: Data, sheet: Worksheet) -> None:
    """Eliminates the unknowns from the last to the first, as one would by hand, and then substitutes back."""
    states = data.transient
    roots = solve_linear(data.system(states), [Fraction(1)] * len(states))
    assert roots is not None  # from each of these states absorption is certain
    solution = {f"t{i}": Quantity(f"t{i}", _symbol(i), root) for i, root in zip(states, roots, strict=True)}
    sides = {i: Side(Fraction(1), {j: data.p(i, j) for j in states}) for i in states}

    def show(state: int) -> None:
        sheet.equation(f"t{state}", sides[state].formula, solution, **sides[state].inputs)

    with sheet.step("equations"):
        for i in states:
            show(i)
    first, *later = states
    with sheet.step("eliminate", alone=not later):
        for k in reversed(later):
            if sides[k].weights[k]:
                sheet.say("isolate", unknown=_symbol(k))
                sides[k] = sides[k].solved_for(k)
                show(k)
            if using := [i for i in states if i < k and sides[i].weights[k]]:
                sheet.say("substitute", unknown=_symbol(k), count=len(using))
            for i in using:
                sides[i] = sides[i].substituted(k, sides[k])
                show(i)
        free, coefficient = sides[first].free, 1 - sides[first].weights[first]
        formula = "c" if coefficient == 1 else "c / w"
        sheet.define(f"steps.{first}", formula, _symbol(first), general="", c=free, w=coefficient, range=(1, None))
    if needed := [i for i in later if any(f"steps.{j}" in sheet.asked for j in later if j >= i)]:
        with sheet.step("back"):
            for i in needed:
                known = {f"t{j}": sheet.results[f"steps.{j}"] for j in states if j < i}
                inputs = sides[i].inputs | known
                sheet.define(f"steps.{i}", sides[i].formula, _symbol(i), general="", range=(1, None), **inputs)


def _mistakes(data: Data, sheet: Worksheet) -> None:
    states = data.transient
    transposed = solve_linear(list(zip(*data.system(states), strict=True)), [Fraction(1)] * len(states))
    assert transposed is not None
    is_symmetric = all(data.p(i, j) == data.p(j, i) for i in states for j in states)
    for i, by_columns in zip(states, transposed, strict=True):
        if (name := f"steps.{i}") not in sheet.asked:
            continue
        sheet.mistake(name, "last_step", "t - 1", t=sheet.results[name])
        if any(data.p(i, j) for j in states if j != i):
            sheet.mistake(name, "only_leaving", 1 / (1 - data.p(i, i)))
        if not is_symmetric:
            sheet.mistake(name, "transposed", by_columns)


def crosscheck(data: Data) -> dict[str, Check]:
    """Sums the chances of not yet being absorbed after 0, 1, 2, ... steps, doubling the horizon each time."""
    power = np.array(data.transitions, dtype=float)
    moving = np.array([i not in data.absorbing for i in data.states], dtype=float)
    steps = moving.copy()
    for _ in range(DOUBLINGS):
        steps += power @ steps
        power = power @ power
        power /= power.sum(axis=1, keepdims=True)  # or rounding would leak probability
        if not (power @ moving).any():
            break
    return dict(zip(answers(data), map(float, np.where(power @ moving, np.inf, steps)), strict=True))


def draw(data: Data, dice: Dice) -> Data:
    """The same moves are possible, with other probabilities."""
    counts = [sum(map(bool, row)) for row in data.transitions]
    whole = 10 if sum(counts) - len(counts) > 4 and max(counts) <= 5 else 20  # a small chain needs finer steps
    shares = [iter(dice.shares(count, whole)) for count in counts]
    return Data([[p and next(drawn) for p in row] for row, drawn in zip(data.transitions, shares, strict=True)])
