"""A cursor over the text of a formula. There is no token list: what `12` or `,` is depends on where it stands."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from bda_tutor.formula.notation import NUMBER, PERIOD, PLAIN, SPACE
from bda_tutor.formula.tree import FormulaError, Number

MAX_LENGTH = 2000
MAX_DEPTH = 50
MAX_EXPONENT = 4000

pattern = cache(re.compile)


@dataclass(frozen=True)
class Conventions:
    """How to read what can be read in two ways. The defaults are the rule for answers."""

    names: frozenset[str] = frozenset()  # words that are one symbol, not a product of letters
    calculus: bool = False  # integrals, sums and evaluation bars are allowed
    document: bool = False  # what is not understood becomes one unknown
    comma: str = "decimal"  # or "thousands", or "list"
    mixed: bool = True  # 2\frac12 is 2.5, not 1
    scientific: bool = True  # 2e-1 is 0.2, not 2e - 1
    periodic: bool = True  # 0.1(6) is 1/6, not 0.6
    percent: bool = True  # 5% is 0.05, not 5
    floor: bool = False  # [2.6] is 2
    power_inside: bool = False  # \ln(x)^2 is \ln(x^2)
    tight: bool = False  # 1/2x is 1/(2x)
    wide: bool = False  # an evaluation bar covers the terms before it, and \ln 2/3 is \ln(2/3)
    tex_scripts: bool = False  # x^12 is x^1 times 2
    log_base: int | None = None  # of a bare \log
    swapped_binomial: bool = False  # C^5_2 is 10
    nested_bars: bool = False  # |2|x|| opens a second modulus


class Scanner:
    def __init__(self, text: str, conventions: Conventions) -> None:
        self.text = text.translate(PLAIN)
        self.conventions = conventions
        self.comma = conventions.comma
        self.at = 0
        self.skip()

    def skip(self) -> None:
        space = SPACE.match(self.text, self.at)
        assert space
        self.at = space.end()

    @property
    def char(self) -> str:
        return self.text[self.at : self.at + 1]

    def sees(self, regex: str) -> re.Match[str] | None:
        return pattern(regex).match(self.text, self.at)

    def take(self, regex: str) -> re.Match[str] | None:
        if found := self.sees(regex):
            self.move(found.end())
        return found

    def move(self, position: int) -> None:
        self.at = position
        self.skip()

    def expect(self, regex: str, code: str = "unclosed_bracket") -> re.Match[str]:
        if found := self.take(regex):
            return found
        raise FormulaError("unexpected_sign" if self.char and code == "unclosed_bracket" else code, self.at)

    def fail(self) -> FormulaError:
        return FormulaError("unexpected_sign" if self.char else "unfinished", self.at)

    def balanced(self) -> str:
        """The text of the bracketed group at the cursor, unread."""
        depth, start = 0, self.at
        for bracket in pattern(r"[(\[{]|\\langle|([)\]}]|\\rangle)").finditer(self.text, start):
            depth += -1 if bracket[1] else 1
            if depth == 0:
                self.move(bracket.end())
                return self.text[start : bracket.end()]
        raise FormulaError("unclosed_bracket", start)

    def number(self) -> Number | None:
        found = NUMBER[self.comma].match(self.text, self.at)
        if not found:
            return None
        whole, decimals, exponent = re.sub(r"\D", "", found[1]) or "0", found[2], found[3]
        end = found.end()
        if exponent and not self.conventions.scientific:
            exponent, end = None, found.start(3) - 1
        if exponent and (len(exponent) > 6 or abs(int(exponent)) > MAX_EXPONENT):
            raise FormulaError("too_large", self.at)
        text = whole if decimals is None else f"{whole}.{decimals}"
        value = Fraction(int(whole + (decimals or "")), 10 ** len(decimals or ""))
        self.at = end
        if exponent:
            value, text = value * Fraction(10) ** int(exponent), f"{text}e{int(exponent)}"
        elif decimals is not None and self.conventions.periodic and (recurring := self.take(PERIOD)):
            period = re.sub(r"\D", "", recurring[0])
            value += Fraction(int(period), 10 ** len(decimals) * (10 ** len(period) - 1))
            text += f"({period})"
        self.skip()
        return Number(value, text)
