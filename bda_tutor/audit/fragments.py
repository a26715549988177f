"""The maths of a LaTeX, Markdown or plain document, with its places."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

_MATHS = re.compile(r"(?:equation|align|alignat|flalign|gather|multline|eqnarray|displaymath|math|dmath)\*?")
_VERBATIM = re.compile(r"(?:[vV]erbatim|lstlisting|minted|comment|alltt|Sinput|Soutput)\*?")
_MARK = re.compile(
    r"[$%]|\\(?:[\[\]()]|begin|end|verb|url|(?:re)?newcommand|providecommand|def|DeclareMath|.)|\n[ \t]*\n"
)
_DEFINERS = ("newcommand", "renewcommand", "providecommand", "def", "DeclareMathOperator")
_CLOSERS = {"$": "$", "$$": "$$", r"\(": r"\)", r"\[": r"\]"}
_MARKDOWN = re.compile(
    r"(?m:^[ >]*(```+|~~~+)(?!math)(?s:.*?)(?:^[ >]*\1|\Z))|(?m:^```math\n)(?P<fenced>(?s:.*?))```"
    r"|<!--(?s:(?!<!--).)*?-->|\$`(?P<ticked>[^`]+)`\$|`[^`\n]*`|\\\$|\]\([^()\s]*\)|https?://\S+"
    r"|\$\$(?P<display>(?:[^\n$]|\$(?!\$)|\n(?![ \t]*\n)){1,20000}?)\$\$"
    r"|\$(?P<inline>(?:\\.|[^$\\\n]|\n(?![ \t]*\n)){1,4000})\$(?!\d)"
)


@dataclass(frozen=True)
class Fragment:
    """`text` stands at `start` in the document. In a `plain` one a newline ends a row."""

    start: int
    text: str
    plain: bool = False


@dataclass
class Macros:
    """A document's own commands: how many arguments each takes, and its body."""

    known: dict[str, tuple[int, str]] = field(default_factory=dict)

    def expand(self, text: str) -> str:
        position, steps = 0, 0
        while self.known and (use := re.compile(r"\\([a-zA-Z]+)").search(text, position)):
            position = use.end()
            if use[1] not in self.known:
                continue
            count, body = self.known[use[1]]
            arguments = []
            for _ in range(count):
                found = re.compile(r"\s*(?:\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}|(\\[a-zA-Z]+|\S))").match(
                    text, position
                )
                arguments.append((found[1] or found[2] or "") if found else "")
                position = found.end() if found else position
            for number, argument in enumerate(arguments, 1):
                body = body.replace(f"#{number}", argument)
            text, position, steps = f"{text[: use.start()]}{body} {text[position:]}", use.start(), steps + 1
            if steps > 200 or len(text) > 10_000:
                return "#"  # a macro that never ends; no formula reads so
        return text


def guess_syntax(text: str) -> str:
    latex = re.search(
        r"\\(?:documentclass|section|newcommand|item|begin\{(?:align|equation|gather|document))|\\[\[(]", text
    )
    return "latex" if latex and not re.search(r"(?m)^#+ |^```", text) else "markdown"


def markdown_fragments(text: str) -> Iterator[Fragment]:
    """Maths between dollars, and all the text around it but code: people also write `2 + 2 = 4` bare."""
    position = 0
    for found in _MARKDOWN.finditer(text):
        yield Fragment(position, text[position : found.start()], plain=True)
        if found.lastgroup:
            yield Fragment(found.start(found.lastgroup), re.sub(r"(?m)^>", " ", found[found.lastgroup]))
        position = found.end()
    yield Fragment(position, text[position:], plain=True)


