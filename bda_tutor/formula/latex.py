r"""A formula tree as LaTeX, with just the brackets that it needs.

The result is in no language yet: decimals have a point and lists the separator `;\,`. `localise` settles both.
"""

import re
from collections.abc import Mapping

from bda_tutor.formula.notation import GREEK
from bda_tutor.formula.tree import Call, Formula, Number, Symbol, is_call

SEPARATOR = r";\,"
_NAMES = {name: "\\" + name for name in GREEK.values()} | {"inf": r"\infty", "epsilon": r"\varepsilon"}
_FUNCTIONS = {name: "\\" + name for name in ("sin", "cos", "tan", "cot", "sinh", "cosh", "tanh", "min", "max")} | {
    "asin": r"\arcsin", "acos": r"\arccos", "atan": r"\arctan", "log": r"\ln", "gamma": r"\Gamma",
}  # fmt: skip
_FENCES = {"abs": ("|", "|"), "floor": (r"\lfloor ", r"\rfloor "), "ceiling": (r"\lceil ", r"\rceil ")}
_ESCAPES = {sign: "\\" + sign for sign in "#$%&_{}"} | {
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}",
}  # fmt: skip
_TEXT = r"\\text\{(?:\\text[a-z]+\{\}|\\.|[^\\{}])*\}"
_POINT = re.compile(rf"({_TEXT})|(?<=\d)\.(?=[\d(])")
_TALL = re.compile(r"\\frac|\\int|\\sum|\\prod|\\binom|\\begin")


def escape(words: str) -> str:
    return "".join(_ESCAPES.get(char, char if char.isprintable() else " ") for char in words)


def text(words: str) -> str:
    """Users' words inside a formula."""
    return rf"\text{{{escape(words)}}}"


def localise(latex: str, lang: str) -> str:
    if lang == "ru":
        return _POINT.sub(lambda found: found[1] or "{,}", latex) if "." in latex else latex
    return latex.replace(SEPARATOR, r",\,")


def is_symbol(name: str) -> bool:
    """Whether a name of the user's, such as `x1` or `x_j`, is better set as maths than as text."""
    return bool(re.fullmatch(r"[A-Za-z](?:_[A-Za-z0-9]|\d)?", name))


def name_latex(name: str) -> str:
    if found := re.fullmatch(r"([^\W\d_]+)(?:_(\w+)|(\d+))", name):
        return f"{name_latex(found[1])}_{{{found[3] or name_latex(found[2])}}}"
    if name in _NAMES or (name.isascii() and (len(name) == 1 or name.isdigit())):
        return _NAMES.get(name, name)
    return rf"\mathrm{{{name}}}" if name.isascii() and name.isalpha() else text(name)


def placed(value: str, before: str, after: str) -> str:
    """A number's LaTeX as it must stand between these two pieces of an author's maths to keep its meaning."""
    before, after = before.rstrip(), after.lstrip()
    relation = re.search(r"\\(?:[lgn]eq?|approx|in|to|sim)$", before)
    negative = value.startswith("-") and re.search(r"[-+\w)}]$", before) and not relation
    if negative or (after.startswith("^") and not re.fullmatch(r"[\d.]+", value)):
        return fenced(value)
    # Side by side, 2 and 3 would read as 23; but not where the first is an index, a limit or a numerator.
    takes_argument = ("_", "^", "frac", "binom")
    number = re.search(r"(?:\d+|\{\{[^{}]*\}\})$", before)
    left = number is not None and not before[: number.start()].rstrip().endswith(takes_argument)
    right = after[:1].isdigit() and not before.endswith(takes_argument)
    return r"\cdot " * left + f"{{{value}}}" + r"\cdot " * right


def fenced(latex: str, left: str = "(", right: str = ")") -> str:
    tall = _TALL.search(latex) or (left == "|" and ("|" in latex or latex[0] == "-"))
    return rf"\left{left}{latex}\right{right}" if tall else left + latex + right


def latex(formula: Formula, symbols: Mapping[str, str] | None = None) -> str:
    """`symbols` gives the LaTeX of any names that have their own."""
    return _Printer(symbols or {}).print(formula)


def _is_negative(formula: Formula) -> bool:
    return is_call(formula, "neg") or (
        isinstance(formula, Call) and formula.head in ("mul", "juxt") and _is_negative(formula.args[0])
    )


