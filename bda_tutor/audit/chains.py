"""A fragment of maths as separate statements, each a chain of sides joined by `=` or `≈`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bda_tutor.audit.fragments import Fragment
from bda_tutor.formula.notation import FUNCTIONS, PERIOD, PLAIN, SYMBOLS

_END = r"(?![a-zA-Z])"
_ROWS = r"(?:aligned|alignedat|gathered|split|array|subarray|align|equation|gather)\*?"
_TEXT = r"\\(?:text(?:rm|it|bf)?|mbox)\s*\{(?:[^{}]|\{[^{}]*\})*\}"
_PERIOD = rf"(?<=\d[.,]){PERIOD}"
_TOKENS = {
    "noise": rf"\\(?:label|tag\*?|[hv]?phantom|[hv]space\*?|(?:text)?color)\{{[^{{}}]*\}}"
    rf"|\\(?:no(?:number|tag)|hline|qed){_END}"
    rf"|\\begin\{{(?:array|alignedat)\}}\{{[^{{}}]*\}}|\\(?:begin|end)\{{{_ROWS}\}}"
    r"|\\right\.|\\left\\\{(?=\s*\\begin)|\{\}",
    "system": r"\\(?:begin|end)\{d?cases\}",
    "row": rf"\\\\(?:\[[^\]]{{0,12}}\])?|\\cr{_END}",
    "open": r"\\begin\{[^{}]*\}|\\\{|[(\[{]",
    "close": r"\\end\{[^{}]*\}|\\\}|[)\]}]",
    "implies": rf"\\(?:(?:Long)?(?:[Ll]eft)?[Rr]ightarrow|implies|iff){_END}|<?=>|->|[⇒⇔⟹→]",
    "other": rf"\\not\s*\\?[a-z=]+|[<>!:=]=|=:|[<>≤≥≠∈≡]|\\(?:[lg]eq?(?:slant)?|neq?|[lg]t|ll|gg|in|notin|equiv"
    rf"|propto|to|subset(?:eq)?|mapsto|coloneqq|leftarrow|gets){_END}"
    rf"|\\(?:stackrel|overset)\{{(?!\(?[\d*]+\)?\}})(?:[^{{}}]|\{{[^{{}}]*\}})*\}}\{{?=\}}?",
    "sign": rf"\\(?:stackrel|overset)\{{\(?[\d*]+\)?\}}\{{=\}}|[=≈]|\\(?:approx|simeq|sim){_END}",
    "cell": r"&",
    "stop": rf"\\q?quad{_END}|;|,(?![0-9]|{_PERIOD})|(?<![0-9]),|(?<![.])\.(?![.0-9]|{_PERIOD})|(?<=\S):(?=\s)",
    "words": _TEXT + r"(?![_^(])",
    "text": _TEXT + r"|\\left\s*\.|\\[a-zA-Z]+|\\.",
}
_PLAIN_TOKENS = {
    **_TOKENS,
    "noise": _TOKENS["noise"]
    + r"|(?m:^[ >]*(?:[*#•]+|\d+[.)]|[a-zа-я]\))[ ]+)|(?<!\S)\*\*(?=\S)|(?<=\S)\*\*(?![\w(-])",
    "row": r"\n|" + _TOKENS["row"],
    "cell": r"&|(?<= )\|(?= )|(?m:^\|(?=.*\|[ ]*$)|\|[ ]*$)",
    "stop": _TOKENS["stop"] + r"|(?<=[а-яa-z]{3}):",
    "words": _TOKENS["words"]
    + r"|(?<![\w\\])(?:[А-Яа-яЁё]{2,}|[авиксоуячм]|[A-Za-z][a-z]{2,}|of|is|by|to|[Ss]o|or|in|[Ww]e)(?![\w(])|—",
}
_PATTERNS = [
    re.compile("|".join(f"(?P<{name}>{regex})" for name, regex in tokens.items()))
    for tokens in (_TOKENS, _PLAIN_TOKENS)
]
_IN_PROSE = {code: plain for code, plain in PLAIN.items() if chr(code) not in "•—"}  # a bullet and a dash
_OPERATOR = rf"(?:[-+*/]|\\(?:cdot|times){_END})"
_SPACING = rf"(?:[\s&~]|\\[,;:! ]|\\(?:q?quad|thinspace){_END}|\{{\}}|\\(?:no(?:number|tag)))*"
_LEADS_ON = re.compile(rf"({_SPACING})({_OPERATOR}|{_TOKENS['sign']})")
_BOXED = re.compile(r"\\boxed\{(?=[^{}]*=)((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*+)\}")
_REMARK = re.compile(r"(?<=[\d%]) \((?:[а-яё]{3,}|[a-z]{4,})(?: [a-zа-яё]+)*\.?\)$")
_ABBREVIATED = re.compile(r"\. ?[-+*/] ")
_CROSSED = re.compile(r"[\d.,]+(?:(?: x [\d.,]+)+|(?:[xх][\d.,]+){2,})")  # but 2x1 may be twice x1
_TRAILS = re.compile(rf"({_OPERATOR})\s*$")


@dataclass
class Side:
    """`sign` joins it to the side before, and stands at `at` in the document."""

    sign: str = ""
    at: int = 0
    text: str = ""
    unsure: bool = False  # it may be only a part of what the author meant
    unit: bool = False  # words follow it
    others: list[str] = field(default_factory=list)  # what it is if its row or its sentence is parted another way

    @property
    def trail(self) -> str:
        """The operator that it ends with, if any."""
        found = _TRAILS.search(self.text.rstrip()[-8:])
        return found[1] if found else ""


@dataclass
class Chain:
    """`follows` says how it is joined to the chain before: `row`, `implies`, or "" if they are unrelated."""

    sides: list[Side] = field(default_factory=lambda: [Side()])
    follows: str = ""

    @property
    def is_blank(self) -> bool:
        return len(self.sides) == 1 and not self.sides[0].text.strip()


def _is_word(token: str) -> bool:
    word = re.sub(r"^\\\w+\s*\{|\}$", "", token).strip()
    return word.lower() not in FUNCTIONS and word not in SYMBOLS and not re.fullmatch(r"[\d.,%\\ ]+", word)


class _Splitter:
    def __init__(self, fragment: Fragment, follows: str) -> None:
        self.fragment = fragment
        text = fragment.text.translate(_IN_PROSE if fragment.plain else PLAIN)
        self.text = _BOXED.sub(lambda box: f"{' ' * (box.start(1) - box.start())}{box[1]} ", text)
        self.chains = [Chain(follows=follows)]
        self.current = self.chains[0]
        self.first_cell: Chain | None = None  # of a row with several: the next row goes on from it
        self.depth = 0
        self.in_system = False

    def start(self, follows: str = "", unsure: bool = False) -> None:
        if not self.current.is_blank:
            self.current = Chain(follows=follows)
            self.chains.append(self.current)
        elif follows == "implies" or (not follows and unsure):
            self.current.follows = follows
        self.current.sides[0].unsure = unsure

    def run(self) -> list[Chain]:
        position, pattern = self.past_bullet(0), _PATTERNS[self.fragment.plain]
        while token := pattern.search(self.text, position):
            self.current.sides[-1].text += self.text[position : token.start()]
            position = self.take(token.lastgroup or "", token)
        self.current.sides[-1].text += self.text[position:]
        return self.chains

    def take(self, kind: str, token: re.Match[str]) -> int:
        side, end = self.current.sides[-1], token.end()
        if kind == "row":
            return self.new_row(end)
        self.depth = max(0, self.depth + (kind == "open") - (kind == "close"))
        if kind == "noise":
            return end
        if self.depth or kind in ("open", "close", "text") or (kind == "words" and not _is_word(token[0])):
            side.text += " " if kind == "cell" else token[0]
        elif kind == "sign":
            if side.text.strip() or not side.sign:
                self.current.sides.append(
                    Side("=" if "=" in token[0] else token[0], self.fragment.start + token.start())
                )
        elif kind == "cell":
            if side.text.strip() and not side.trail and not self.goes_on(end, in_cell=True):
                self.first_cell = self.first_cell or self.current
                self.start()
        elif kind == "words":
            end += bool(_ABBREVIATED.match(self.text, end))
            self.words(token[0], end)
        elif kind == "stop" and "quad" in token[0] and (not side.text.strip() or self.goes_on(end)):
            pass
        else:
            self.in_system = "begin" in token[0] if kind == "system" else self.in_system
            self.start("implies" if kind == "implies" else "", unsure=self.may_not_part(side, token))
        return end

    def may_not_part(self, side: Side, token: re.Match[str]) -> bool:
        """Whether a mark may be inside a statement: `the mean of 2, 4, 6 = 4`, `0, 5`, or a dot for a product."""
        before, after = side.text[-1:], self.text[token.end() : token.end() + 12]
        after_zero = token[0] == "," and re.search(r"(?<![\d.,])0$", side.text)
        decimal = after_zero and re.match(r" \d+(?![\d.]|,\d)", after)
        product = token[0] == "." and before in ("}", ")") and after.startswith(("(", r"\frac", r"\dfrac"))
        side.unsure |= bool(decimal or product)
        listed = token[0] in ",;" and not side.sign and re.fullmatch(r"\s*-?[\d.,]+\s*", side.text)
        return bool(decimal or product or listed)

    def goes_on(self, position: int, in_cell: bool = False) -> bool:
        """Whether a sign or an operator comes next; a minus may as well start a new statement."""
        lead = _LEADS_ON.match(self.text, position)
        return lead is not None and lead[2] != "-" and not (in_cell and "&" in lead[1])

    def holds_open(self, lead: re.Match[str] | None) -> bool:
        """Whether a bracket open at the end of a row is meant to be, rather than left unclosed."""
        text = self.current.sides[-1].text
        in_matrix = text.count(r"\begin{") > text.count(r"\end{") or r"\substack" in text
        if text.rstrip().endswith("="):
            return in_matrix
        return in_matrix or bool(self.current.sides[-1].trail or (lead and re.fullmatch(_OPERATOR, lead[2])))

    def words(self, words: str, end: int) -> None:
        side, rest = self.current.sides[-1], self.text[end : end + 200]
        piece = re.split(r"\\\\|\n|[,;.](?!\d)|\\q?quad", rest)[0]
        operates = bool(re.match(rf"\s*{_OPERATOR}", rest))
        side.unit = True
        if re.search(r" - \d+ $", side.text[-9:]):  # 3/4 = 0.75 - 2 points
            side.others.append(side.text.rpartition(" - ")[0])
        # "2 times 3" and "6 \text{ km} / 2" go on past the words.
        side.unsure |= operates or bool(re.match(r"\s*\d", piece) and not re.search(r"=|≈|\\approx", piece))
        takes_operand = re.search(r"(?i)\b(?:of|times|by|mod|plus|minus|от|из|на|по|плюс|минус)\b", words)
        lone = re.match(r"\s*\(?[\d.,]+\)?\s*(?:\\?%\s*)?(?:=|≈|\\approx)", rest)
        self.start(unsure=operates or bool(takes_operand or lone))
        if numbered := re.match(r"\s*\d+(?: - | (?=\())([^=≈\n]*)", rest):  # Step 2 - 3*4 = 12
            self.current.sides[0].others.append(numbered[1])

    def new_row(self, end: int) -> int:
        """A row goes on from the one before if a sign or an operator stands at the break; Russians write it twice."""
        earlier, self.first_cell = self.first_cell, None
        lead = _LEADS_ON.match(self.text, end)
        if self.fragment.plain:
            self.depth = 0
            bullet = lead and lead[2] in "-*" and self.text[lead.end() : lead.end() + 1] == " "
            if lead and ("\n" in lead[1] or (bullet and not self.current.sides[-1].trail)):
                lead = None
        if self.depth and self.holds_open(lead):
            self.current.sides[-1].text += " "
            return end
        if self.depth and self.current.sides[-1].text.rstrip().endswith("="):
            self.current.sides[-1].text = self.current.sides[-1].text.rstrip()[:-1]
            self.current.sides.append(Side("=", self.fragment.start + self.text.rindex("=", 0, end)))
        self.depth = 0
        if lead and earlier:
            self.current = earlier
        side = self.current.sides[-1]
        trail = side.trail
        if trail or (side.sign and not side.text.strip()):
            return lead.end() if lead and trail and lead[2] == trail else end
        next_row = re.split(r"\\\\|\n" if self.fragment.plain else r"\\\\", self.text[end : end + 2000])[0]
        minus = bool(
            lead and lead[2] == "-" and "&" not in lead[1] and side.sign and re.search(_TOKENS["sign"], next_row)
        )
        if lead and not minus and not self.current.is_blank and not self.in_system:
            if lead[2] == "-" and side.sign and re.search(_TOKENS["sign"], next_row):  # or a new statement
                side.others += [side.text, re.split(_TOKENS["sign"], next_row)[0].replace("&", " ")]
            return lead.start(2)
        aligned = bool(re.search(r"&\s*=|=\s*&", next_row))
        side.unsure |= minus and not aligned and not self.fragment.plain
        self.start("" if self.in_system else "row", minus and not aligned and not self.fragment.plain)
        return self.past_bullet(end, side.text)

    def past_bullet(self, position: int, before: str = "") -> int:
        """A dash that opens a line is a bullet; but it may be a minus, and may go on from the line `before`."""
        item = self.fragment.plain and re.compile(r"[ \t]*- ([^=≈\n]*)").match(self.text, position)
        if not item:
            return position
        self.current.sides[0].others += [item[0], before + item[0]]
        return item.start(1)


def chains(fragment: Fragment, follows: str = "") -> Iterator[Chain]:
    """Only those with a link. `follows` joins the first to the fragment before."""
    related = True
    for chain in _Splitter(fragment, follows).run():
        sides = [side for side in chain.sides if side.text.strip()]
        for side in sides:
            side.text, remarks = _REMARK.subn("", " ".join(side.text.split()))
            side.unit |= bool(remarks)
            if fragment.plain and _CROSSED.fullmatch(side.text):
                side.text = re.sub("[xх]", "*", side.text)
        if sides and re.match(r"[+*/]|\\cdot|\\times", sides[0].text):
            sides[0].unsure = True  # the rest of a sum begun elsewhere
        # In `a = \ldots = b` the link is between a and b.
        chain.sides = [side for side in sides if not re.fullmatch(r"\\[lc]?dots|\.\.\.|…", side.text)]
        if len(chain.sides) > 1:
            chain.follows = chain.follows if related else ""
            yield chain
        related = len(chain.sides) > 1 or (related and not sides)
