from pathlib import Path

import click

from bda_tutor.cli import options


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.argument("names", nargs=-1, metavar="[PROBLEM]...", shell_complete=options.problem_ids)
@options.common_options
def command(folder: Path, names: tuple[str, ...], bank: tuple[Path, ...], templates: Path | None, lang: str) -> None:
    """Start a working folder: a commented exam, a roster, and copies of the named problems."""
    from bda_tutor.bank.catalog import Bank
    from bda_tutor.exam.starter import start
    from bda_tutor.render.wording import Wording

    options.emit("".join(f"{path}\n" for path in start(folder, names, Bank(bank), Wording(lang, templates))))
    click.echo(f"Edit them, then run: bda-tutor exam {folder / 'exam.yaml'} -o {folder / 'out'}", err=True)