class _Printer:
    def __init__(self, symbols: Mapping[str, str]) -> None:
        self.symbols = symbols
        self.small = False  # in an exponent, where a fraction is written with a slash

    def print(self, formula: Formula) -> str:
        if isinstance(formula, Number):
            mantissa, _, exponent = formula.text.partition("e")
            return mantissa + (rf" \cdot 10^{{{exponent}}}" if exponent else "")
        if isinstance(formula, Symbol):
            return self.symbols.get(formula.name) or name_latex(formula.name)
        head, args = formula.head, formula.args
        match head:
            case "add":
                return self.sum(args)
            case "neg":
                return "-" + self.operand(args[0])
            case "mul" | "juxt":
                return self.product(head, args)
            case "div" if self.small:
                return self.operand(args[0], first=True) + "/" + self.base(args[1])
            case "div":
                return rf"\frac{{{self.print(args[0])}}}{{{self.print(args[1])}}}"
            case "pow" | "exp":
                return (self.base(args[0]) if head == "pow" else "e") + f"^{{{self.script(args[-1])}}}"
            case "mixed":
                return self.print(args[0]) + _Printer(self.symbols).print(args[1])
            case "percent" | "factorial":
                return self.base(args[0]) + (r"\%" if head == "percent" else "!")
            case "sqrt" | "root":
                return r"\sqrt" + "".join(f"[{self.script(n)}]" for n in args[1:]) + f"{{{self.print(args[0])}}}"
            case "binomial":
                return rf"\binom{{{self.print(args[0])}}}{{{self.print(args[1])}}}"
            case "abs" | "floor" | "ceiling":
                return fenced(self.print(args[0]), *_FENCES[head])
            case "integral" | "sum" | "product" | "bar":
                return self.binder(head, *args)
        return self.function(head, args)

    def script(self, formula: Formula) -> str:
        small, self.small = self.small, True
        printed = self.print(formula)
        self.small = small
        return printed

    def sum(self, terms: tuple[Formula, ...]) -> str:
        printed = [self.print(term) for term in terms]
        return printed[0] + "".join(f" - {term[1:]}" if term[0] == "-" else f" + {term}" for term in printed[1:])

    def operand(self, formula: Formula, *, first: bool = False) -> str:
        printed = self.print(formula)
        return fenced(printed) if is_call(formula, "add") or (_is_negative(formula) and not first) else printed

    def base(self, formula: Formula) -> str:
        printed = self.print(formula)
        if isinstance(formula, Call):
            bare = formula.head in _FENCES
        else:
            bare = not re.search(r"\^| [-+] |\\cdot|\d\(", printed)
        return printed if bare else fenced(printed)

    def product(self, head: str, factors: tuple[Formula, ...]) -> str:
        result, before = "", None
        for index, factor in enumerate(factors):
            printed = self.operand(factor, first=index == 0)
            if (is_call(factor, "sum", "product") and index < len(factors) - 1) or (
                self.small and index and is_call(factor, "div")
            ):
                printed = fenced(printed)
            if before is not None:
                open_ended = isinstance(before, Call) and (before.head in _FUNCTIONS or before.head in ("mul", "juxt"))
                slash = self.small and is_call(before, "div")
                numeric = re.match(r"\d|\\frac|(?:\\left)?\(-|\(\d+\)", printed)
                result += r" \cdot " if head == "mul" or open_ended or slash or numeric else " "
            result, before = result + printed, factor
        return result

    def function(self, head: str, args: tuple[Formula, ...]) -> str:
        name = _FUNCTIONS.get(head, rf"\mathrm{{{head}}}")
        if head == "log" and len(args) == 2:
            name, args = rf"\log_{{{self.script(args[1])}}}", args[:1]
        inside = SEPARATOR.join(map(self.print, args))
        simple = isinstance(args[0], Symbol) or re.fullmatch(r"[\d.]+|\\frac\{\d+\}\{\d+\}", inside)
        if len(args) == 1 and simple and head in _FUNCTIONS and head != "gamma":
            return f"{name} {inside}"
        return name + fenced(inside)

    def binder(self, head: str, body: Formula, variable: Formula, low: Formula, high: Formula) -> str:
        x, top = self.print(variable), ("+" if high == Symbol("inf") and head != "sum" else "") + self.script(high)
        if head == "bar":
            return rf"\left[{self.print(body)}\right]_{{{self.script(low)}}}^{{{top}}}"
        if head == "integral":
            return rf"\int_{{{self.script(low)}}}^{{{top}}} {self.operand(body)}\,d{x}"
        return rf"\{'sum' if head == 'sum' else 'prod'}_{{{x}={self.script(low)}}}^{{{top}}} {self.operand(body)}"
