"""The reasonable readings of a piece of maths. A link is false only if it is false under every one."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice, product
from typing import Any

from bda_tutor.formula.reader import read
from bda_tutor.formula.scanner import MAX_LENGTH, Conventions
from bda_tutor.formula.tree import Formula, FormulaError

USUAL = Conventions(calculus=True, document=True)
MAX_READINGS = 48

# Where the text matches, a convention may also have these values.
_OPEN: list[tuple[str, str, tuple[Any, ...]]] = [
    (r"\d(?:,|\{,\})(?:\\!)?\d{3}(?!\d)", "comma", ("thousands",)),
    (r"\d\s*(?:\\[dt]?frac|[¼-¾])|\d \d+/", "mixed", (False,)),
    (r"\d[eE][-+]?\d", "scientific", (False,)),
    (r"[.,}]\d*\(\d+\)", "periodic", (False,)),
    (r"^(?![^%]*(?:/|frac)[^%]*=\s*0(?:[.,]|\{,\})\d+\s*\\?%$).*%|100.*%", "percent", (False,)),  # not 1/4 = 0.25%
    (r"(?<!sqrt)\[", "floor", (True,)),
    (r"(?:ln|lo?g|sin|cos|tan|tg|exp).*[)}]\s*\^", "power_inside", (True,)),
    (r"/\s*[\w.,{}^]+\s*(?:[a-zA-Z(!]|\\(?!cdot|times|right))", "tight", (True,)),
    (r"(?:\||vert)\s*[_^]|(?:ln|lo?g|sin|cos|tan|tg|cot)[^=(/]*/", "wide", (True,)),
    (r"[_^]\d\d", "tex_scripts", (True,)),
    (r"log(?!_)", "log_base", (2, 10)),
    (r"[CС][_^]", "swapped_binomial", (True,)),
]


DECIMAL = r"\d+(?:(?:[.,]|\{,\})\d+)?"
# What a side may stand for instead.
_REWRITES = [
    (re.compile(habit), meant)
    for habit, meant in (
        (r"(?<=[\d%)}]) [(\[](?:[-\d.,/ %\\]|\{,\})+[)\]]$", ""),  # a value said again, or the equation's number
        (r"^[(\[][\d.]+[)\]] (?=[-\w(\\])", ""),
        (r"^([\d.,]+/[\d.,]+)(?: [/:] | ?\\div ?)([\d.,]+/[\d.,]+)$", r"(\1)/(\2)"),
        (r"(?<=\d)!$", ""),  # the end of a sentence
        (rf"^({DECIMAL}) ?([-+]) ?({DECIMAL} ?\\?%)$", r"\1 (1 \2 \3)"),
        (r"log(?=\(\d+,\d+\))", "ln"),
    )
]


def spellings(text: str) -> Iterator[str]:
    """Other texts that a side may mean."""
    yield from (habit.sub(meant, text) for habit, meant in _REWRITES if habit.search(text))
    # In max(0,1-0,3) any one comma may be the one that parts the arguments.
    for arguments in islice(re.finditer(r"(?:max|min)(?:\\left)?[({][^();]*", text), 3):
        for comma in islice(re.compile(r"(?<=\d),(?=\d)").finditer(text, *arguments.span()), 4):
            yield f"{text[: comma.start()]};{text[comma.end() :]}"


def readings(text: str) -> Iterator[Conventions]:
    """The usual one first."""
    yield USUAL
    if len(text) > 2 * MAX_LENGTH:
        return  # the reader refuses it under any
    options = {name: (getattr(USUAL, name), *others) for sign, name, others in _OPEN if re.search(sign, text)}
    for values in islice(product(*options.values()), 1, MAX_READINGS):
        yield replace(USUAL, **dict(zip(options, values, strict=True)))


@lru_cache(maxsize=1024)
def understood(text: str, conventions: Conventions = USUAL) -> Formula | None:
    try:
        return read(re.sub(r"\\?\$|[€₽£]", "", text), conventions)
    except FormulaError:
        return None
