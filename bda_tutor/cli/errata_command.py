from pathlib import Path

import click

from bda_tutor.cli import options


@click.command("errata")
@options.output_option
@click.option("--format", type=click.Choice(["md", "tex", "pdf", "html", "json", "text"], case_sensitive=False))
@options.common_options
def command(output: Path | None, format: str | None, bank: tuple[Path, ...], templates: Path | None, lang: str) -> None:
    """Print the corrections to the course notes, each with its proof or its argument."""
    from bda_tutor.bank.errata import erratum, erratum_ids
    from bda_tutor.bank.proofs import booklet
    from bda_tutor.files.fields import dump
    from bda_tutor.render.wording import Wording

    format = options.format_for(output, format)
    if format == "json":
        ids = sorted(erratum_ids(), key=lambda id: erratum(id).line)
        options.emit_json(({"id": id, **dump(erratum(id))} for id in ids), output)
    else:
        options.deliver(booklet(Wording(lang, templates)), format, output, templates)
