"""A document in each format. A writer is imported only when its format is asked for."""

from html import escape
from pathlib import Path

from bda_tutor.errors import InputError, suggest
from bda_tutor.render import templates
from bda_tutor.render.document import Document

FORMATS = ("md", "tex", "pdf", "html", "text")


def render(document: Document, format: str, override: Path | None = None) -> bytes:
    """One self-contained file."""
    title, lang, blocks = document.title, document.lang, document.blocks
    match format:
        case "md":
            from bda_tutor.render.to_markdown import MarkdownWriter

            text = MarkdownWriter(override).blocks(blocks) + "\n"
        case "text":
            from bda_tutor.render.to_text import TextWriter

            text = TextWriter().blocks(blocks) + "\n"
        case "html":
            from bda_tutor.render.to_html import HtmlWriter

            body = HtmlWriter(override).blocks(blocks)
            text = templates.page("document.html", override, title=escape(title), lang=lang, body=body)
        case "tex":
            from bda_tutor.render.to_latex import LatexWriter

            text = templates.page("document.tex", override, lang=lang, body=LatexWriter(override).blocks(blocks))
        case "pdf":
            from bda_tutor.render.to_typst import TypstWriter, pdf, string

            body = TypstWriter(override).blocks(blocks)
            return pdf(templates.page("document.typ", override, title=string(title), lang=lang, body=body))
        case _:
            raise InputError(f"there is no format '{format}'", suggest(format, FORMATS))
    return text.encode()


def files(document: Document, format: str, path: Path, override: Path | None = None) -> dict[Path, bytes]:
    """What to write for `path`: Markdown has its figures beside it, since GitHub shows no others."""
    if format != "md":
        return {path: render(document, format, override)}
    from bda_tutor.render.to_markdown import MarkdownWriter

    writer = MarkdownWriter(override, path.stem)
    text = writer.blocks(document.blocks) + "\n"
    return {**{path.with_name(name): svg for name, svg in writer.files.items()}, path: text.encode()}
