"""LaTeX maths as a tree of the commands that every format can show. Any other command is refused, so an author's
formula can neither read a file nor run code, in LaTeX or in Typst."""

import re
from functools import lru_cache
from typing import NamedTuple

from bda_tutor.errors import InputError, shorten, suggest
from bda_tutor.formula.notation import GREEK


def _pairs(text: str) -> dict[str, str]:
    words = text.split()
    return dict(zip(words[::2], words[1::2], strict=True))


RELATIONS = _pairs(
    "approx ≈ le ≤ leq ≤ leqslant ⩽ ge ≥ geq ≥ geqslant ⩾ ne ≠ neq ≠ sim ∼ simeq ≃ equiv ≡ propto ∝ to → rightarrow → "
    "leftarrow ← gets ← mapsto ↦ Rightarrow ⇒ implies ⟹ Leftrightarrow ⇔ iff ⟺ in ∈ notin ∉ subset ⊂ subseteq ⊆ "
    "mid ∣ ll ≪ gg ≫ perp ⊥ lt < gt > pm ± mp ∓ cup ∪ cap ∩ setminus ∖ land ∧ wedge ∧ lor ∨ vee ∨ times × div ÷"
)
SIGNS = {
    **{name: letter for letter, name in GREEK.items()},
    **RELATIONS,
    **_pairs(
        "varepsilon ε epsilon ϵ varphi φ phi ϕ vartheta ϑ Pi Π cdot ⋅ ast ∗ circ ∘ infty ∞ partial ∂ nabla ∇ ell ℓ "
        "dots … ldots … cdots ⋯ vdots ⋮ ddots ⋱ forall ∀ exists ∃ neg ¬ emptyset ∅ varnothing ∅ top ⊤ prime ′ star ⋆ "
        "sum ∑ prod ∏ int ∫ iint ∬ langle ⟨ rangle ⟩ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ lbrace { rbrace } vert | "
        "lvert | rvert | Vert ‖ lVert ‖ rVert ‖ | ‖ { { } } % % $ $ # # & & _ _ checkmark ✓"
    ),
}
OPERATORS = frozenset(
    "sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh coth exp ln lg log min max lim sup inf det arg "  # noqa: SIM905
    "dim Pr".split()
)
SPACES = {",": 0.17, ":": 0.22, ";": 0.28, " ": 0.3, "!": 0.0, "quad": 1.0, "qquad": 2.0}
ACCENTS = _pairs("bar \u0304 overline \u0304 hat \u0302 widehat \u0302 tilde \u0303 vec \u20d7 dot \u0307")
FONTS = frozenset({"mathrm", "operatorname", "mathbf", "mathbb", "mathcal", "mathit", "boldsymbol"})
ARITY = dict.fromkeys(("frac", "dfrac", "tfrac", "binom"), 2) | dict.fromkeys(("sqrt", *ACCENTS, *FONTS), 1)
ENVIRONMENTS = frozenset({"cases", "pmatrix", "bmatrix", "vmatrix", "matrix", "aligned"})
_IGNORED = frozenset({"displaystyle", "limits", "big", "Big", "bigl", "bigr", "Bigl", "Bigr"})

_TOKEN = re.compile(
    r"\\text\s*\{(?:\\text(?:backslash|asciitilde|asciicircum)\{\}|\\[#$%&_{} ,]|[^\\{}#$%&_^])*\}"
    r"|\\(?:begin|end)\{\w+\}|\\[a-zA-Z]+|\\.|[0-9]+(?:(?:\.|\{,\})[0-9]+)?|[А-Яа-яЁё]+|\S",
    re.DOTALL,
)
BARE_NUMBER = re.compile(r"-?\d+(?:(?:\.|\{,\})\d+)?")
_UNESCAPED = {"textbackslash{}": "\\", "textasciitilde{}": "~", "textasciicircum{}": "^", ",": " "}


class Node(NamedTuple):
    """`kind` is char, number, text, sign, operator, space, group, scripts (base, below, above), fence, rows or a
    command of ARITY. The parts of `rows` are rows, and theirs are cells."""

    kind: str
    text: str = ""
    parts: tuple["Node", ...] = ()


EMPTY = Node("group")


@lru_cache(maxsize=8192)
def parse(latex: str) -> Node:
    parser = _Parser(latex)
    node = parser.group()
    if parser.tokens:
        raise parser.error(f"'{parser.tokens[-1]}' is out of place")
    return node


