from dataclasses import replace
from pathlib import Path

import click

from bda_tutor.cli import options
from bda_tutor.cli.progress import report_to_stderr, track


@click.command("exam")
@click.argument("name", metavar="EXAM")
@click.option(
    "-o", "--output", "folder", required=True, metavar="DIR", type=click.Path(file_okay=False, path_type=Path)
)
@click.option("--variants", type=int, metavar="N", help="How many, in place of the exam file's number.")
@click.option("--roster", type=options.FILE, help="A CSV or XLSX list of students: a named paper for each.")
@click.option("--spare", type=click.IntRange(0), default=0, metavar="N", help="Extra papers with no name.")
@click.option("--format", "formats", multiple=True, metavar="pdf,tex,md,html,moodle", help="pdf by default.")
@click.option("--retake-of", multiple=True, type=options.FOLDER, metavar="DIR", help="Repeat none of its statements.")
@click.option("--redraw", is_flag=True, help="Replace the variants of problems that have changed since DIR was built.")
@click.option(
    "--moodle-solutions/--no-moodle-solutions", default=True, help="The worked solution as Moodle's feedback."
)
@options.bank_option()
@options.templates_option
@options.lang_option(None)
def command(
    name: str,
    folder: Path,
    variants: int | None,
    roster: Path | None,
    spare: int,
    formats: tuple[str, ...],
    retake_of: tuple[Path, ...],
    redraw: bool,
    moodle_solutions: bool,
    bank: tuple[Path, ...],
    templates: Path | None,
    lang: str | None,
) -> None:
    """Build an exam. EXAM is rk1, rk2, an exam file, or an exam.json to reprint.

    Only DIR/handout is for students. Running again into DIR reprints the same numbers.
    """
    from bda_tutor.bank.catalog import Bank
    from bda_tutor.exam.drawing import Request, draw_exam
    from bda_tutor.exam.folder import MOODLE, formats_for, write_exam
    from bda_tutor.exam.plan import find_exam, read_plan, refuse_too_many
    from bda_tutor.exam.press import Press
    from bda_tutor.exam.record import RECORD, Record, read_record
    from bda_tutor.exam.roster import read_roster
    from bda_tutor.render.wording import Wording

    report_to_stderr()
    wanted = [format.strip().lower() for listed in formats for format in listed.split(",")] or ["pdf"]
    wanted = formats_for(folder, wanted)
    if variants is not None:
        refuse_too_many(variants)
    if variants and roster:
        raise click.UsageError("Give --variants or --roster, not both; --spare adds papers to a roster.")
    if any(earlier.resolve() == folder.resolve() for earlier in retake_of):
        raise click.UsageError("A retake needs a folder of its own.")
    old = read_record(folder) if (folder / RECORD).exists() else None
    path = find_exam(name)
    is_record = path.name == RECORD or path.name.startswith("exam-replaced-")
    source = read_record(path) if is_record else read_plan(path, Bank(bank))
    earlier = tuple(map(read_record, retake_of))
    request = Request(variants, read_roster(roster) if roster else (), spare, earlier, redraw)
    if isinstance(source, Record) and (
        request != Request(redraw=redraw) or (old and old.as_bytes() != source.as_bytes())
    ):
        raise click.UsageError("A record is reprinted as it is, into its own folder or an empty one.")
    heading = replace(source.heading, lang="en" if lang == "en" else "ru") if lang else source.heading
    wording = Wording(heading.lang, templates, "exam")
    with Press(heading, [format for format in wanted if format != "moodle"], wording) as press:
        record = source if isinstance(source, Record) else draw_exam(source, request, old, track, press.take)
        record = replace(record, heading=heading)
        documents = press.files(folder, record, track)
    if "moodle" in wanted:
        from bda_tutor.exam.moodle import moodle_xml

        documents[folder / MOODLE] = moodle_xml(record, wording, moodle_solutions)
    paths = write_exam(folder, record, old, documents)
    options.emit("".join(f"{path}\n" for path in sorted(paths)))
    click.echo(f"{len(record.variants)} variants. Only {folder / 'handout'} is for students.", err=True)
