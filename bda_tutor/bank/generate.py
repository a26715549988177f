"""A problem's own `generate`: the values that its variants may take, and the conditions on them."""

import copy
import operator
import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any

from bda_tutor.bank.problem import Problem
from bda_tutor.bank.working import value_in
from bda_tutor.errors import InputError, suggest
from bda_tutor.files.fields import dump, fields_of, load
from bda_tutor.files.yaml_file import Raw
from bda_tutor.formula.exact import approximate, is_number
from bda_tutor.formula.tree import Undefined
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.worksheet import Worksheet

_RELATIONS = {
    "<=": operator.le, ">=": operator.ge, "!=": operator.ne, "==": operator.eq, "≤": operator.le, "≥": operator.ge,
    "≠": operator.ne, "<": operator.lt, ">": operator.gt, "=": operator.eq,
}  # fmt: skip


@dataclass(frozen=True)
class Steps:
    from_: Fraction
    to: Fraction
    step: Fraction = Fraction(1)
    count: int | None = None  # draws a list of so many

    def __post_init__(self) -> None:
        if self.step <= 0 or self.to < self.from_ or not 0 < (self.count or 1) <= 1000:
            raise InputError("this range holds no value", "Give from ≤ to, a positive step and a count up to 1,000.")


def draws_fields(problem: Problem) -> bool:
    return bool(problem.file.generate.keys() - {"require"})


def generate(problem: Problem, dice: Dice) -> Raw:
    raw = copy.deepcopy(dump(problem.data))
    for name, options in problem.file.generate.items():
        if name == "require":
            continue
        with problem.source.located("generate", name):
            if isinstance(options, list) and options:
                value = dice.choice(options)
            else:
                steps = load(Steps, options)
                values = [dice.number(steps.from_, steps.to, steps.step) for _ in range(steps.count or 1)]
                value = dump(values if steps.count else values[0])
            _assign(raw, _path(problem, raw, name), value)
    return raw


def _path(problem: Problem, raw: Raw, name: str) -> list[str]:
    """`doors.1.time` is a path; a bare name may also be a key one level down, as a `given` value or a column is."""
    fields = fields_of(type(problem.data))
    inner = {key: [field, key] for field, value in reversed(raw.items()) if isinstance(value, dict) for key in value}
    if name not in inner and name.partition(".")[0] not in fields:
        raise InputError(f"the data have no '{name}'", suggest(name, [*fields, *inner]))
    return inner.get(name) or name.split(".")


def _assign(raw: Raw, path: list[str], value: Raw) -> None:
    for depth, part in enumerate(path, 1):
        listed = isinstance(raw, list) and part.isdigit() and 1 <= int(part) <= len(raw)
        if not listed and not (isinstance(raw, dict) and (part in raw or depth == len(path))):
            raise InputError(f"the data have no '{'.'.join(path[:depth])}'", "Count positions from 1.")
        key = int(part) - 1 if listed else part
        if depth == len(path):
            raw[key] = value
        raw = raw[key]


def meets_conditions(problem: Problem, data: Any, sheet: Worksheet) -> bool:
    with problem.source.located("generate", "require"):
        for condition in load(list[str], problem.file.generate.get("require", [])):
            parts = re.split(f"({'|'.join(_RELATIONS)})", condition)
            if len(parts) < 3:
                raise InputError(f"'{condition}' is no comparison", "Write it like `posterior < 0.6`.")
            try:
                values = [value_in(sheet, data, side) for side in parts[::2]]
            except Undefined:
                return False
            if not all(map(is_number, values)):
                return False
            pairs = pairwise(map(approximate, values))
            if not all(_RELATIONS[sign](*pair) for sign, pair in zip(parts[1::2], pairs, strict=True)):
                return False
    return True
