from pathlib import Path

import click

from bda_tutor.cli import options


@click.command("solve")
@click.argument("names", nargs=-1, metavar="PROBLEM...", shell_complete=options.problem_ids)
@click.option("--all", "everything", is_flag=True, help="Take the whole bank.")
@options.variant_option
@click.option("--task-only", is_flag=True, help="Leave the solution out.")
@options.output_option
@click.option("--format", type=click.Choice(["md", "tex", "pdf", "html", "json", "text"], case_sensitive=False))
@options.own_data_options
@options.common_options
def command(
    names: tuple[str, ...],
    everything: bool,
    variant: int | None,
    task_only: bool,
    output: Path | None,
    format: str | None,
    kind: str | None,
    table: str | None,
    fields: tuple[str, ...],
    ask: tuple[str, ...],
    bank: tuple[Path, ...],
    templates: Path | None,
    lang: str,
) -> None:
    """Print worked solutions. PROBLEM is a bank id or the path of a problem file.

    \b
    bda-tutor solve roc-seven-objects -o roc.pdf
    bda-tutor solve --kind roc --table scores.csv --set threshold=0.5
    """
    from bda_tutor.bank.catalog import Bank
    from bda_tutor.bank.problem import Problem
    from bda_tutor.bank.solution import document
    from bda_tutor.bank.variants import practice
    from bda_tutor.render.wording import Wording

    format = options.format_for(output, format)
    catalog, own = Bank(bank), options.own_problem(kind, table, fields)
    problems = [Problem.read(catalog.find(name)) for name in (*names, *(catalog.paths if everything else ()))]
    problems += [own] if own else []
    if not problems:
        raise click.UsageError("Name a problem (`bda-tutor list` shows them), or give --all or --kind.")
    solutions = [practice(options.with_ask(problem, ask), variant) for problem in problems]
    if format != "json":
        options.deliver(document(solutions, Wording(lang, templates), task_only), format, output, templates)
        return
    objects = [{k: v for k, v in s.as_json().items() if not (task_only and k == "answers")} for s in solutions]
    options.emit_json(objects, output)
