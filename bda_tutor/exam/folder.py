"""An exam's folder: what is written to it, and what is never overwritten."""

import logging
from collections.abc import Collection
from pathlib import Path

from bda_tutor.errors import InputError, suggest
from bda_tutor.exam import papers
from bda_tutor.exam.record import RECORD, Record
from bda_tutor.exam.rules import RULES, default_rules
from bda_tutor.files.sheets import cell_text, read_sheet
from bda_tutor.files.spreadsheets import Own, Rows, csv_bytes, xlsx_bytes
from bda_tutor.files.text import write_files
from bda_tutor.worksheet import Choice

log = logging.getLogger("bda_tutor")

FORMATS = ("pdf", "tex", "md", "html", "moodle")
MOODLE = "moodle.xml"


def _key_rows(record: Record) -> Rows:
    rows: list[list[str | float | None]] = [["variant", "question", "exact", "value", "points"]]
    for variant in record.variants:
        for question, task, name in variant.questions():
            answer = task.printed["answers"][name]
            points = papers.points_text(task.points[name])
            is_label = isinstance(task.solution.sheet.results[name], Choice)
            exact = answer["exact"] if is_label else Own(answer["exact"] or "")
            rows.append([variant.number, question, exact, answer["value"], points])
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


def _origin(record: Record) -> list[str]:
    return [record.seed, *(slot["fingerprint"] for slot in record.slots)]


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
    if old and _origin(old) != _origin(record):
        copy = next(path for n in range(1, 1000) if not (path := folder / f"exam-replaced-{n}.json").exists())
        files[copy] = old.as_bytes()
        log.warning("the replaced variants are kept in %s", copy)
    return files


def formats_for(folder: Path, wanted: Collection[str]) -> list[str]:
    """Formats already in the folder are written again too, so that no stale key stays beside new papers."""
    for format in set(wanted) - set(FORMATS):
        raise InputError(f"there is no format '{format}'", suggest(format, FORMATS))
    return [f for f in FORMATS if f in wanted or (folder / (MOODLE if f == "moodle" else f"key.{f}")).exists()]


def write_exam(folder: Path, record: Record, old: Record | None, documents: dict[Path, bytes]) -> list[Path]:
    # The record goes before the documents: papers must never exist without it.
    files = {folder / RECORD: record.as_bytes(), folder / "key.csv": csv_bytes(_key_rows(record))}
    files = _own_files(folder, record, old) | files | documents
    write_files(files)
    return [path for path in files if path.suffix != ".svg"]
