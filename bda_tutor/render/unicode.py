"""Maths as one line of readable Unicode."""

import re
import unicodedata

from bda_tutor.render import tex
from bda_tutor.render.document import Inline
from bda_tutor.render.tex import Node

_ABOVE = dict(zip("0123456789+−nixT⊤′∗", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱˣᵀᵀ′*", strict=True))
_BELOW = dict(zip("0123456789+−=aeijkmnprstx", "₀₁₂₃₄₅₆₇₈₉₊₋₌ₐₑᵢⱼₖₘₙₚᵣₛₜₓ", strict=True))
_BRACKETS = {"pmatrix": ("(", ")"), "bmatrix": ("[", "]"), "vmatrix": ("|", "|"), "cases": ("{", "}")}


def unicode_math(latex: str) -> str:
    return re.sub(" +", " ", _write(tex.parse(latex))).strip().replace("\u2003", "  ")


def spans_text(spans: Inline) -> str:
    return "".join(unicode_math(span.text) if span.style == "math" else span.text for span in spans)


def _closed(node: Node) -> str:
    """As one operand."""
    text = _write(node).strip()
    single = re.fullmatch(r"[\w.,\u0300-\u036f]+|√\w+|[\w]*\([^()]*\)\w?|\|[^|]*\|", text)
    juxtaposed = re.fullmatch(r"[0-9.,]+[^\W\d]+", text) and not text[-1].isdigit()
    return text if single and not juxtaposed else f"({text})"


def _script(node: Node, signs: dict[str, str], mark: str) -> str:
    text = _write(node).replace(" ", "")
    if all(char in signs for char in text):
        return "".join(signs[char] for char in text)
    return mark + (text if re.fullmatch(r"\w+|∞", text) else f"({text})")


def _row(nodes: tuple[Node, ...]) -> str:
    text = ""
    for index, node in enumerate(nodes):
        part, following = _write(node), nodes[index + 1] if index + 1 < len(nodes) else None
        if node.kind == "char" and node.text in "+-":
            unary = not text.strip() or text.rstrip()[-1] in "(=<>≈[|,;≤≥·"
            part = part if unary else f" {part} "
        elif node.kind == "frac":
            after = following and following.text not in (*"+-=<>),;.|", *tex.RELATIONS) and following.kind != "space"
            part = f"({part})" if after or (text and text[-1] not in " (−[|") else part
        text += part
    return text


def _write(node: Node) -> str:
    kind, text, parts = node
    match kind:
        case "char":
            return f" {text} " if text in "=<>" else f"{text} " if text in ",;" else text.replace("-", "−")
        case "number" | "text":
            return text
        case "sign":
            return f" {tex.SIGNS[text]} " if text in tex.RELATIONS else "·" if text == "cdot" else tex.SIGNS[text]
        case "operator":
            return f"{text} "
        case "space":
            return "\u2003" if tex.SPACES[text] >= 1 else " " * bool(tex.SPACES[text])
        case "frac":
            return f"{_closed(parts[0])}/{_closed(parts[1])}"
        case "binom":
            return f"C({_write(parts[0])}; {_write(parts[1])})"
        case "sqrt" | "root":
            return (_script(parts[0], _ABOVE, "") if kind == "root" else "") + "√" + _closed(parts[-1])
        case "scripts":
            spaced = parts[0].kind == "operator" or parts[0].text in ("sum", "prod", "int")
            base = _closed(parts[0]) if parts[0].kind == "frac" else _write(parts[0]).rstrip()
            return base + _script(parts[1], _BELOW, "_") + _script(parts[2], _ABOVE, "^") + " " * spaced
        case "fence":
            return text[0].strip(".") + _row(parts).strip() + text[1].strip(".")
        case "rows":
            left, right = _BRACKETS.get(text, ("", ""))
            return left + "; ".join("\u2003".join(map(_write, row.parts)) for row in parts) + right
    return unicodedata.normalize("NFC", _row(parts) + tex.ACCENTS.get(kind, ""))