class _Parser:
    def __init__(self, latex: str) -> None:
        self.latex = latex
        self.tokens: list[str] = _TOKEN.findall(latex)[::-1]
        self.depth = 0

    def error(self, cause: str, mend: str = "Check its braces.") -> InputError:
        return InputError(f"in the formula ${shorten(self.latex, 60)}$ {cause}", mend)

    def take(self, *wanted: str) -> str:
        if not self.tokens or (wanted and self.tokens[-1] not in wanted):
            raise self.error(f"'{wanted[0]}' is missing" if wanted else "an argument is missing")
        return self.tokens.pop()

    def group(self, closer: str = "}") -> Node:
        nodes: list[Node] = []
        while self.tokens and self.tokens[-1] not in (closer, "}", "&", "\\\\", r"\right"):
            if self.tokens[-1].startswith(r"\end{"):
                break
            if self.tokens[-1] in "^_":
                last = nodes.pop() if nodes else EMPTY
                parts = list(last.parts) if last.kind == "scripts" else [last, EMPTY, EMPTY]
                side = 1 + (self.take() == "^")
                if parts[side] is not EMPTY:
                    raise self.error("a symbol has two indices")
                parts[side] = self.argument()
                nodes.append(Node("scripts", "", tuple(parts)))
            elif self.tokens[-1][1:] in _IGNORED and self.tokens[-1][0] == "\\":
                self.take()
            else:
                nodes.append(self.atom())
        return Node("group", "", tuple(nodes))

    def argument(self) -> Node:
        if self.tokens and self.tokens[-1][0].isdigit() and self.tokens[-1][1:2].isdigit():
            digits = self.take()
            self.tokens += [digits[1:], digits[0]]
        return self.atom()

    def atom(self) -> Node:
        self.depth += 1
        if self.depth > 110:
            raise self.error("brackets are too deep")
        node = self.command(self.take())
        self.depth -= 1
        return node

    def command(self, token: str) -> Node:
        if token == "{":
            group = self.group()
            self.take("}")
            return group
        if token[0] != "\\":
            if token in "}&^_#$%":
                raise self.error(f"'{token}' is out of place", rf"Check the braces, or write \{token} for the sign.")
            kind = "number" if token[0].isdigit() else "text" if re.match("[А-Яа-яЁё]", token) else "char"
            return Node("space", " ") if token == "~" else Node(kind, token.replace("{,}", ","))
        name = token[1:]
        if re.match(r"text\s*\{", name):
            words = token[token.index("{") + 1 : -1]
            return Node(
                "text", re.sub(r"\\(text[a-z]+\{\}|.)", lambda found: _UNESCAPED.get(found[1], found[1]), words)
            )
        if name in SIGNS or name in OPERATORS or name in SPACES:
            return Node("sign" if name in SIGNS else "operator" if name in OPERATORS else "space", name)
        if name == "sqrt" and self.tokens[-1:] == ["["]:
            self.take()
            degree = self.group("]")
            self.take("]")
            return Node("root", "", (degree, self.argument()))
        if name in ARITY:
            return Node(
                "frac" if name.endswith("frac") else name,
                "big" * (name == "dfrac"),
                tuple(self.argument() for _ in range(ARITY[name])),
            )
        if name == "left":
            left, inside = self.delimiter(), self.group()
            self.take(r"\right")
            return Node("fence", left + self.delimiter(), inside.parts)
        if name.startswith("begin{") and name[6:-1] in ENVIRONMENTS:
            return self.rows(name[6:-1])
        known = ["\\" + known for known in (*SIGNS, *OPERATORS, *ARITY, "text")]
        mend = (
            r"Inside \text write _ % & # as \_ \% \& \#, and no commands." if name == "text" else suggest(token, known)
        )
        raise self.error(f"{token} is not supported", mend)

    def delimiter(self) -> str:
        token = self.take()
        sign = SIGNS.get(token[1:], "?") if token[0] == "\\" else token
        if sign not in tuple("()[]{}|‖⟨⟩⌊⌋⌈⌉.") or token in "{}":
            raise self.error(f"{token} is no bracket")
        return sign

    def rows(self, name: str) -> Node:
        rows, cells, ending = [], [], rf"\end{{{name}}}"
        while True:
            cells.append(self.group())
            mark = self.take(ending, "&", "\\\\")
            if mark != "&" and cells != [EMPTY]:
                rows.append(Node("group", "", tuple(cells)))
            cells = cells if mark == "&" else []
            if mark == ending:
                return Node("rows", name, tuple(rows))


def width(node: Node) -> float:
    """Roughly, in ems."""
    kind, text, parts = node
    match kind:
        case "char":
            return 1.25 if text in "=+-<>" else 0.4 if text in "()|,;.[]" else 0.75 if text.isupper() else 0.55
        case "number" | "text" | "operator":
            return 0.52 * len(text) + (0.3 if kind == "operator" else 0)
        case "sign":
            return 1.35 if text in RELATIONS or text in ("sum", "prod", "int", "dots") else 0.7
        case "space":
            return SPACES[text]
        case "frac" | "binom":
            return max(map(width, parts)) + (0.3 if kind == "frac" else 1.5)
        case "scripts":
            return width(parts[0]) + 0.65 * max(width(parts[1]), width(parts[2]))
        case "rows":
            return 1.2 + max((sum(width(cell) + 1 for cell in row.parts) for row in parts), default=0)
    return sum(map(width, parts)) + (1.2 if kind in ("fence", "sqrt", "root") else 0)
