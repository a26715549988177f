"""Markdown with `$...$` maths to the blocks of a document. There are no links, images or HTML in it."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, Literal

from bda_tutor.formula.latex import localise
from bda_tutor.render import tex
from bda_tutor.render.document import Block, Display, Inline, Items, Paragraph, Span, Table


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    rules = ["escape", "emphasis", "backticks", "newline", "list", "table"]
    return MarkdownIt("zero").enable(rules).use(dollarmath_plugin, allow_labels=False, double_inline=True)


def escape(text: str) -> str:
    """Users' text as Markdown that shows it unchanged."""
    text = re.sub(r"[\x00-\x20\x7f\ue000]+", " ", text)
    return re.sub(r"[\\`*_$|<>\[\]#&~!]|^[-+=]|(?<=\d)[.)](?= |$)", r"\\\g<0>", text)


def maths(latex: str, lang: str) -> str:
    latex = localise(" ".join(latex.split()), lang)
    tex.parse(latex)
    return latex


@lru_cache(maxsize=4096)
def blocks(markdown: str, lang: str) -> Sequence[Block]:
    from markdown_it.tree import SyntaxTreeNode

    found: list[Block] = []
    for node in SyntaxTreeNode(_parser().parse(markdown)).children:
        if node.type == "math_block":
            found.append(Display([maths(node.content, lang)]))
        elif node.type == "table":
            rows = (row for part in node.children for row in part.children)
            found.append(Table([[_spans(cell, lang) for cell in row.children] for row in rows]))
        elif node.type.endswith("_list"):
            found.append(Items([_spans(item, lang) for item in node.children], node.type == "ordered_list"))
        else:
            found.append(Paragraph(_spans(node, lang)))
    return tuple(found)


def inline(markdown: str, lang: str) -> Inline:
    """A phrase: no list starts at its `1.`."""
    return _inline(" ".join(markdown.split()), lang)


@lru_cache(maxsize=4096)
def _inline(markdown: str, lang: str) -> Inline:
    from markdown_it.tree import SyntaxTreeNode

    return _spans(SyntaxTreeNode(_parser().parseInline(markdown)), lang)


def _spans(node: Any, lang: str, style: Literal["text", "strong", "emphasis"] = "text") -> list[Span]:
    if node.type.startswith("math_"):
        return [Span(maths(node.content, lang), "math")] if node.content.strip() else []
    if node.type in ("text", "code_inline", "softbreak", "hardbreak"):
        text = " " if node.type.endswith("break") else node.content
        return [Span(text, "code" if node.type == "code_inline" else style)] if text else []
    style = "strong" if node.type == "strong" else "emphasis" if node.type == "em" else style
    return [span for child in node.children for span in _spans(child, lang, style)]
