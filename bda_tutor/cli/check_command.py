import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bda_tutor.cli import options

if TYPE_CHECKING:
    from bda_tutor.bank.feedback import Result
    from bda_tutor.bank.solution import Solution
    from bda_tutor.render.document import Block
    from bda_tutor.render.wording import Wording

_COLOURS = {"correct": "green", "wrong": "red", "mistake": "red"}


@click.command("check")
@click.argument("words", nargs=-1, metavar="PROBLEM [NAME=ANSWER]...", shell_complete=options.problem_ids)
@click.option("--expect", metavar="VALUE", help="Compare one answer, given after --, with this value.")
@options.variant_option
@options.json_option
@options.own_data_options
@options.common_options
def command(
    words: tuple[str, ...],
    expect: str | None,
    variant: int | None,
    as_json: bool,
    kind: str | None,
    table: str | None,
    fields: tuple[str, ...],
    ask: tuple[str, ...],
    bank: tuple[Path, ...],
    templates: Path | None,
    lang: str,
) -> None:
    """Check answers. With none given, ask for each in turn: ? gives a hint, and an empty line skips.

    \b
    bda-tutor check roc-seven-objects auc=0,79 gini=7/12
    bda-tutor check --expect 19/24 -- 0,79
    """
    from bda_tutor.bank.catalog import Bank
    from bda_tutor.bank.feedback import check_value
    from bda_tutor.bank.problem import Problem
    from bda_tutor.bank.variants import practice
    from bda_tutor.render.wording import Wording

    wording = Wording(lang, templates)
    if expect is not None:
        if not words:
            raise click.UsageError("Give the answer to compare, after --.")
        results = [check_value(expect, " ".join(words), lang)]
    else:
        problem = options.own_problem(kind, table, fields)
        if problem is None:
            if not words:
                raise click.UsageError("Name a problem, or give --kind or --expect.")
            problem, words = Problem.read(Bank(bank).find(words[0])), words[1:]
        solution = practice(options.with_ask(problem, ask), variant)
        if not words:
            sys.exit(0 if _converse(solution, wording, as_json) else 1)
        results = list(solution.check(_named(words, solution), wording).values())
    for result in results:
        _report(result, wording, as_json, named=expect is None)
    if not as_json:
        _show_corrections(results, wording)
    sys.exit(0 if all(result.verdict == "correct" for result in results) else 1)


def _named(words: tuple[str, ...], solution: "Solution") -> dict[str, str]:
    answers: dict[str, str] = {}
    for word in words:
        name, sign, text = word.partition("=")
        if not sign or name in answers:
            example = f"{next(iter(solution.answers))}=0,5"
            raise click.UsageError(f"'{word}': give each answer once, like {example}, in quotes if it has spaces.")
        answers[name] = text
    return answers


def _report(result: "Result", wording: "Wording", as_json: bool, named: bool = False) -> None:
    from bda_tutor.render.to_text import wrapped
    from bda_tutor.render.unicode import unicode_math

    if as_json:
        options.emit_json([result.as_json()])
        return
    colour = _COLOURS.get(result.verdict, "yellow")
    mark = "✓" if result.verdict == "correct" else "✗" if colour == "red" else "~"
    read = wording.about("verdicts").text("read_as", text=unicode_math(result.read_as)) if result.read_as else ""
    text = " ".join(filter(None, (f"{result.name}:" * named, read, result.message)))
    if sys.stdout.isatty():
        mark, text = click.style(mark, fg=colour, bold=True), wrapped(text, "  ", "  ").lstrip()
    options.emit(f"{mark} {text}\n")


def _show(blocks: "list[Block]", err: bool = False) -> None:
    from bda_tutor.render.to_text import TextWriter

    text = "\n" + TextWriter().blocks(blocks) + "\n\n"
    click.echo(text, nl=False, err=True) if err else options.emit(text)


def _show_corrections(results: "list[Result]", wording: "Wording") -> None:
    from bda_tutor.bank.errata import corrections

    if ids := [result.correction for result in results if result.correction]:
        _show(corrections(ids, wording))


def _converse(solution: "Solution", wording: "Wording", as_json: bool) -> bool:
    """Asks until each answer is right or skipped. Returns whether all were right."""
    from bda_tutor.render.unicode import spans_text

    parts, phrases = solution.parts(wording), wording.about("verdicts")
    _show([*solution.blocks(wording, task_only=True), phrases.paragraph("how_to_answer")], as_json)
    hints = iter(parts.hints())
    given: dict[str, str] = {}
    right = set()
    for name in solution.answers:
        while name not in right:
            click.echo(f"{spans_text(parts.question(name))}: ", nl=False, err=True)
            line = sys.stdin.readline()
            if not line:
                click.echo(err=True)
                return False
            if not line.strip():
                break
            if line.strip() == "?":
                _show(next(hints, [phrases.paragraph("no_more_hints")]), as_json)
                continue
            given[name] = line.strip()
            result = solution.check(given, wording)[name]
            _report(result, wording, as_json)
            _show_corrections([] if as_json else [result], wording)
            right |= {name} if result.verdict == "correct" else set()
    return len(right) == len(solution.answers)
