"""Words for codes, from `templates/<lang>/`, and worksheet items as the blocks of a document."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Template, Undefined, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from bda_tutor.errors import InputError, suggest
from bda_tutor.files.fields import Words
from bda_tutor.formula import latex
from bda_tutor.render import breaking, markup, templates
from bda_tutor.render.document import Block, Inline, Paragraph, Picture, Span, Table
from bda_tutor.render.drawing import draw
from bda_tutor.render.unicode import spans_text
from bda_tutor.render.values import displayed, heading
from bda_tutor.worksheet import Cell, Chain, Figure, Grid, Item, Math, Quantity, Word, math

LANGUAGES = ("ru", "en")
_ITEM = "\ue000"  # marks the place of a table or a formula, which travels beside the Markdown
_FIELD = re.compile(r"\{\{\s*([^\W\d][\w.]*)\s*\}\}")


def plural(number: Quantity | Fraction | int, one: str, few: str, many: str | None = None) -> str:
    """1 час, 2 часа, 5 часов, 1,5 часа; with two forms, 1 hour and 2 hours."""
    n = abs(number.value if isinstance(number, Quantity) else number)
    if many is None or n != int(n):
        return one if n == 1 else few
    return many if 11 <= n % 100 <= 14 else one if n % 10 == 1 else few if 2 <= n % 10 <= 4 else many


@pass_context
def _finalize(context: Context, value: Any) -> str:
    return str(value) if isinstance(value, Undefined) else str(context["_write"](value))


@cache
def _environment(override: Path | None) -> SandboxedEnvironment:
    jinja = templates.environment(override, _finalize)
    jinja.filters.update(
        plural=plural,
        text=lambda words: Math(latex.text(str(words))),
        decimal=lambda value: math(value.value if isinstance(value, Quantity) else value, True),
        fraction=lambda value: math(value.value if isinstance(value, Quantity) else value),
    )
    return jinja


@lru_cache(maxsize=4096)
def _template(lang: str, override: Path | None, topic: str, code: str) -> Template | None:
    """The template that has this block. A user's file need hold only the blocks that it changes."""
    for name in (topic, "common"):
        for folder in dict.fromkeys((override, None)):
            template = templates.load(_environment(folder), f"{lang}/{name}.md.j2")
            if code in template.blocks:
                return template
    return None


def mentioned(statement: str) -> set[str]:
    return set(_FIELD.findall(statement))


