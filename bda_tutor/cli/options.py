"""The options and the output that several commands share."""

import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from bda_tutor.errors import InputError
from bda_tutor.files.text import STDIN, read_text, write_files

if TYPE_CHECKING:
    from bda_tutor.bank.problem import Problem
    from bda_tutor.render.document import Document

F = TypeVar("F", bound=Callable[..., Any])
FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
ENDINGS = {".md": "md", ".tex": "tex", ".pdf": "pdf", ".html": "html", ".htm": "html", ".txt": "text", ".json": "json"}


def lang_option(default: str | None = "ru") -> Callable[[F], F]:
    choice = click.Choice(["ru", "en"], case_sensitive=False)
    return click.option("--lang", type=choice, default=default, envvar="BDA_TUTOR_LANG", help="Russian by default.")


def bank_option(envvar: str | None = "BDA_TUTOR_BANK") -> Callable[[F], F]:
    return click.option("--bank", type=FOLDER, multiple=True, envvar=envvar, help="Add a folder of your problems.")


templates_option = click.option(
    "--templates", type=FOLDER, envvar="BDA_TUTOR_TEMPLATES", help="A folder that overrides single templates."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
variant_option = click.option(
    "--variant", type=click.IntRange(0), metavar="N", help="Fresh numbers; the same for one N."
)
output_option = click.option("-o", "--output", type=FILE, help="The file to write; its ending gives the format.")


def common_options(command: F) -> F:
    """`--bank`, `--templates` and `--lang` are accepted by every command, so that one habit serves for all."""
    return bank_option()(templates_option(lang_option()(command)))


def own_data_options(command: F) -> F:
    kind = click.option("--kind", metavar="K", help="Work your own data as this kind, with no problem file.")
    table = click.option("--table", metavar="FILE", help="With --kind: a CSV, TSV, XLSX or ODS file, or - for stdin.")
    fields = click.option(
        "--set", "fields", multiple=True, metavar="FIELD=VALUE", help="With --kind: a field, as in YAML."
    )
    ask = click.option("--ask", multiple=True, metavar="NAME", help="The answers wanted, in place of the usual ones.")
    return kind(table(fields(ask(command))))


def problem_ids(ctx: click.Context, _: click.Parameter, start: str) -> list[str]:
    from bda_tutor.bank.catalog import Bank

    files = (str(path) for path in Path().glob("*.y*ml"))
    return [name for name in (*Bank(ctx.params.get("bank") or ()).paths, *files) if name.startswith(start)]


def own_problem(kind: str | None, table: str | None, fields: Iterable[str]) -> "Problem | None":
    if kind is None:
        if table or fields:
            raise click.UsageError("--table and --set need --kind.")
        return None
    from bda_tutor.bank.problem import Problem
    from bda_tutor.files.yaml_file import parse_value

    data: dict[str, Any] = {}
    if table:
        data["table"] = read_text(STDIN) if table == "-" else table
    for setting in fields:
        name, sign, value = setting.partition("=")
        if not sign:
            raise click.UsageError(f"--set {setting}: write FIELD=VALUE.")
        field, dot, key = name.partition(".")
        parsed = parse_value(value, f"--set {name}")
        data[field] = {**data.get(field, {}), key: parsed} if dot and isinstance(data.get(field, {}), dict) else parsed
    return Problem.of({"kind": kind, "data": data}, name=kind)


def with_ask(problem: "Problem", ask: Iterable[str]) -> "Problem":
    from dataclasses import replace

    names = [name for names in ask for name in names.split(",")]
    return replace(problem, file=replace(problem.file, ask=names)) if names else problem


def emit(content: str | bytes) -> None:
    """A pipe always gets UTF-8; a terminal gets what it can show."""
    if isinstance(content, str):
        content = content if sys.stdout.isatty() else content.encode(errors="replace")
    click.echo(content, nl=False)


def emit_json(objects: Iterable[object], output: Path | None = None) -> None:
    text = "".join(json.dumps(item, ensure_ascii=False) + "\n" for item in objects)
    emit(text) if output is None else write_files({output: text.encode()})


def format_for(output: Path | None, format: str | None) -> str:
    if format or output is None:
        return format or ("text" if sys.stdout.isatty() else "md")
    if output.suffix.lower() not in ENDINGS:
        raise InputError(
            f"'{output.name}' names no format", f"End it with one of {', '.join(ENDINGS)}, or give --format."
        )
    return ENDINGS[output.suffix.lower()]


def deliver(document: "Document", format: str, output: Path | None, templates: Path | None) -> None:
    from bda_tutor.render import formats

    if output is not None:
        write_files(formats.files(document, format, output, templates))
    elif format == "pdf" and sys.stdout.isatty():
        raise click.UsageError("A PDF needs a file: add -o FILE.pdf.")
    else:
        content = formats.render(document, format, templates)
        emit(content if format == "pdf" else content.decode())
