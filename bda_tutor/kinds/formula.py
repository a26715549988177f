"""An author's own problem: given values, and named steps that are formulas in them.

A formula may use the given values, earlier steps, `x_i` for the ith element of a given list, and
`sum(body, i, from, to)`, `product(...)` and `integral(body, x, from, to)` or their LaTeX. The cross-check values the
same formulas numerically, or a step's `check` where it has one. Variants need the problem's `generate`.
"""

import math
import re
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any

from bda_tutor.errors import FieldPath, InputError, shorten, suggest
from bda_tutor.files.fields import Words
from bda_tutor.files.numbers import to_number
from bda_tutor.formula.evaluation import Evaluator, Values
from bda_tutor.formula.exact import approximate, is_number, special
from bda_tutor.formula.floats import Floats
from bda_tutor.formula.latex import latex, name_latex
from bda_tutor.formula.notation import FUNCTIONS
from bda_tutor.formula.numeric import Numeric
from bda_tutor.formula.rounding import places_of
from bda_tutor.formula.tree import Formula, FormulaError, letters
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.worksheet import Chain, Math, Quantity, Worksheet
from bda_tutor.worksheet.sheet import OPTIONS, parsed

TOPIC = "probability"
ANSWERS = {"NAME": "each step, by its name; the last is asked by default"}
MAX_STEPS = 100


@dataclass(frozen=True)
class Step:
    name: Annotated[str, "a word of letters, digits and _"]
    formula: Annotated[str, "in the given values and the earlier steps"]
    say: Annotated[Words | None, "one sentence on why; it is also the hint"] = None
    label: Annotated[Words | None, "what the value is called where it is asked"] = None
    range: Annotated[list[str], "the least and the greatest possible value; -inf and inf are allowed"] = field(
        default_factory=list
    )
    count: Annotated[bool, "the answer must be exact"] = False
    check: Annotated[str | None, "a second formula for the same value"] = None

    @cached_property
    def limits(self) -> tuple[Fraction | None, Fraction | None]:
        return _interval(self.range or ["-inf", "inf"], ("range",))

    def __post_init__(self) -> None:
        self.limits  # noqa: B018


def _interval(ends: list[str], place: FieldPath) -> tuple[Fraction | None, Fraction | None]:
    if len(ends) != 2 or any(to_number(end) is None and end.strip("+-") != "inf" for end in ends):
        raise InputError("this needs two numbers", "Write it like [0, 1] or [0, inf].", field=place)
    return to_number(ends[0]), to_number(ends[1])


@dataclass(frozen=True)
class Data:
    steps: Annotated[list[Step], "worked in order"]
    given: Annotated[dict[str, Fraction | list[Fraction]], "the problem's numbers"] = field(default_factory=dict)
    symbols: Annotated[dict[str, str], "the LaTeX to print for any of the names"] = field(default_factory=dict)
    letter: Annotated[dict[str, list[str]], "one letter that stays in the answers, with its range"] = field(
        default_factory=dict
    )

    def __post_init__(self) -> None:
        if not 1 <= len(self.steps) <= MAX_STEPS or len(self.letter) > 1:
            raise InputError(f"a problem takes 1 to {MAX_STEPS} steps and at most one letter", "Give that many.")
        places: list[tuple[str, FieldPath]] = [(name, ("given", name)) for name in self.given]
        places += [(name, ("letter", name)) for name in self.letter]
        places += [(step.name, ("steps", index, "name")) for index, step in enumerate(self.steps)]
        for index, (name, place) in enumerate(places):
            reserved = name in (*FUNCTIONS, "sum", "product", "integral", "pi", "inf")
            if reserved or (name in OPTIONS and name in self.lists) or not re.fullmatch(r"[^\W\d_]\w*", name):
                raise InputError(f"'{shorten(name)}' cannot be a name", "Use a word that is no function.", field=place)
            if name in (earlier for earlier, _ in places[:index]):
                raise InputError(f"'{name}' is named twice", "Give each value its own name.", field=place)
        for name in self.symbols.keys() - {name for name, _ in places}:
            raise InputError(f"nothing is named '{name}'", suggest(name, dict(places)), field=("symbols", name))
        self.formulas, self.domain  # noqa: B018

    @cached_property
    def lists(self) -> dict[str, tuple[Fraction, ...]]:
        return {name: tuple(value) for name, value in self.given.items() if isinstance(value, list)}

    @cached_property
    def domain(self) -> dict[str, tuple[Fraction | None, Fraction | None]]:
        return {name: _interval(ends, ("letter", name)) for name, ends in self.letter.items()}

    @cached_property
    def formulas(self) -> list[tuple[Formula, Formula]]:
        """Each step's formula, and the one that checks it."""
        found = []
        for index, step in enumerate(self.steps):
            known = frozenset([*self.given, *self.letter, *(earlier.name for earlier in self.steps[:index])])
            formula = self._read(step.formula, known, ("steps", index, "formula"))
            found.append((formula, self._read(step.check, known, ("steps", index, "check")) if step.check else formula))
        return found

    def _read(self, text: str, known: frozenset[str], place: FieldPath) -> Formula:
        try:
            formula = parsed(text, known)
            if all(name in known or name.partition("_")[0] in self.lists for name in letters(formula)):
                return formula
            cause, strange = "it has an unknown name", letters(formula) - known
        except FormulaError as error:
            cause, strange = str(error), frozenset()
        spelled = (*known, *FUNCTIONS, "sum", "product", "integral", "pi", "inf")
        words = [
            w for w in re.findall(r"(?<![\\\w])[^\W\d]\w*", text) if w not in spelled and (len(w) > 1 or w in strange)
        ]
        mend = f"'{words[0]}' is not given above. {suggest(words[0], sorted(known))}" if words else "Check its signs."
        raise InputError(f"cannot read '{shorten(text)}': {cause}", mend, field=place)