@dataclass(frozen=True)
class Wording:
    """A block is looked for in `<topic>.md.j2` and then in `common.md.j2`. In it, `<< value >>` writes a string as
    text, a number as LaTeX (so it belongs between dollars), and a table or a Chain as a block of its own."""

    lang: str = "ru"
    override: Path | None = None
    topic: str = "common"
    facts: Mapping[str, Any] = field(default_factory=dict)
    decimals: bool = True
    room: float = breaking.PAGE  # ems for a formula
    table_room: float = breaking.PAGE  # and for a table laid across

    def __post_init__(self) -> None:
        if self.lang not in LANGUAGES:
            raise InputError(f"there is no language '{self.lang}'", suggest(self.lang, LANGUAGES))

    def about(self, topic: str, **changes: Any) -> "Wording":
        return replace(self, topic=topic, **changes)

    def has(self, code: str) -> bool:
        return _template(self.lang, self.override, self.topic, code) is not None

    def markdown(self, word: Word, items: list[Item]) -> str:
        template = _template(self.lang, self.override, self.topic, word.code)
        if template is None:
            raise InputError(f"there is no block '{word.code}'", "Add it.", place=f"{self.lang}/{self.topic}.md.j2")
        values = {**template.environment.globals, **self.facts, **word.facts, "_write": self._writer(items)}
        try:
            return "".join(template.blocks[word.code](template.new_context(values, shared=True))).strip()
        except InputError:
            raise
        except Exception as error:
            raise templates.broken(f"{template.name}, block {word.code}", error) from error

    def _named(self, text: str) -> str:
        """The name of a column of the problem's table reads in prose as it does at the column's head."""
        return heading(text) if text in getattr(self.facts.get("table"), "columns", ()) else text

    def _writer(self, items: list[Item]) -> Callable[[Any], str]:
        def write(value: Any) -> str:
            value = displayed(value, self.decimals)
            match value:
                case Math():
                    return value
                case str():
                    return f"${symbol}$" if isinstance(symbol := self._named(value), Math) else markup.escape(value)
                case Word():
                    return self.markdown(value, items)
                case Words():
                    return _FIELD.sub(substituted, value(self.lang))
                case list():
                    texts = all(isinstance(part, str | Word) and not isinstance(part, Math) for part in value)
                    return (", " if texts else latex.SEPARATOR + " ").join(map(write, value))
            items.append(value)
            return f"\n\n{_ITEM}{len(items) - 1}\n\n"

        def substituted(found: re.Match[str]) -> str:
            """An author's `{{name}}`: plain substitution, inside maths or outside."""
            if found[1] not in self.facts:
                raise InputError(f"{found[0]} names no field", suggest(found[1], self.facts))
            value = displayed(self.facts[found[1]], self.decimals)
            before, after = found.string[: found.start()], found.string[found.end() :]
            if len(re.findall(r"(?<!\\)\$\$?", before)) % 2 == 0:
                is_maths = isinstance(value, Math) or (isinstance(value, list) and isinstance(value[0], Math))
                return f"${write(value)}$" if is_maths else write(value)
            if not isinstance(value, Math):
                return latex.text(value) if isinstance(value, str) else write(value)
            return latex.placed(value, before.rpartition("$")[2], after)

        return write

    def blocks(self, item: Item) -> list[Block]:
        match item:
            case Word():
                items: list[Item] = []
                return list(self._parsed(self.markdown(item, items), items))
            case Chain(first, links):
                sides = tuple((sign, latex.localise(side, self.lang)) for sign, side in links)
                return [breaking.display(Chain(latex.localise(first, self.lang), sides), self.room)]
            case Grid(header, body, footer, across):
                rows = [[self.cell(cell) for cell in row] for row in (header, *body, *([footer] if footer else []))]
                turned = list(zip(*rows, strict=True))
                if across and breaking.table_width(turned) <= self.table_room:
                    return [Table(turned, across=True)]
                return [Table(part, bool(footer)) for part in breaking.narrowed(rows)]
        assert isinstance(item, Figure)
        return [Picture(draw(item, self._label, self.lang), self.cell(item.caption))]

    def _parsed(self, markdown: str, items: Sequence[Item]) -> Iterator[Block]:
        for index, part in enumerate(re.split(rf"{_ITEM}(\d+)", markdown) if items else [markdown]):
            if index % 2:
                yield from self.blocks(items[int(part)])
            elif part.strip(" \n.,;"):
                yield from markup.blocks(part.strip(), self.lang)

    def titled(self, word: Word) -> tuple[Inline, list[Block]]:
        """A block whose first line is a title."""
        items: list[Item] = []
        title, _, rest = self.markdown(word, items).partition("\n")
        return markup.inline(title, self.lang), list(self._parsed(rest, items))

    def cell(self, cell: Cell) -> Inline:
        if isinstance(cell, Word):
            return markup.inline(self.markdown(cell, []), self.lang)
        text = cell if isinstance(cell, Math) else self._named(cell)
        return [Span(latex.localise(text, self.lang), "math") if isinstance(text, Math) else Span(text)]

    def phrase(self, code: str, /, **facts: Any) -> Inline:
        return self.cell(Word(code, facts))

    def paragraph(self, code: str, /, small: bool = False, **facts: Any) -> Paragraph:
        return Paragraph(self.phrase(code, **facts), small)

    def text(self, code: str, /, **facts: Any) -> str:
        """A phrase as plain Unicode."""
        return spans_text(self.phrase(code, **facts))

    def _label(self, text: str | Word) -> str:
        if isinstance(text, str):
            return text
        return "\n".join(spans_text(markup.inline(line, self.lang)) for line in self.markdown(text, []).split("\n"))
