"""The regular expressions by which the reader knows brackets, operators and operands."""

from bda_tutor.formula.notation import FUNCTIONS, SYMBOLS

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