def answers(data: Data) -> list[str]:
    return [step.name for step in data.steps]


def main(data: Data) -> list[str]:
    return [data.steps[-1].name]


def solve(data: Data, sheet: Worksheet) -> None:
    numbers = [n for value in data.given.values() for n in (value if isinstance(value, list) else [value])]
    sheet.decimals = any(n.denominator > 1 for n in numbers) and all(places_of(n) is not None for n in numbers)
    symbols = {name: Math(data.symbols.get(name) or name_latex(name)) for name in (*data.given, *answers(data))}
    for name, value in data.given.items():
        if not isinstance(value, list):
            sheet.given(name, value, symbols[name])
    needed = set(sheet.asked)
    for step, (formula, _) in zip(reversed(data.steps), reversed(data.formulas), strict=True):
        needed |= letters(formula) if step.name in needed else set()
    sheet.task(**{**data.given, **data.lists})
    sheet.task(
        _values=[(symbols[name], value) for name, value in data.given.items()],
        _formulas=[
            Chain(symbols[s.name], (("=", latex(f, symbols)),))
            for s, (f, _) in zip(data.steps, data.formulas, strict=True)
        ],
        _labels={step.name: step.label for step in data.steps},
        _twice=[symbols[step.name] for step in data.steps if step.check and step.name in needed],
    )
    for index, (step, (formula, _)) in enumerate(zip(data.steps, data.formulas, strict=True)):
        options: dict[str, Any] = {"range": step.limits, "count": step.count, **data.lists}
        try:
            if step.name in needed:
                with sheet.step("work", _symbol=symbols[step.name], _say=step.say):
                    result = sheet.define(step.name, formula, symbols[step.name], **options)
            else:
                result = sheet.compute(step.name, formula, symbols[step.name], **options)
        except FormulaError as error:
            raise InputError(f"this step cannot be worked ({error})", "Simplify it.", field=("steps", index)) from None
        result.domain = data.domain if getattr(result.value, "free_symbols", None) else {}
        _refuse_impossible(result, ("steps", index))


def _refuse_impossible(result: Quantity, place: FieldPath) -> None:
    if result.count and is_number(result.value) and approximate(result.value).denominator > 1:
        raise InputError(f"'{result.name}' is a count, but is not whole", "Mend the formula or the data.", field=place)
    if special(result.value) == "undefined":
        raise InputError(f"'{result.name}' has no value", "Look for a division by zero or a bad root.", field=place)
    low, high = result.range
    value = approximate(result.value) if is_number(result.value) else None
    if value is not None and ((low is not None and value < low) or (high is not None and value > high)):
        raise InputError(
            f"'{result.name}' is {float(value):.4g}, outside its range", "Mend the formula or the data.", field=place
        )


def _run(data: Data, evaluator: Evaluator, given: Values) -> dict[str, float]:
    """Every step that has a value; one that has none is left out, with those that rest on it."""
    values = dict(given)
    for step, (_, formula) in zip(data.steps, data.formulas, strict=True):
        with suppress(FormulaError):
            values[step.name] = evaluator.value(formula, values)
    found = {}
    for name in values.keys() & set(answers(data)):
        with suppress(OverflowError):
            found[name] = float(values[name])
    return found


def _values(data: Data, letter: Values) -> dict[str, float]:
    """In floats; where those lose their digits to cancellation or overflow, in 60 digits."""
    exact = {**data.given, **data.lists, **letter}
    floats = {n: float(v) if isinstance(v, Fraction) and v.denominator > 1 else v for n, v in exact.items()}
    rough, fine = _run(data, Floats(), floats), _run(data, Numeric(), exact)
    return {
        name: rough[name] if math.isclose(rough.get(name, math.nan), value) else value for name, value in fine.items()
    }


def crosscheck(data: Data) -> dict[str, Check]:
    numbers = _values(data, {})

    def in_letter(name: str) -> Check:
        return lambda x: _values(data, dict.fromkeys(data.letter, Fraction(x))).get(name, math.nan)

    return {
        name: numbers[name] if name in numbers else in_letter(name) if data.letter else None for name in answers(data)
    }


def draw(data: Data, dice: Dice) -> None:
    return None
