"""How operands are joined: by signs, brackets, powers, limits and evaluation bars."""

import re
from fractions import Fraction

from bda_tutor.formula import notation
from bda_tutor.formula.patterns import (
    BAR,
    CLOSERS,
    DIFFERENTIAL,
    END,
    FUNCTION,
    OPEN,
    OPERAND,
    OVER,
    POWER,
    ROUNDERS,
    TIMES,
)
from bda_tutor.formula.scanner import MAX_DEPTH, Conventions, Scanner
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


class Operators(Scanner):
    """Recursive descent: a sum of terms, a term of factors, a factor of an atom and what follows it."""

    def __init__(self, text: str, conventions: Conventions) -> None:
        super().__init__(text, conventions)
        self.depth = 0
        self.moduli = 0  # open |...|
        self.left_dots = 0  # open \left. ... \right|
        self.differentials: list[Symbol | None] = []  # of each open integral, once it has been met

    def atom(self, *, mixed: bool = True) -> Formula:
        raise NotImplementedError

    def inner(self, text: str, position: int) -> Formula:
        """Another text, which stands for what is written at `position`."""
        raise NotImplementedError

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
        previous = self.text[: self.at].rstrip().removesuffix(r"\,").rstrip()[-1:]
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

    def arguments(self, least: int, most: int) -> list[Formula]:
        """A comma between digits parts arguments, unless `;` or a comma with a space already does."""
        start = self.at
        text = self.balanced()
        parted = ";" in text or re.search(r",(?![0-9}])|(?<![0-9{]),", text)
        # log(0,5) is no logarithm of zero.
        decimal = parted or most == 1 or (least == 1 and re.fullmatch(r"\(0,[0-9]+\)", text))
        arguments = self.listed(start, self.conventions.comma if decimal else "list")
        if len(arguments) < least and decimal and ";" not in text and text.count("(") < 9:
            # As in sum(i,i,1,4). Each level of brackets may read its inside twice, hence the bound on them.
            arguments = self.listed(start, "list")
        if not least <= len(arguments) <= most:
            raise FormulaError("wrong_arguments", start)
        return arguments

    def listed(self, start: int, comma: str) -> list[Formula]:
        self.at = start
        self.expect(r"(?:\\left\s*)?\(")
        outer, self.comma, self.moduli = (self.comma, self.moduli), comma, 0
        arguments = [self.sum()]
        while self.take("[,;]"):
            arguments.append(self.sum())
        self.comma, self.moduli = outer
        self.expect(r"(?:\\right\s*)?\)")
        return arguments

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
