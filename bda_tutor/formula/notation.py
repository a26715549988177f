"""The names and signs that people write, and what each stands for."""

import re

GREEK = dict(
    zip(
        "αβγδεζηθκλμνξπρστφχψωΓΔΘΛΞΣΦΨΩ",
        (  # noqa: SIM905
            "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi pi rho sigma tau phi chi psi omega "
            "Gamma Delta Theta Lambda Xi Sigma Phi Psi Omega"
        ).split(),
        strict=True,
    )
)
SYMBOLS = {name: name for name in GREEK.values()} | {
    "varepsilon": "epsilon", "varphi": "phi", "vartheta": "theta", "Pi": "pi", "PI": "pi",
    "inf": "inf", "infty": "inf", "infinity": "inf", "oo": "inf", "Inf": "inf", "Infinity": "inf",
}  # fmt: skip

_SPELLINGS = {
    "sin": "", "cos": "", "tan": "tg", "cot": "ctg cotan", "sec": "", "csc": "cosec",
    "asin": "arcsin", "acos": "arccos", "atan": "arctan arctg", "acot": "arccot arcctg",
    "sinh": "sh", "cosh": "ch", "tanh": "th", "coth": "cth",
    "asinh": "arsinh arcsinh arsh", "acosh": "arcosh arccosh arch", "atanh": "artanh arctanh arth",
    "exp": "", "log": "ln", "lg": "", "sqrt": "", "cbrt": "", "root": "", "abs": "", "sign": "sgn",
    "floor": "", "ceiling": "ceil", "factorial": "", "binomial": "binom", "min": "", "max": "",
    "erf": "", "erfinv": "",
}  # fmt: skip
FUNCTIONS = {spelling: name for name, others in _SPELLINGS.items() for spelling in (name, *others.split())}
ARITY = {"log": (1, 2), "root": (2, 2), "binomial": (2, 2), "min": (2, 99), "max": (2, 99)}
INVERSES = {name: "a" + name for name in ("sin", "cos", "tan", "cot", "sinh", "cosh", "tanh")}

# Short words that would otherwise pass for a product of letters.
WORDS = frozenset("or and not if is no yes the of to for in it so idk nan def ok why may".split())  # noqa: SIM905

# One character for one, so that positions in the text stay true.
PLAIN = str.maketrans(
    dict.fromkeys("−–—‐‑‒﹣", "-")
    | dict.fromkeys("·⋅∙×∗•", "*")
    | dict.fromkeys("÷⁄∕", "/")
    | dict.fromkeys("\u00a0\u2007\u2009\u200a\u202f\u200b\u200c\u200d\u2060\ufeff\t", " ")
    | {chr(0xFF00 + code): chr(0x20 + code) for code in range(1, 0x5F)}
    | {"ϕ": "φ", "ϵ": "ε", "µ": "μ", "ℯ": "e", "∣": "|"}
)
LOOK_ALIKES = str.maketrans("аеорсухкАВЕКМНОРСТХУ", "aeopcyxkABEKMHOPCTXY")
SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿˣ⁽⁾", "0123456789+-nx()")
SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")

_GAP = r"(?:[ ]|\\[,; ]|\\thinspace ?|~)"
_POINT = {"decimal": r"(?:[.,]|\{,\})", "list": r"(?:\.|\{,\})", "thousands": r"\."}
_GROUPED = rf"[1-9]\d{{0,2}}(?:{_GAP}\d{{3}})+(?!\d)"
_COMMAS = r"[1-9]\d{0,2}(?:(?:,|\{,\})(?:\\!)?\d{3})+(?!\d)"
PERIOD = r"(?:\(\d+\)|\\(?:overline|bar|dot) ?(?:\{\d+\}|\d))"  # of a recurring decimal
# A number under each meaning of the comma: its whole part, its decimals and a power of ten.
NUMBER = {
    comma: re.compile(
        rf"(?=\.?\d)({_COMMAS + '|' if comma == 'thousands' else ''}{_GROUPED}|\d*)"
        rf"(?:{point}(\d+|(?={PERIOD})))?(?:[eEеЕ]([-+]?\d+)(?!\d|[.,]\d))?",
        re.ASCII,
    )
    for comma, point in _POINT.items()
}
SPACE = re.compile(
    r"(?:[\s~]|\\[,;:! $]|\\(?:q?quad|(?:neg)?(?:thin|med|thick)space|displaystyle|textstyle|(?:no)?limits)(?![a-zA-Z])"
    r"|\\[bB]igg?[lrm]?(?![a-zA-Z]))*"
)
