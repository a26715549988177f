"""Plain text, Unicode or LaTeX to a formula tree. The whole text is read or refused, and nothing is executed."""

import re
import unicodedata
from dataclasses import replace
from fractions import Fraction

from bda_tutor.formula import notation
from bda_tutor.formula.notation import ARITY, FUNCTIONS, GREEK, INVERSES, SYMBOLS
from bda_tutor.formula.scanner import MAX_DEPTH, MAX_LENGTH, Conventions, Scanner
from bda_tutor.formula.tree import (
    Call,
    Formula,
    FormulaError,
    Number,
    Symbol,
    call,
    integer,
    is_call,
    joined,
    letters,
)

ANSWER = Conventions()

END = r"(?![a-zA-Z])"
WORD = r"[A-Za-zА-Яа-яЁё]+"
OPEN = rf"(?:\\left\s*)?(\(|\[|\\\{{|\\l(?:brace|floor|ceil){END}|⌊|⌈)|(\{{)"
CLOSERS = {
    "(": r"\)", "[": r"\]", "{": r"\}", r"\{": r"\\\}", r"\lbrace": r"\\rbrace",
    r"\lfloor": r"\\rfloor", r"\lceil": r"\\rceil", "⌊": "⌋", "⌈": "⌉",
}  # fmt: skip
ROUNDERS = {r"\lfloor": "floor", "⌊": "floor", r"\lceil": "ceiling", "⌈": "ceiling"}
BAR = rf"(?:\||\\[lr]?vert{END})"
TIMES = rf"\*(?!\*)|\\(?:cdot|times|ast){END}"
OVER = rf"/|(?<![a-zA-Z]):|:(?! )|\\div{END}"
POWER = r"\^|\*\*"
DIFFERENTIAL = r"(?:d|\\(?:mathrm|text|operatorname)\{d\}|\\dd?(?![a-zA-Z]))\s*([a-zA-Z]|\\[a-z]+)"
FONT = r"\\(?:mathrm|operatorname|text|textrm|mathit|mathbf|textbf|mbox|mathop)\s*"
ACCENT = rf"\\(?:bar|overline|hat|widehat|tilde|widetilde|vec|dot|ddot|math[a-z]+|boldsymbol|text[a-z]*|mbox){END}\s*"
NOT_OPERAND = (
    r"\\(?:right|r(?:floor|ceil|brace|vert|angle)|cdot|times|ast|div|choose|over|pm|mp|mid|approx|sim|to|in"
    rf"|[lg]eq?(?:slant)?|neq?|c[au]p|[lc]?dots|[pb]?mod|equiv|circ){END}"
)
OPERAND = rf"(?!{NOT_OPERAND})(?:[0-9(\[{{√∛∞⌊⌈¼-¾⅐-⅞∫]|\.[0-9]|\\[a-zA-Z{{]|[A-Za-zА-Яа-яЁёΑ-ω])"
SPELLED = "|".join(sorted({*FUNCTIONS, *SYMBOLS}, key=lambda name: (-len(name), name)))
FUNCTION = rf"(?:\\|{FONT}\{{)?(?i:{'|'.join(sorted(name for name in FUNCTIONS if len(name) > 2))}|ln|lg|tg)"


def read(text: str, conventions: Conventions = ANSWER) -> Formula:
    if len(text) > MAX_LENGTH:
        raise FormulaError("too_long")
    try:
        return Reader(text, conventions).whole()
    except FormulaError:
        if conventions.nested_bars or text.count("|") < 4:
            raise
    return Reader(text, replace(conventions, nested_bars=True)).whole()


