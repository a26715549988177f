"""The worksheet computes each value from the formula that it prints, so the steps and the answer cannot disagree."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Any

from bda_tutor.errors import CrosscheckError
from bda_tutor.formula.compare import equal
from bda_tutor.formula.exact import Exact, exact, inexact, simplest, special, tidy, total, undefined
from bda_tutor.formula.forms import form
from bda_tutor.formula.latex import latex, name_latex
from bda_tutor.formula.reader import read
from bda_tutor.formula.scanner import Conventions
from bda_tutor.formula.tree import Formula, FormulaError, Undefined, joined, names, substitute
from bda_tutor.worksheet import showing
from bda_tutor.worksheet.items import Cell, Chain, Item, Math, Step, Word
from bda_tutor.worksheet.quantity import Choice, Mistake, Quantity
from bda_tutor.worksheet.showing import APPROX, DOTS, Substitution

_TRAITS = ("decimal", "count", "range", "domain", "also", "interval", "rounded")
OPTIONS = (*_TRAITS, "general")  # no input may have these names


@lru_cache(maxsize=2048)
def parsed(text: str, known: frozenset[str]) -> Formula:
    return read(text, Conventions(names=known, calculus=True))


def _value(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return tuple(map(_value, value))
    return value.value if isinstance(value, Quantity) else simplest(value)


class Worksheet:
    """Keyword arguments of `given`, `define` and `total` that name a trait of Quantity (`range`, `count`, `decimal`,
    `domain`, `also`, `interval`, `rounded`) set it. The others are the formula's inputs: numbers, quantities or lists
    of numbers. A name with no input of its own is an earlier quantity, or else stays a letter."""

    def __init__(self, asked: Sequence[str]) -> None:
        self.asked = tuple(asked)
        self.facts: dict[str, Any] = {}
        self.steps: list[Step] = []
        self.results: dict[str, Quantity | Choice] = {}
        self.mistakes: list[Mistake] = []
        self.decimals = False  # print 0.25 rather than 1/4: set it where the data are decimals
        self.degenerate = False  # solvable, but not fit to be drawn as a variant

    def wants(self, *answers: str) -> bool:
        """Whether any of these is asked; `sse` stands for every `sse.*`."""
        return any(name in answers or name.partition(".")[0] in answers for name in self.asked)

    def task(self, **facts: Any) -> None:
        """Values for every block of the wording, the statement above all, beside the data's own fields."""
        self.facts.update(facts)

    @contextmanager
    def step(self, code: str, /, **facts: Any) -> Iterator[None]:
        self.steps.append(Step(Word(code, facts)))
        yield

    def show(self, item: Item) -> None:
        """A Figure, a Chain, or LaTeX that states no equality between numbers."""
        self.steps[-1].items.append(Chain(item) if isinstance(item, str) else item)

    def say(self, code: str, /, **facts: Any) -> None:
        self.show(Word(code, facts))

    def table(
        self, header: Sequence[Cell], columns: Sequence[Sequence[Any]], footer: Sequence[Any] = (), **how: Any
    ) -> None:
        """`how` may set `decimal` and `across`."""
        self.show(showing.grid(header, columns, footer, **{"decimal": self.decimals, **how}))

    def given(self, name: str, value: Exact, symbol: str = "", /, **traits: Any) -> Quantity:
        """Names a value that was counted or read off, and prints nothing."""
        traits.setdefault("decimal", self.decimals)
        quantity = Quantity(name, Math(symbol or name_latex(name)), simplest(value), **traits)
        self.results[name] = quantity
        return quantity

    def state(self, *quantities: Quantity) -> None:
        """Prints named values side by side."""
        self.show(r", \qquad ".join(q.symbol + "".join(f" {s} {v}" for s, v in showing.results(q)) for q in quantities))

    def compute(self, name: str, formula: str | Formula, symbol: str = "", /, **options: Any) -> Quantity:
        """As `define`, but prints nothing: for a value that a table will show."""
        traits = {trait: options.pop(trait) for trait in _TRAITS if trait in options}
        tree, inputs = self._bind(formula, options)
        earlier = (value for value in inputs.values() if isinstance(value, Quantity))
        traits["rounded"] = traits.get("rounded") or any(quantity.rounded for quantity in earlier)
        value = self._evaluate(tree, inputs, traits["rounded"])
        return self.given(name, value, symbol, formula=tree, inputs=inputs, **traits)

    def define(
        self, name: str, formula: str | Formula, symbol: str = "", /, general: str | None = None, **options: Any
    ) -> Quantity:
        """Prints symbol = formula = substitution = value. `general` is LaTeX to print for the formula; "" omits it."""
        quantity = self.compute(name, formula, symbol, **options)
        tree, inputs = quantity.formula, quantity.inputs
        assert tree is not None
        symbols = {key: value.symbol for key, value in inputs.items() if isinstance(value, Quantity)}
        links = [("=", latex(tree, symbols) if general is None else general)]
        substitution = Substitution(inputs, quantity.decimal or self.decimals, showing.carried_digits(quantity))
        if not any(special(value.value) for value in inputs.values() if isinstance(value, Quantity)):
            numbers = latex(substitution.into(tree, {}), {DOTS.name: r"\dots"})
            links.append(("=" if substitution.exact else APPROX, numbers))
        self.conclude(quantity, links)
        return quantity

    def total(
        self, name: str, terms: Sequence[Fraction], symbol: str = "", /, general: str = "", **traits: Any
    ) -> Quantity:
        """The sum of a column of any length, printed with an ellipsis when long."""
        value, is_exact = total(terms)
        quantity = self.given(name, value, symbol, rounded=not is_exact, **traits)
        substitution = Substitution({}, quantity.decimal)
        parts = [DOTS if n is None else substitution.number(terms[n]) for n in showing.shortened(len(terms))]
        numbers = latex(joined("add", parts), {DOTS.name: r"\dots"})
        self.conclude(quantity, [("=", general), ("=" if substitution.exact else APPROX, numbers)])
        return quantity

    def conclude(self, quantity: Quantity, links: Sequence[tuple[str, str]]) -> None:
        """Prints a quantity's symbol, these links and its value, leaving out any side that repeats the one before."""
        ending = showing.results(quantity)
        if ending and any(sign == APPROX for sign, _ in links):
            ending = [(APPROX, ending[-1][1])]
        sides = [("", quantity.symbol), *((sign, side) for sign, side in links if side), *ending]
        kept = [link for before, link in pairwise(sides) if link[1] != before[1]]
        self.show(Chain(quantity.symbol, tuple(kept)))

    def chain(self, *sides: str | Formula, first: str = "", **inputs: Any) -> None:
        """Prints equal forms with the inputs written in, after the LaTeX `first`; each link is checked."""
        bound = [self._bind(side, inputs) for side in sides]
        *earlier, last = (self._written(*pair) for pair in bound)
        for side in earlier:  # against the simplest form, so that an integral is valued once
            _confirm(side, last)
        links = [self._link(tree, values) for tree, values in bound]
        self.show(Chain(first, tuple(links)) if first else Chain(links[0][1], tuple(links[1:])))

    def equation(
        self, left: str | Formula, right: str | Formula, solution: Mapping[str, Quantity], **inputs: Any
    ) -> None:
        """Prints an equation in the letters of `solution`, and checks it by substituting their values."""
        sides = [self._bind(side, inputs | dict(solution)) for side in (left, right)]
        _confirm(*(self._written(*side) for side in sides))
        symbols = {name: quantity.symbol for name, quantity in solution.items()}
        (_, first), link = (
            self._link(tree, {n: v for n, v in values.items() if n not in solution}, symbols) for tree, values in sides
        )
        self.show(Chain(first, (link,)))

    def choose(self, name: str, merits: Mapping[str, Any], *, least: bool = False) -> Choice:
        """Names the best label and prints nothing. Merits that are quantities let the choice follow through."""
        choice = Choice(name, merits, least)
        self.degenerate |= len(choice.best) > 1
        self.results[name] = choice
        return choice

    def mistake(self, answer: str, code: str, formula: str | Exact, /, **inputs: Any) -> None:
        """What the typical mistake worded by the block `mistake_<code>` gives: a formula, a value, or a Choice's label.

        Name only a mistake that these data give room for, since variants are drawn until it differs from the key.
        """
        if answer not in self.asked:
            return
        if isinstance(self.results[answer], Choice):
            value = formula
        else:
            value = self._evaluate(*self._bind(formula, inputs)) if isinstance(formula, str) else _value(formula)
            if special(value) == "undefined":
                return
        self.mistakes.append(Mistake(answer, value, Word(f"mistake_{code}")))

    def quantities(self) -> Iterable[Quantity]:
        return (result for result in self.results.values() if isinstance(result, Quantity))

    def _bind(self, formula: str | Formula, inputs: Mapping[str, Any]) -> tuple[Formula, dict[str, Any]]:
        known: dict[str, Any] = {quantity.name: quantity for quantity in self.quantities()}
        known |= {name: value if isinstance(value, Quantity) else _value(value) for name, value in inputs.items()}
        if isinstance(formula, str):
            formula = parsed(formula, frozenset(name for name in known if name in formula))
        used = {part for name in names(formula) for part in (name, name.partition("_")[0] * (name not in known))}
        return formula, {name: known[name] for name in known if name in used}

    def _evaluate(self, formula: Formula, inputs: Mapping[str, Any], rounded: bool = False) -> Exact:
        try:
            return tidy(
                (inexact if rounded else exact)(formula, {name: _value(value) for name, value in inputs.items()})
            )
        except Undefined:
            return undefined()

    def _written(self, formula: Formula, inputs: Mapping[str, Any]) -> Formula:
        if any(isinstance(value, tuple) for value in inputs.values()):
            return form(self._evaluate(formula, inputs))
        return substitute(formula, {name: form(_value(value)) for name, value in inputs.items()})

    def _link(
        self, formula: Formula, inputs: Mapping[str, Any], symbols: Mapping[str, str] | None = None
    ) -> tuple[str, str]:
        substitution = Substitution(inputs, self.decimals)
        side = latex(substitution.into(formula, {}), {DOTS.name: r"\dots", **(symbols or {})})
        return "=" if substitution.exact else APPROX, side


@lru_cache(maxsize=1024)
def _confirm(a: Formula, b: Formula) -> None:
    try:
        holds = equal(a, b)
    except FormulaError:
        return  # an integral beyond quadrature: the cross-check of the answer says so
    if holds is False:
        raise CrosscheckError(f"the solver wrote a false step: {latex(a)} = {latex(b)}")
