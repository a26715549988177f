from dataclasses import asdict
from pathlib import Path

import click

from bda_tutor.bank.catalog import Bank
from bda_tutor.cli import options


@click.command("list")
@click.option("--kind", metavar="K", help="Only the problems of this kind.")
@options.json_option
@options.common_options
def command(kind: str | None, as_json: bool, bank: tuple[Path, ...], templates: Path | None, lang: str) -> None:
    """List the problems in the bank."""
    entries = Bank(bank).entries(lang)
    if kind:
        from bda_tutor.kinds import kind_name

        entries = [entry for entry in entries if entry.kind == kind_name(kind)]
    if as_json:
        options.emit_json(map(asdict, entries))
        return
    ids, kinds = (max((len(getattr(entry, part)) for entry in entries), default=0) for part in ("id", "kind"))
    options.emit("".join(f"{entry.id:{ids}}  {entry.kind:{kinds}}  {entry.title}\n" for entry in entries))
