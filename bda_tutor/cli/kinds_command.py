from pathlib import Path

import click

from bda_tutor.cli import options
from bda_tutor.kinds import kind_names


@click.command("kinds")
@click.argument("kind", required=False, shell_complete=lambda *args: [k for k in kind_names() if k.startswith(args[2])])
@click.option("--all", "everything", is_flag=True, help="Describe every kind.")
@options.common_options
def command(kind: str | None, everything: bool, bank: tuple[Path, ...], templates: Path | None, lang: str) -> None:
    """List the kinds of problem or, for one KIND, its fields, answers and conventions."""
    from bda_tutor.bank import reference

    if kind or everything:
        options.emit(reference.describe(kind) if kind else reference.manual())
    else:
        options.emit("".join(f"{name:19} {reference.summary(name)}\n" for name in kind_names()))
