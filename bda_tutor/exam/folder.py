"""An exam's folder: what is written to it, and what is never overwritten."""

import logging
from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from bda_tutor.errors import InputError
from bda_tutor.exam import papers
from bda_tutor.exam.drawing import Track, untracked
from bda_tutor.exam.record import RECORD, Record
from bda_tutor.exam.rules import RULES, default_rules
from bda_tutor.files.sheets import cell_text, read_sheet
from bda_tutor.files.spreadsheets import Rows, csv_bytes, xlsx_bytes
from bda_tutor.files.text import write_files
from bda_tutor.render import formats
from bda_tutor.render.wording import Wording

log = logging.getLogger("bda_tutor")

FORMATS = ("pdf", "tex", "md", "html", "moodle")
# The longest first, so that it is being set while the others are composed.
DOCUMENTS = {"solutions": papers.solutions, "handout/papers": papers.papers, "key": papers.key}


def _key_rows(record: Record) -> Rows:
    rows: list[list[str | float | None]] = [["variant", "question", "exact", "value", "points"]]
    for variant in record.variants:
        for question, task, name in variant.questions():
            answer = task.printed["answers"][name]
            points = papers.points_text(task.points[name])
            rows.append([variant.number, question, answer["exact"], answer["value"], points])
    return rows


def _answer_rows(record: Record) -> list[list[str]]:
    questions = record.questions()
    rows = ([*variant.student, str(variant.number), *[""] * len(questions)] for variant in record.variants)
    return [["student", "group", "variant", *questions], *rows]


def _is_untouched(path: Path, old: Record | None) -> bool:
    if not path.exists():
        return True
    try:
        sheet = read_sheet(path, ["student"])
    except InputError:
        return False
    from python_calamine import CalamineWorkbook

    with CalamineWorkbook.from_path(path) as book:
        alone = len(book.sheet_names) == 1 and sheet.header_line == 1
    return (
        alone
        and old is not None
        and [sheet.header, *([*map(cell_text, row)] for row in sheet.rows)] == _answer_rows(old)
    )


def _own_files(folder: Path, record: Record, old: Record | None) -> dict[Path, bytes]:
    """The instructor's to fill in: each is written only if that loses nothing."""
    files, answers, rows = {}, folder / "answers.xlsx", _answer_rows(record)
    if not answers.exists() or old is None or rows != _answer_rows(old):
        free = (
            path
            for path in (answers, *(folder / f"answers-{n}.xlsx" for n in range(2, 1000)))
            if _is_untouched(path, old)
        )
        path = next(free)
        files[path] = xlsx_bytes({"answers": rows}, frozen_columns=3, as_text=True)
        if path != answers:
            log.warning("%s is filled in and was kept; the new empty sheet is %s", answers, path.name)
    if not (folder / RULES).exists():
        files[folder / RULES] = default_rules().encode()
    if old and [slot["fingerprint"] for slot in old.slots] + [old.seed] != [s["fingerprint"] for s in record.slots] + [
        record.seed
    ]:
        copy = next(path for n in range(1, 1000) if not (path := folder / f"exam-replaced-{n}.json").exists())
        files[copy] = old.as_bytes()
        log.warning("the replaced variants are kept in %s", copy)
    return files


def write_exam(
    folder: Path,
    record: Record,
    old: Record | None,
    wanted: Collection[str],
    wording: Wording,
    with_solution: bool = True,
    track: Track = untracked,
) -> list[Path]:
    """Formats already in the folder are written again too, so that no stale key stays beside new papers."""
    wording = wording.about("exam")
    present = [f for f in FORMATS if (folder / ("moodle.xml" if f == "moodle" else f"key.{f}")).exists()]
    chosen = [format for format in FORMATS if format in wanted or format in present]
    # The record goes first: papers must never exist without it.
    files = {folder / RECORD: record.as_bytes(), folder / "key.csv": csv_bytes(_key_rows(record))}
    jobs: list[Future[dict[Path, bytes]]] = []
    with ThreadPoolExecutor(2) as pool:  # Typst sets pages without holding the interpreter
        for name in track(list(DOCUMENTS) if chosen != ["moodle"] else [], "Composing"):
            document = DOCUMENTS[name](record, wording)
            for format in (format for format in chosen if format != "moodle"):
                jobs.append(pool.submit(formats.files, document, format, folder / f"{name}.{format}", wording.override))
        if "moodle" in chosen:
            from bda_tutor.exam.moodle import moodle_xml

            files[folder / "moodle.xml"] = moodle_xml(record, wording, with_solution)
        files = _own_files(folder, record, old) | files
        for job in track(jobs, "Setting pages"):
            files |= job.result()
    write_files(files)
    return [path for path in files if path.suffix != ".svg"]
