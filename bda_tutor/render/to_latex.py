"""One self-contained LaTeX file for pdflatex and xelatex."""

import re

from bda_tutor.formula import latex
from bda_tutor.render import breaking, templates, tex
from bda_tutor.render.document import Blanks, Box, Display, Heading, Items, NewPage, Paragraph, Picture, Span, Table
from bda_tutor.render.writer import Writer

_COMMANDS = {"strong": "textbf", "emphasis": "emph", "code": "texttt"}
_IN_MATHS = {sign: f"\\{name} " for name, sign in tex.SIGNS.items() if not sign.isascii() and sign != "…"} | {
    "−": "-", "·": r"\cdot ", "√": r"\surd ", "⁻": "^{-}",
    **{small: f"^{{{digit}}}" for digit, small in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
    **{small: f"_{{{digit}}}" for digit, small in enumerate("₀₁₂₃₄₅₆₇₈₉")},
}  # fmt: skip
_BEYOND_FONTS = re.compile(r"[^\x00-\x7fÀ-ÖØ-öø-ÿЀ-џ«»—–…№“”„‘’§°]")
_NOT_MATHS = re.compile(r"(\\text\s*\{(?:\\text[a-z]+\{\}|\\.|[^\\{}])*\})|([А-Яа-яЁё]+)|[^\x00-\x7f]")


def _fonts_allow(text: str) -> str:
    def spelled(found: re.Match[str]) -> str:
        char = found[0]
        if char in _IN_MATHS:
            return rf"\ensuremath{{{_IN_MATHS[char].strip()}}}"
        return rf"\ifPDFTeX[U+{ord(char):04X}]\else {char}\fi{{}}"

    return _BEYOND_FONTS.sub(spelled, text)


def escape(text: str) -> str:
    # Bracketed, so that neither `\\` nor `\item` takes text for its option, and `--` stays two hyphens.
    return _fonts_allow(re.sub(r"[\[\]*]|-(?=-)", r"{\g<0>}", latex.escape(text)).replace('"', r"\textquotedbl{}"))


def _maths(formula: str) -> str:
    formula = _NOT_MATHS.sub(lambda found: _fonts_allow(found[1] or rf"\text{{{found[0]}}}"), formula)
    return re.sub(r"\\([lg])t(?![a-z])", lambda found: "<" if found[1] == "l" else ">", formula)


class LatexWriter(Writer):
    def span(self, span: Span) -> str:
        if span.style == "math":
            return f"${_maths(span.text)}$"
        command = _COMMANDS.get(span.style)
        return (
            rf"\{command}{{{escape(span.text)}}}" if command else r"\newline ".join(map(escape, span.text.split("\n")))
        )

    def paragraph(self, block: Paragraph) -> str:
        return rf"{{\small {self.spans(block.spans)}\par}}" if block.small else self.spans(block.spans)

    def heading(self, block: Heading) -> str:
        return rf"\{'sub' * (block.level - 1)}section*{{{self.spans(block.spans)}}}"

    def items(self, block: Items) -> str:
        return _environment(
            "enumerate" if block.ordered else "itemize", *(rf"\item {self.spans(s)}" for s in block.items)
        )

    def display(self, block: Display) -> str:
        formula = _maths(breaking.joined(block.rows, "\n"))
        wide = breaking.measure(breaking.joined(block.rows)) > breaking.PAGE
        return "\\[\n" + (rf"\fit{{$\displaystyle {formula}$}}" if wide else formula) + "\n\\]"

    def table(self, block: Table) -> str:
        rows = [" & ".join(map(self.spans, row)) + r" \\" for row in block.rows]
        count, rule = len(block.rows[0]), [] if block.across else [r"\midrule"]
        if block.footer:
            rows.insert(-1, r"\midrule")
        if block.long:
            shares = breaking.column_shares(block.rows)
            columns = "".join(rf">{{\raggedright\arraybackslash}}p{{\dimexpr {s:.2f}\linewidth-12pt}}" for s in shares)
            lines = [r"\toprule", rows[0], r"\midrule\endhead", *rows[1:], r"\bottomrule"]
            return _environment("longtable", *lines, options=f"{{{columns}}}")
        columns = "l|" + "c" * (count - 1) if block.across else "c" * count
        body = _environment("tabular", r"\toprule", rows[0], *rule, *rows[1:], r"\bottomrule", options=f"{{{columns}}}")
        return _environment("center", rf"\fit{{{body}}}")

    def picture(self, block: Picture) -> str:
        tikz = templates.page("figure.tex", self.override, drawing=block.drawing, escape=escape).strip()
        return _environment("center", rf"\fit{{{tikz}}}\\*", rf"{{\small {self.spans(block.caption)}\par}}")

    def box(self, block: Box) -> str:
        return _environment(block.style, self.blocks(block.blocks))

    def blanks(self, block: Blanks) -> str:
        return _environment("flushleft", *(rf"\blank{{{self.spans(label)}}}" for label in block.labels))

    def newpage(self, block: NewPage) -> str:
        return rf"\clearpage\markright{{{escape(block.footer)}}}"


def _environment(name: str, *lines: str, options: str = "") -> str:
    return "\n".join([rf"\begin{{{name}}}{options}", *lines, rf"\end{{{name}}}"])
