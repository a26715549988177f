import sys
from pathlib import Path

import click

from bda_tutor.cli import options

_SYNTAXES = {".tex": "latex", ".rnw": "latex", ".md": "markdown"}


@click.command("audit")
@click.argument("files", nargs=-1, required=True, type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--strict", is_flag=True, help="Doubtful steps also set exit status 1.")
@options.json_option
@options.common_options
def command(
    files: tuple[Path, ...], strict: bool, as_json: bool, bank: tuple[Path, ...], templates: Path | None, lang: str
) -> None:
    """Find false equalities in LaTeX, Markdown or plain text; - is standard input."""
    from bda_tutor.audit.links import audit
    from bda_tutor.files.text import read_text

    reports = {path: audit(read_text(path), _SYNTAXES.get(path.suffix.lower())) for path in files}
    everything = [link for links in reports.values() for link in links]
    if as_json:
        options.emit_json({"file": str(path), "links": [k.as_json() for k in links]} for path, links in reports.items())
    else:
        from bda_tutor.bank.findings import counts, finding
        from bda_tutor.render.wording import Wording

        wording = Wording(lang, templates)
        for path, links in reports.items():
            for link in (link for link in links if link.status in ("false", "doubtful")):
                options.emit(f"{path}:{link.line}:{link.column}: {finding(link, wording)}\n")
        options.emit(counts(everything, wording) + "\n")
    sys.exit(any(link.status == "false" or (strict and link.status == "doubtful") for link in everything) * 1)