def rejoined(fragments: Iterable[Fragment], text: str) -> Iterator[Fragment]:
    """Those with a sign of equality. `$$a =$$ $$= b$$` is one formula on two rows."""
    held: list[Fragment] = []
    for fragment in (fragment for fragment in fragments if re.search(r"=|≈|\\approx|\\sim", fragment.text)):
        gap = text[held[-1].start + len(held[-1].text) : fragment.start] if held else ""
        goes_on = re.fullmatch(r"(?:[\s$]|\\[][]){2,20}", gap) and not (fragment.plain or held[-1].plain)
        if goes_on and held[-1].text.rstrip().endswith("=") and fragment.text.lstrip().startswith("="):
            held.append(Fragment(fragment.start - len(gap), r"\\".ljust(len(gap)) + fragment.text))
            continue
        yield from _joined(held)
        held = [fragment]
    yield from _joined(held)


def _joined(parts: list[Fragment]) -> list[Fragment]:
    return [Fragment(first.start, "".join(part.text for part in parts), first.plain) for first in parts[:1]]


def latex_fragments(text: str, macros: Macros) -> Iterator[Fragment]:
    """Token by token rather than as a tree, so that an unclosed brace or dollar costs one paragraph at most."""
    from pylatexenc.latexwalker import LatexWalker, LatexWalkerError

    position, start, closer, depth = 0, 0, "", 0
    while mark := _MARK.search(text, position):
        at, position = mark.start(), mark.end()
        if mark[0][0] == "\n":
            closer = closer if closer.startswith(r"\end") else ""
            continue
        if mark[0] == "%":
            position = text.find("\n", at) % (len(text) + 1)
            continue
        if len(mark[0]) == 2 and mark[0][1] not in "[]()":
            continue
        # The walker gets a window: it copies the rest of its text at every environment.
        walker = LatexWalker(text[at : at + 2000], latex_context=_context(), tolerant_parsing=True)
        try:
            token = walker.get_token(0)
        except LatexWalkerError:
            continue
        written = rf"\end{{{token.arg}}}" if token.tok == "end_environment" else token.arg
        if closer == "$" and written == "$$":
            written = "$"
        position = at + (1 if written == "$" else token.len)
        if closer:
            depth = text.count("{", start, at) - text.count("}", start, at) if closer == "$" else 0
            if written == closer and not (depth > 0 and re.search(r"\\(?:text|mbox)", text[start:at])):
                yield Fragment(start, re.sub(r"(?<!\\)%.*", lambda comment: " " * len(comment[0]), text[start:at]))
                closer = ""
        elif token.tok.startswith("mathmode") and written in _CLOSERS:
            start, closer = position, _CLOSERS[written]
        elif token.tok == "begin_environment" and _MATHS.fullmatch(token.arg):
            start, closer = position + 3 * token.arg.startswith("alignat"), rf"\end{{{token.arg}}}"
        elif token.tok == "begin_environment" and _VERBATIM.fullmatch(token.arg):
            position = text.find(rf"\end{{{token.arg}}}", position) % (len(text) + 1)
        elif token.tok == "macro" and token.arg in ("verb", "url"):
            quoted = re.compile(r"\{[^}\n]*\}|\*?(.).*?\1").match(text, position)
            position = quoted.end() if quoted else position
        elif token.tok == "macro" and token.arg in _DEFINERS:
            position = at + _define(walker, token, macros)


def _context() -> Any:
    from pylatexenc.macrospec import LatexContextDb

    return LatexContextDb()


def _define(walker: Any, token: Any, macros: Macros) -> int:
    """Records a definition and returns where it ends."""
    head = re.compile(r"\*?\s*\{?\\([a-zA-Z]+)\}?\s*(?:\[(\d)\]|((?:#\d)*))\s*(?=\{)").match(walker.s, token.len)
    if not head or walker.s.count("{", head.end(), head.end() + 100) > 40:
        return int(token.len)
    _, start, length = walker.get_latex_braced_group(head.end())
    body = walker.s[start + 1 : start + length - 1]
    if token.arg == "DeclareMathOperator":
        body = rf"\operatorname{{{body}}}"
    macros.known[head[1]] = int(head[2] or len(head[3] or "") // 2), body
    return int(start + length)
