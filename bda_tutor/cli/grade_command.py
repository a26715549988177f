from pathlib import Path

import click

from bda_tutor.cli import options
from bda_tutor.cli.progress import report_to_stderr, track
from bda_tutor.errors import InputError


@click.command("grade")
@click.argument("exam", metavar="DIR", type=click.Path(exists=True, path_type=Path))
@click.argument("answers", type=options.FILE)
@click.option("-o", "--output", required=True, metavar="MARKS", type=options.FILE, help="An .xlsx or .csv file.")
@click.option("--handouts", type=click.Path(file_okay=False, path_type=Path), help="A folder for a PDF a student.")
@options.bank_option()
@options.templates_option
@options.lang_option(None)
def command(
    exam: Path,
    answers: Path,
    output: Path,
    handouts: Path | None,
    bank: tuple[Path, ...],
    templates: Path | None,
    lang: str | None,
) -> None:
    """Mark a sheet of answers against the exam in DIR, by the rules in its marking.yaml.

    Columns such as "1.auc points", "1 points" and "comment" give the instructor the last word.
    """
    from bda_tutor.exam import reports
    from bda_tutor.exam.answer_sheet import read_answers
    from bda_tutor.exam.marking import Marker
    from bda_tutor.exam.record import read_record
    from bda_tutor.exam.rules import Rules
    from bda_tutor.files.text import write_files
    from bda_tutor.render.wording import Wording

    report_to_stderr()
    folder = exam if exam.is_dir() else exam.parent
    if output.suffix.lower() not in (".xlsx", ".csv"):
        raise InputError("marks are written as .xlsx or .csv", "Change the ending.", place=str(output))
    if output.resolve() in (path.resolve() for path in (answers, folder / "answers.xlsx", folder / "key.csv")):
        raise InputError("the marks would overwrite the answers or the key", "Give them a file of their own.")
    record = read_record(exam)
    for replaced in sorted(exam.glob("exam-replaced-*.json")):
        click.echo(f"Warning: this exam was redrawn. For papers printed before that, give {replaced} as DIR.", err=True)
    wording = Wording(lang or record.heading.lang, templates, "exam")
    marker = Marker(record, Rules(folder, record), wording)
    students = [marker.mark(row) for row in track(read_answers(answers, record), "Marking")]
    files = {output: reports.marks_file(output, record, students, wording)}
    write_files(files | (reports.handouts(handouts, record, students, wording, track) if handouts else {}))
    doubtful = [marked for marked in students if marked.review]
    english = Wording("en", topic="exam")
    for marked in doubtful[:20]:
        for question, why in reports.reasons(marked, english):
            click.echo(
                f"{answers}:{marked.row.line}: {marked.row.student.name}, {question or 'variant'}: {why}", err=True
            )
    absent = sum(marked.absent for marked in students)
    click.echo(f"{output}: {len(students) - absent} marked, {absent} absent, {len(doubtful)} provisional.", err=True)