class Reader(Scanner):
    """Recursive descent: a sum of terms, a term of factors, a factor of an atom and what follows it."""

    def __init__(self, text: str, conventions: Conventions) -> None:
        super().__init__(text, conventions)
        self.depth = 0
        self.moduli = 0  # open |...|
        self.left_dots = 0  # open \left. ... \right|
        self.differentials: list[Symbol | None] = []  # of each open integral, once it has been met

    def whole(self) -> Formula:
        if not self.char:
            raise FormulaError("empty", 0)
        formula = self.sum()
        if self.char:
            raise self.fail()
        return formula

    def deeper(self) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH + 1:
            raise FormulaError("too_deep", self.at)

    def sum(self, *, integrand: bool = False) -> Formula:
        terms: list[Formula] = []
        sign = self.take(r"[-+]")
        while True:
            term = self.term()
            terms.append(call("neg", term) if sign and sign[0] == "-" else term)
            while self.at_evaluation_bar():
                self.evaluation_bar(terms)
            if (integrand and self.differentials[-1]) or not (sign := self.take(r"[-+]")):
                return joined("add", terms)

    def term(self) -> Formula:
        depth, term = self.depth, self.signed()
        while self.char:
            if self.take(TIMES):
                term = self.times("mul", term, self.signed())
            elif self.take(OVER):
                self.deeper()
                term = call("div", term, self.run() if self.conventions.tight else self.signed(mixed=False))
            elif self.at_factor(term):
                term = self.times("juxt", term, self.factor())
            else:
                break
        self.depth = depth
        return term

    def times(self, head: str, left: Formula, right: Formula) -> Formula:
        if isinstance(left, Call) and left.head in ("mul", "juxt"):
            return Call("juxt" if head == left.head == "juxt" else "mul", (*left.args, right))
        return call(head, left, right)

    def at_factor(self, before: Formula) -> bool:
        """Whether a product with no sign goes on. `2 3` and `x2` are no products."""
        if self.sees(BAR):
            opens = not self.moduli or (self.conventions.nested_bars and self.sees(BAR + OPERAND))
            return bool(opens) and not self.at_evaluation_bar() and not self.sees(r"\\rvert")
        if not self.sees(OPERAND) or (self.differentials and self.sees(DIFFERENTIAL)):
            return False
        previous = self.text[: self.at].rstrip()[-1:]
        if self.sees(r"\.?[0-9]"):
            after_script = is_call(before, "pow") and self.conventions.tex_scripts
            spaced_power = previous.isalpha() and self.text[self.at - 1] == " " and self.sees(r"[0-9.,]+\^")  # n 2^n
            return (
                previous in ")]}!|"
                or bool(spaced_power)
                or after_script
                or (is_call(before, "div") and self.conventions.tex_scripts)
            )
        return self.conventions.document or previous + self.char != "]["

    def signed(self, *, mixed: bool = True) -> Formula:
        sign = self.take(r"[-+]")
        factor = self.factor(mixed=mixed)
        return call("neg", factor) if sign and sign[0] == "-" else factor

    def run(self) -> Formula:
        """Factors written side by side, as in the argument of `ln xy`."""
        run = self.signed(mixed=False)
        while self.at_factor(run) and not self.sees(FUNCTION) and (self.conventions.tight or not self.sees(OPEN)):
            run = self.times("juxt", run, self.factor())
        return run

    def factor(self, *, mixed: bool = True) -> Formula:
        depth = self.depth
        self.deeper()
        factor = self.postfix(self.atom(mixed=mixed))
        self.depth = depth
        return factor

    def postfix(self, base: Formula) -> Formula:
        while self.char:
            if (exponent := self.exponent()) is not None:
                base = call("pow", base, exponent)
            elif self.take(r"!(?![!=])"):
                base = call("factorial", base)
            elif not is_call(base, "percent") and self.take(r"\\?%"):
                base = call("percent", base) if self.conventions.percent else base
            else:
                break
            self.depth += not isinstance(base.args[0], Number | Symbol) if isinstance(base, Call) else 0
            if self.depth > 2 * MAX_DEPTH:
                raise FormulaError("too_deep", self.at)
        return base

    def exponent(self) -> Formula | None:
        if raised := self.take(r"[⁰¹²³⁴-⁹⁺⁻ⁿˣ⁽⁾]+"):
            return self.inner(raised[0].translate(notation.SUPERSCRIPTS), raised.start())
        if not self.take(POWER):
            return None
        depth = self.depth
        self.deeper()
        sign, exponent = self.take(r"[-+]"), self.script()
        if not self.conventions.document and self.take("!"):
            exponent = call("factorial", exponent)
        if (tower := self.exponent()) is not None:
            exponent = call("pow", exponent, tower)
        self.depth = depth
        return call("neg", exponent) if sign and sign[0] == "-" else exponent

    def inner(self, text: str, position: int) -> Formula:
        try:
            return read(text, self.conventions)
        except FormulaError as error:
            raise FormulaError(error.code, position) from None

    def script(self) -> Formula:
        """What `^` or `_` takes."""
        if self.conventions.tex_scripts:
            return self.argument()
        if self.conventions.document and (letter := self.take(r"[A-Za-z]")):
            return Symbol(letter[0])
        if not self.conventions.names and (letter := self.take(r"[A-Za-z](?=[_^])")):
            return Symbol(letter[0])
        return self.atom(mixed=False)

    def argument(self) -> Formula:
        """What a LaTeX command takes: a group or one character."""
        if single := self.take(r"[0-9A-Za-z]"):
            return integer(int(single[0])) if single[0].isdigit() else Symbol(single[0])
        self.deeper()
        argument = self.atom(mixed=False) if not self.sees(r"\{") else self.group()
        self.depth -= 1
        return argument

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

    def group(self) -> Formula:
        opening = self.expect(OPEN, "unfinished")
        bracket = opening[1] or opening[2]
        moduli, self.moduli = self.moduli, 0
        comma, self.comma = self.comma, self.conventions.comma
        inside = self.sum()
        if infix := self.take(rf"\\(choose|over){END}"):
            inside = call("binomial" if infix[1] == "choose" else "div", inside, self.sum())
        self.moduli, self.comma = moduli, comma
        self.expect((r"\\right\s*" if opening[0].startswith(r"\left") else "") + CLOSERS[bracket])
        return call(ROUNDERS[bracket], inside) if bracket in ROUNDERS else inside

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

    def arguments(self, least: int, most: int) -> list[Formula]:
        """A comma between digits parts arguments, unless `;` or a comma with a space already does."""
        start = self.at
        text = self.balanced()
        self.at = start
        self.expect(r"(?:\\left\s*)?\(")
        parted = ";" in text or re.search(r",(?![0-9}])|(?<![0-9{]),", text)
        # log(0,5) is no logarithm of zero.
        decimal = parted or most == 1 or (least == 1 and re.fullmatch(r"\(0,[0-9]+\)", text))
        comma, self.comma = self.comma, self.conventions.comma if decimal else "list"
        moduli, self.moduli = self.moduli, 0
        arguments = [self.sum()]
        while self.take("[,;]"):
            arguments.append(self.sum())
        self.comma, self.moduli = comma, moduli
        self.expect(r"(?:\\right\s*)?\)")
        if not least <= len(arguments) <= most:
            raise FormulaError("wrong_arguments", start)
        return arguments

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

    def limits(self, variables: list[Symbol] | None = None) -> tuple[Formula, Formula]:
        """`_a^b` in either order. The letter of `_{i=1}` goes to `variables`."""
        found: dict[str, Formula] = {}
        while len(found) < 2:
            side = self.expect(r"[_^]", "unfinished")[0]
            if variables is not None and (named := self.take(r"\{\s*\\?([A-Za-z]+)\s*=")):
                variables.append(Symbol(named[1]))
                found[side] = self.sum()
                self.expect(r"\}")
            elif digits := None if self.conventions.tex_scripts else self.take(r"[0-9]+(?![.,]?[0-9])"):
                found[side] = Number(Fraction(int(digits[0])), digits[0])
            else:
                found[side] = self.argument() if self.sees(r"[A-Za-z]") else self.script()
        return found["_"], found["^"]

    def binder(self, head: str, start: int) -> Formula:
        if not self.conventions.calculus:
            raise FormulaError("left_to_do", start)
        variables: list[Symbol] = []
        low, high = self.limits(variables)
        if head != "integral":
            if not variables:
                raise FormulaError("unfinished", start)
            return call(head, self.term(), variables[0], low, high)
        self.differentials.append(None)
        body = self.sum(integrand=True)
        variable = self.differentials.pop() or Symbol(self.expect(DIFFERENTIAL, "unfinished")[1].lstrip("\\"))
        return call(head, body, variable, low, high)

    def at_evaluation_bar(self) -> bool:
        bar = rf"{BAR}\s*[_^]" if self.left_dots else rf"(?:\\right\s*)?{BAR}\s*[_^]"
        return self.conventions.calculus and not self.moduli and bool(self.sees(bar))

    def evaluation_bar(self, terms: list[Formula]) -> None:
        self.expect(rf"(?:\\right\s*)?{BAR}")
        first = len(terms) - 1
        while self.conventions.wide and first and letters(terms[first - 1]):
            first -= 1
        terms[first:] = [self.evaluated(joined("add", terms[first:]))]

    def dotted(self) -> Formula:
        r"""`\left. F \right|_a^b`; its two halves may stand on different sides of an equality."""
        self.left_dots += 1
        inside = self.sum()
        self.left_dots -= 1
        return self.evaluated(inside) if self.take(rf"\\right\s*{BAR}") else inside

    def evaluated(self, antiderivative: Formula) -> Formula:
        start = self.at
        variables: list[Symbol] = []
        low, high = self.limits(variables)
        free = letters(antiderivative)
        if len(free) > 1:
            free -= letters(low) | letters(high)
        if not variables and len(free) != 1:
            raise FormulaError("unfinished", start)
        return call("bar", antiderivative, variables[0] if variables else Symbol(*free), low, high)
