import sys
from pathlib import Path

import click

from bda_tutor.cli import options
from bda_tutor.cli.progress import track


@click.command("verify")
@click.argument("names", nargs=-1, metavar="[PROBLEM]...", shell_complete=options.problem_ids)
@click.option("--variants", type=click.IntRange(0, 2000), default=3, metavar="N", help="Variants to draw of each (3).")
@options.common_options
def command(names: tuple[str, ...], variants: int, bank: tuple[Path, ...], templates: Path | None, lang: str) -> None:
    """Prove a bank sound: cross-checks, printed equalities, drawn variants and, with no PROBLEM, the errata.

    An exam (rk1, or an exam file) may stand for a PROBLEM: its variants are drawn and put to the same checks.
    """
    from bda_tutor import verify
    from bda_tutor.bank.catalog import Bank, is_exam
    from bda_tutor.bank.errata import erratum_ids
    from bda_tutor.bank.problem import Problem
    from bda_tutor.exam.drawing import Request, draw_exam
    from bda_tutor.exam.plan import exam_paths, read_plan

    catalog, bundled = Bank(bank), exam_paths()
    paths = [bundled.get(name) or catalog.find(name) for name in names or catalog.paths]
    exams = [path for path in paths if is_exam(path)]
    problems = [Problem.read(path) for path in paths if path not in exams]
    records = [draw_exam(read_plan(path, catalog), Request(variants or 1)) for path in exams]
    tasks = [(v.number, task.solution) for record in records for v in record.variants for task in v.tasks]
    errata = sorted({id for problem in problems for id in problem.file.corrections}) if names else erratum_ids()
    faults = [fault for p in track(problems, "Verifying") for fault in verify.problem_faults(p, variants, templates)]
    for number, solution in track(tasks, "Verifying exams"):
        faults += [f"{solution.id}, variant {number}: {fault}" for fault in verify.solution_faults(solution, templates)]
    errata_faults = [fault for id in errata for fault in verify.erratum_faults(id)]
    faults += errata_faults or ([] if names else verify.booklet_faults(templates))
    options.emit("".join(f"{fault}\n" for fault in faults))
    count = len(problems) + sum(len(record.slots) for record in records)
    options.emit(f"problems: {count}, variants of each: {variants}, errata: {len(errata)}, faults: {len(faults)}\n")
    sys.exit(1 if faults else 0)
