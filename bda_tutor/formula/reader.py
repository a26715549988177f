"""Plain text, Unicode or LaTeX to a formula tree. The whole text is read or refused, and nothing is executed."""

import re
import unicodedata
from dataclasses import replace

from bda_tutor.formula import notation
from bda_tutor.formula.notation import ARITY, FUNCTIONS, GREEK, INVERSES, SYMBOLS
from bda_tutor.formula.operators import Operators
from bda_tutor.formula.patterns import (
    ACCENT,
    BAR,
    DIFFERENTIAL,
    FONT,
    NOT_OPERAND,
    OPEN,
    OVER,
    SPELLED,
    WORD,
)
from bda_tutor.formula.scanner import MAX_LENGTH, Conventions
from bda_tutor.formula.tree import (
    Call,
    Formula,
    FormulaError,
    Number,
    Symbol,
    call,
    integer,
)

ANSWER = Conventions()


def read(text: str, conventions: Conventions = ANSWER) -> Formula:
    if len(text) > MAX_LENGTH:
        raise FormulaError("too_long")
    try:
        return Reader(text, conventions).whole()
    except FormulaError:
        if conventions.nested_bars or text.count("|") < 4:
            raise
    return Reader(text, replace(conventions, nested_bars=True)).whole()


class Reader(Operators):
    """The atoms: numbers, letters, words, functions and LaTeX commands."""

    def inner(self, text: str, position: int) -> Formula:
        try:
            return read(text, self.conventions)
        except FormulaError as error:
            raise FormulaError(error.code, position) from None

    def atom(self, *, mixed: bool = True) -> Formula:
        if (number := self.number()) is not None:
            return self.mixed_number(number) if mixed and self.conventions.mixed else number
        if self.sees(OPEN):
            return self.bracketed()
        if self.take(rf"(?:\\left\s*)?{BAR}"):
            self.moduli += 1
            inside = self.sum()
            self.moduli -= 1
            self.expect(rf"(?:\\right\s*)?{BAR}")
            return call("abs", inside)
        if self.differentials and not self.differentials[-1] and (found := self.take(DIFFERENTIAL)):
            self.differentials[-1] = Symbol(found[1].lstrip("\\"))  # as in dx/x
            return integer(1)
        if self.sees(r"\\[a-zA-Z]"):
            return self.command()
        if self.sees(WORD):
            return self.word()
        return self.sign()

    def sign(self) -> Formula:
        start = self.at
        if self.char in GREEK:
            self.move(start + 1)
            return self.symbol(GREEK[self.text[start]], start)
        if self.take("∞"):
            return Symbol("inf")
        if self.take("∫"):
            return self.binder("integral", start)
        if root := self.take("[√∛]"):
            radicand = self.factor(mixed=False) if not self.sees(OPEN) else self.atom()
            return call("sqrt", radicand) if root[0] == "√" else call("root", radicand, integer(3))
        if vulgar := self.take("[¼-¾⅐-⅞]"):
            return call("div", *(integer(int(part)) for part in unicodedata.normalize("NFKC", vulgar[0]).split("⁄")))
        raise self.fail()

    def mixed_number(self, whole: Number) -> Formula:
        plain = r"[0-9]+ */ *[0-9]+(?![0-9^!]|[.,][0-9]|\*\*)"
        latex = r"\\[dtc]?frac\s*(?:[0-9]|\{\s*[0-9]+\s*\})\s*(?:[0-9]|\{\s*[0-9]+\s*\})(?!\s*\^)"
        if whole.text.isdigit() and (found := self.sees(f"{plain}|{latex}|[¼-¾⅐-⅞]")):
            match self.inner(found[0], self.at):
                case Call("div", (Number(top), Number(bottom))) as part if top < bottom:
                    self.move(found.end())
                    return call("mixed", whole, part)
        return whole

    def bracketed(self) -> Formula:
        start, square = self.at, self.sees(r"(?:\\left\s*)?\[")
        if square and self.conventions.document and self.sees(r"(?:\\left\s*)?\[[^\[\]]*(?:[=<>]|\\[lgn]eq?\b)"):
            self.balanced()  # an indicator
            return self.unknown(start)
        inside = self.group()
        if self.conventions.calculus and self.sees(r"_|\^(?:\{[^_]*\}|\\?\w+)\s*_") and self.text[start] != "{":
            return self.evaluated(inside)
        return call("floor", inside) if square and self.conventions.floor else inside

    def command(self) -> Formula:
        start = self.at
        if font := self.sees(rf"{FONT}\{{\s*([A-Za-z]+)\s*\}}"):
            name = font[1]
            if name.lower() in FUNCTIONS:
                self.move(font.end())
                return self.function(name.lower())
            if name in self.conventions.names or (len(name) == 1 and (name in "eC" or not self.conventions.document)):
                self.move(font.end())
                return self.symbol(name, start)
        if self.conventions.calculus and self.take(r"\\left\s*\."):
            return self.dotted()
        if self.conventions.document and self.sees(r"(?:\\left\s*)?\\langle"):
            self.balanced()
            return self.unknown(start)
        name = self.expect(r"\\([a-zA-Z]+)")[1]
        if name in ("frac", "dfrac", "tfrac", "cfrac", "nicefrac", "sfrac"):
            return call("div", self.argument(), self.argument())
        if name in ("binom", "dbinom", "tbinom"):
            return call("binomial", self.argument(), self.argument())
        if name == "sqrt":
            degree = self.group() if self.sees(r"\[") else None
            return call("sqrt", self.argument()) if degree is None else call("root", self.argument(), degree)
        if name in ("boxed", "underline", "underbrace", "overbrace") or self.sees_number_in_font(start):
            inside = self.argument()
            if name.endswith("brace") and self.take(r"[_^]"):
                self.unread_argument()
            return inside
        if name in ("int", "sum", "prod"):
            return self.binder({"int": "integral", "prod": "product"}.get(name, name), start)
        if name in FUNCTIONS:
            return self.function(name)
        if name in SYMBOLS:
            return self.symbol(SYMBOLS[name], start)
        self.at = start
        if not self.conventions.document or self.sees(NOT_OPERAND + r"|\\(?:left|begin|lim|partial|iint|oint)"):
            raise FormulaError("words" if self.sees(FONT) else "unknown_command", start)
        if self.take(ACCENT + r"|\\operatorname"):
            self.unread_argument()
        else:
            self.take(r"\\[a-zA-Z]+")
        return self.unknown(start, applied=True)

    def sees_number_in_font(self, start: int) -> bool:
        return bool(re.compile(FONT + r"\{\s*-?[0-9.,]+\s*\}").match(self.text, start))

    def unread_argument(self) -> str:
        return self.balanced() if self.char == "{" else self.expect(r"\\[a-zA-Z]+|\S", "unfinished")[0]

    def unknown(self, start: int, *, applied: bool = False) -> Symbol:
        """One symbol for the text from `start`, with its indices and, if `applied`, its arguments."""
        while True:
            if self.take(r"_|\^(?=\s*\{?(?:\*|\\ast|\\prime|\\top|T\b))"):
                self.unread_argument()
            elif applied and self.sees(OPEN):
                self.balanced()
            elif not self.take("'"):
                return Symbol("?" + re.sub(r"\s|\\left|\\right|\\[,;!]", "", self.text[start : self.at]))

    def word(self) -> Formula:
        start, found = self.at, self.sees(WORD)
        assert found
        if self.conventions.names and (name := self.sees(r"[^\W\d]\w*(?:\.\w+)?")):
            for known in (name[0], name[0].partition(".")[0]):
                if known in self.conventions.names or known.partition("_")[0] in self.conventions.names:
                    self.move(start + len(known))
                    return Symbol(known)
        if self.take("пи(?![а-я])"):
            return Symbol("pi")
        word = found[0].translate(notation.LOOK_ALIKES)
        if self.conventions.calculus and self.take(r"(integral|sum|product)(?=\()"):
            body, variable, low, high = self.arguments(4, 4)
            if not isinstance(variable, Symbol):
                raise FormulaError("wrong_arguments", start)
            return call(word, body, variable, low, high)
        if word.lower() in FUNCTIONS and (word.islower() or len(word) > 2 or not self.conventions.document):
            self.move(found.end())
            return self.function(word.lower())
        if word.lower() == "gamma" and self.text[found.end() : found.end() + 1] == "(":
            word = "Gamma"
        spare = len(re.sub(SPELLED, "", word))
        is_name = self.conventions.document and (sum(map(str.isupper, word)) > 1 or (word[:1].isupper() and spare > 2))
        if is_name or not word.isascii() or word.lower() in notation.WORDS or spare > 3 + self.conventions.calculus:
            if not self.conventions.document:
                raise FormulaError("words", start)
            self.move(found.end())
            return self.unknown(start, applied=True)
        first = re.match(SPELLED, word)
        head = first[0] if first else word[0]
        self.move(start + len(head))
        return self.function(head) if head in FUNCTIONS else self.symbol(SYMBOLS.get(head, head), start)

    def symbol(self, name: str, start: int) -> Formula:
        if name in ("C", "A") and (count := self.combinations(name)) is not None:
            return count
        if name == "Gamma" and self.sees(OPEN):
            return call("gamma", self.group())
        if self.conventions.document and name not in ("e", "pi", "inf"):
            if self.is_applied(name) or self.sees(r"[_']|\^\s*\{?(?:\*|\\ast|\\prime|\\top|T\b)"):
                self.unknown(start)
                return self.unknown(start, applied=self.is_applied(name))
        elif index := self.take(r"_(?:\{(\w+)\}|([0-9]+|[A-Za-z]))|([₀-₉]+)"):
            return Symbol(f"{name}_{index[1] or index[2] or index[3].translate(notation.SUBSCRIPTS)}")
        return Symbol(name)

    def is_applied(self, name: str) -> bool:
        """In a document `p(1-p)` is a product, while `f(x)`, `F(3/2)` and `p(x)` are values of functions."""
        if not self.sees(r"(?:\\left\s*)?[(\[]"):
            return False
        return name in "fgh" or not name.islower() or not self.sees(r"(?:\\left\s*)?\([^(),=|]*[^(),=|\s]\s*[-+]")

    def combinations(self, name: str) -> Formula | None:
        """`C(5, 2)` and `C_5^2`; `A_5^2` counts arrangements."""
        start = self.at
        try:
            if self.sees(r"\([^()]*(?:\([^()]*\)[^()]*)*[,;]"):
                n, k = self.arguments(2, 2)
            elif small := self.take("([₀-₉]+)([⁰¹²³⁴-⁹]+)"):
                n, k = (integer(int(unicodedata.normalize("NFKC", digits))) for digits in small.groups())
            else:
                n, k = self.limits()
        except FormulaError:
            self.at = start
            return None
        if self.conventions.swapped_binomial and isinstance(n, Number) and isinstance(k, Number) and n.value < k.value:
            n, k = k, n
        return call("binomial", n, k) if name == "C" else call("mul", call("binomial", n, k), call("factorial", k))

    def function(self, spelling: str) -> Formula:
        name, start = FUNCTIONS[spelling], self.at
        base = self.logarithm_base(spelling)
        power = self.exponent()
        if name in INVERSES and power == integer(-1):
            name, power = INVERSES[name], None
        least, most = ARITY.get(name, (1, 1)) if base is None and spelling != "ln" else (1, 1)
        if self.sees(r"(?:\\left\s*)?\(") or least > 1:
            arguments = self.arguments(least, most)
        elif self.sees(OPEN):
            arguments = [self.group()]
        elif name in ("sqrt", "cbrt"):
            arguments = [self.factor(mixed=False)]
        else:
            arguments = [self.run()]
            if self.conventions.wide and self.take(OVER):
                arguments = [call("div", arguments[0], self.run())]
        if self.conventions.power_inside and (inner := self.exponent()) is not None:
            arguments = [call("pow", arguments[0], inner), *arguments[1:]]
        if name in ("lg", "cbrt"):
            name, base = ("log", integer(10)) if name == "lg" else ("root", integer(3))
        if base is not None:
            arguments.append(base)
        if len(arguments) > ARITY.get(name, (1, 1))[1]:
            raise FormulaError("wrong_arguments", start)
        return call(name, *arguments) if power is None else call("pow", call(name, *arguments), power)

    def logarithm_base(self, spelling: str) -> Formula | None:
        if spelling != "log":
            return None
        if self.take("_"):
            # In `\log_2 100` the space is no thousands separator.
            digits = self.take(r"[0-9]+(?=[ (])")
            return integer(int(digits[0])) if digits else self.argument()
        if digits := self.take(r"(?<=g)[0-9]+(?=\()|[₀-₉]+"):
            return integer(int(digits[0].translate(notation.SUBSCRIPTS)))
        return integer(self.conventions.log_base) if self.conventions.log_base else None
