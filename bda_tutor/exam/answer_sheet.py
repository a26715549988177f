"""A filled-in sheet of answers, and what its cells may have been before a spreadsheet changed them."""

import datetime
import logging
import re
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from bda_tutor.errors import InputError, suggest
from bda_tutor.exam.record import Record, Variant
from bda_tutor.exam.roster import HEADINGS, Student, named_columns, refuse_repeats, student_in
from bda_tutor.files.numbers import to_number
from bda_tutor.files.sheets import WORKBOOKS, Cell, Sheet, cell_text, read_sheet

log = logging.getLogger("bda_tutor")

_MONTHS = "jan янв|feb фев|mar мар|apr апр|may ма[йя]|jun июн|jul июл|aug авг|sep сен|oct окт|nov ноя|dec дек"
_POINTS = re.compile(r"(?i)(?:points|баллы?)[ :_.]+(.+)|(.+?)[ :_.]+(?:points|баллы?)")


@dataclass(frozen=True)
class Entered:
    """`text` is the cell as it stands, and `others` what may have been typed into it."""

    text: str
    others: tuple[str, ...] = ()
    is_date: bool = False


@dataclass(frozen=True)
class Row:
    """`points` are the instructor's own, for a question (`1.auc`) or a whole problem (`1`)."""

    line: int
    student: Student
    variant: Variant
    answers: dict[str, Entered]
    points: dict[str, Fraction]
    comment: str


def _date_parts(cell: Cell) -> list[tuple[int, int]]:
    """The pairs of numbers that a spreadsheet may have made this date of."""
    text = cell.isoformat()[:10] if isinstance(cell, datetime.date) else str(cell).casefold()
    for number, names in enumerate(_MONTHS.split("|"), 1):
        month = rf"(?:{names.replace(' ', '|')})[a-zа-я]*\.?"
        if found := re.fullmatch(rf"(\d\d?)[-./ ]{month}(?:[-./ ]\d+)?|{month}[-./ ]?(\d\d?)", text):
            return [(int(found[1] or found[2]), number)]
    if found := re.fullmatch(r"((?:19|20)\d\d)-(\d\d)-(\d\d)(?:[ t].*)?", text):
        year, month_number, day = map(int, found.groups())
    elif found := re.fullmatch(r"(\d\d?)[./](\d\d?)[./]((?:19|20)\d\d)", text):
        day, month_number, year = map(int, found.groups())
    else:
        return []
    return [(day, month_number), *[(month_number, year % 100)] * (1 in (day, month_number))]


def entered(cell: Cell, typed_as_text: bool) -> Entered:
    """`1/4` and `1.4` become dates; `0,80` and `80%` become 0.8."""
    text = cell_text(cell)
    if pairs := _date_parts(cell):
        both_ways = [pair for a, b in pairs for pair in ((a, b), (b, a))]
        others = [form for a, b in both_ways for form in (f"{a}/{b}", f"{a}.{b}", f"{a}.{b:02}")]
        return Entered(text, tuple(dict.fromkeys(others)), is_date=True)
    found = re.fullmatch(r"(-?\d+)(?:[.,](\d*[1-9]))?(e-?\d+)?", text)
    if found and not (isinstance(cell, str) and typed_as_text):
        return Entered(text, tuple(f"{found[1]}.{found[2] or ''}{'0' * n}{found[3] or ''}" for n in (1, 2, 3)))
    return Entered(text)


def _layout(sheet: Sheet, record: Record) -> tuple[dict[str, int], dict[str, int]]:
    """The columns of answers, and of the instructor's points."""
    questions, place = record.questions(), f"{sheet.name}:{sheet.header_line}"
    known = [*questions, *(str(n + 1) for n in range(len(record.slots)))]
    spelled = {name.casefold(): name for name in known} | {name: name for name in known}
    answers: dict[str, int] = {}
    points: dict[str, int] = {}
    for index, heading in enumerate(sheet.header):
        own = _POINTS.fullmatch(heading)
        written = (own[1] or own[2]) if own else heading
        name = spelled.get(written) or spelled.get(written.casefold())
        if name in (points if own else answers):
            raise InputError(f"two columns are headed '{heading}'", "Keep one.", place=place)
        if name and (own or name in questions):
            (points if own else answers)[name] = index
        elif own or re.match(r"\d", heading):
            raise InputError(f"the exam has no question '{heading}'", suggest(written, questions), place=place)
        elif heading.casefold() not in HEADINGS and any(row[index] != "" for row in sheet.rows):
            log.warning("%s: column %d (%s) is not used", sheet.name, index + 1, heading or "with no name")
    if missing := [question for question in questions if question not in answers]:
        raise InputError(f"there is no column '{missing[0]}'", "Add it, even if it is empty.", place=place)
    return answers, points


def read_answers(path: Path, record: Record) -> list[Row]:
    sheet = read_sheet(path, [*HEADINGS, *record.questions()])
    columns, (answers, points) = named_columns(sheet), _layout(sheet, record)
    students = [student_in(row, columns) for row in sheet.rows]
    refuse_repeats(sheet, students)
    seats = {variant.student.key: variant for variant in record.variants if variant.student.name}
    rows = []
    for line, cells, student in zip(sheet.lines, sheet.rows, students, strict=True):
        place = f"{sheet.name}:{line}"
        filled = {name: cells[n] for name, n in answers.items() if cell_text(cells[n]).strip("-—– ")}
        own = {name: to_number(cell_text(cells[n])) for name, n in points.items() if cells[n] != ""}
        if not (student.name or filled or own):
            continue  # a spare paper that no one took
        written = cell_text(cells[columns["variant"]]) if "variant" in columns else ""
        number = to_number(written)
        known = number is not None and number.denominator == 1 and 1 <= number <= len(record.variants)
        variant = record.variants[int(number or 0) - 1] if known else None if written else seats.get(student.key)
        if variant is None and (written or filled or own):
            cause = f"row {line} has the unknown variant '{written}'" if written else f"row {line} has no variant"
            raise InputError(cause, f"The variants are 1 to {len(record.variants)}.", place=place)
        variant = variant or Variant(0)
        most = {question: task.points[name] for question, task, name in variant.questions()}
        most |= {str(n): sum(task.points.values(), Fraction(0)) for n, task in enumerate(variant.tasks, 1)}
        for name, value in own.items():
            if value is None or not 0 <= value <= most.get(name, 0) + Fraction(1, 100):
                cause = f"row {line}: '{cell_text(cells[points[name]])}' cannot be the points for {name}"
                raise InputError(cause, f"Give a number from 0 to {float(most.get(name, 0)):g}.", place=place)
        typed = {name: entered(cell, path.suffix.lower() in WORKBOOKS) for name, cell in filled.items()}
        comment = cell_text(cells[columns["comment"]]) if "comment" in columns else ""
        rows.append(
            Row(
                line,
                student,
                variant,
                typed,
                {n: min(v or Fraction(0), most[n]) for n, v in own.items() if n in most},
                comment,
            )
        )
    return rows
