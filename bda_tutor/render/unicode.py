"""Maths as one line of readable Unicode."""

import re
import unicodedata

from bda_tutor.render import tex
from bda_tutor.render.document import Inline
from bda_tutor.render.tex import Node

_ABOVE = dict(zip("0123456789+−()kmnitxT⊤′∗", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵏᵐⁿⁱᵗˣᵀᵀ′*", strict=True))
_BELOW = dict(zip("0123456789+−=aeijkmnprstx", "₀₁₂₃₄₅₆₇₈₉₊₋₌ₐₑᵢⱼₖₘₙₚᵣₛₜₓ", strict=True))
_ENDS_TERM = frozenset({*"+−=<>),;.|", *tex.RELATIONS.values()})
_BRACKETS = {"pmatrix": ("(", ")"), "bmatrix": ("[", "]"), "vmatrix": ("|", "|"), "cases": ("{", "}")}


def unicode_math(latex: str) -> str:
    return re.sub(" +", " ", _write(tex.parse(latex))).strip().replace("\u2003", "  ")


def spans_text(spans: Inline) -> str:
    return "".join(unicode_math(span.text) if span.style == "math" else span.text for span in spans)


def _closed(node: Node) -> str:
    """As one operand."""
    text = _write(node).strip()
    single = re.fullmatch(r"[\w.,\u0300-\u036f]+|√\w+|[\w]*\([^()]*\)\w?|\|[^|]*\|", text)
    product = node.kind == "group" and len(node.parts) > 1 and not text.endswith((")", "|"))
    return text if single and not product and not re.match(r"[0-9.,]+[^\W\d²³¹⁰-⁹]", text) else f"({text})"


def _radicand(node: Node) -> str:
    text = _closed(node)
    return f"({text})" if text[-1] in _ABOVE.values() and text[0] != "(" else text


def _script(node: Node, signs: dict[str, str], mark: str) -> str:
    text = _write(node).replace(" ", "")
    if all(char in signs for char in text):
        return "".join(signs[char] for char in text)
    return mark + (text if re.fullmatch(r"\w+|∞", text) else f"({text})")


def _is_operator(node: Node) -> bool:
    return (node.parts[0] if node.kind == "scripts" else node).kind == "operator"


def _row(nodes: tuple[Node, ...]) -> str:
    text = ""
    for index, node in enumerate(nodes):
        part, following = _write(node), nodes[index + 1] if index + 1 < len(nodes) else None
        if node.kind == "char" and node.text in "+-":
            unary = not text.strip() or text.rstrip()[-1] in "(=<>≈[|,;≤≥·"
            part = part if unary else f" {part} "
        elif node.kind == "frac":
            after = following and following.kind != "space" and _write(following).strip() not in _ENDS_TERM
            before = (text and text[-1] not in " (−[|") or (index and _is_operator(nodes[index - 1]))
            part = f"({part})" if after or before else part
        elif (_is_operator(node) or re.search(r"[_^]\w+$", text)) and text[-1:].isalnum() and part[:1].isalnum():
            part = f" {part}"  # or the two would read as one word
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
            return (_script(parts[0], _ABOVE, "") if kind == "root" else "") + "√" + _radicand(parts[-1])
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
