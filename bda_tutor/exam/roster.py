"""A list of students, and the columns that name a student in any sheet."""

import logging
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bda_tutor.errors import InputError, shorten
from bda_tutor.files.sheets import Cell, Sheet, cell_text, read_sheet

log = logging.getLogger("bda_tutor")

COLUMNS = {
    "student": (
        "student", "name", "full name", "first name", "студент", "обучающийся", "фио", "ф.и.о.", "ф.и.о", "ф. и. о.",
        "фио студента", "фио обучающегося", "фамилия имя", "фамилия имя отчество", "фамилия, имя, отчество", "имя",
    ),
    "surname": ("surname", "last name", "фамилия"),
    "patronymic": ("patronymic", "отчество"),
    "group": ("group", "groups", "группа", "группы", "учебная группа", "номер группы", "№ группы"),
    "variant": ("variant", "вариант"),
    "comment": ("comment", "комментарий"),
}  # fmt: skip
HEADINGS = {spelling: column for column, spellings in COLUMNS.items() for spelling in spellings}


class Student(NamedTuple):
    name: str = ""
    group: str = ""

    @property
    def key(self) -> tuple[str, str]:
        return " ".join(self.name.casefold().replace("ё", "е").split()), self.group.casefold()


def named_columns(sheet: Sheet) -> dict[str, int]:
    found = {
        HEADINGS[name.casefold()]: n
        for n, name in reversed(list(enumerate(sheet.header)))
        if name.casefold() in HEADINGS
    }
    if not found.keys() & {"student", "surname"}:
        place = f"{sheet.name}:{sheet.header_line}"
        raise InputError("there is no column of names", "Head it `student` or `ФИО`.", place=place)
    return found


def student_in(row: list[Cell], columns: dict[str, int]) -> Student:
    def cell(column: str) -> str:
        return " ".join(cell_text(row[columns[column]]).split()) if column in columns else ""

    return Student(" ".join(filter(None, map(cell, ("surname", "student", "patronymic")))), cell("group"))


def refuse_repeats(sheet: Sheet, students: list[Student]) -> None:
    first: dict[tuple[str, str], int] = {}
    for line, student in zip(sheet.lines, students, strict=True):
        if student.name and first.setdefault(student.key, line) != line:
            cause = f"row {line} repeats the student '{student.name}' of row {first[student.key]}"
            raise InputError(cause, "Remove one, or tell namesakes apart by an initial.", place=f"{sheet.name}:{line}")


def read_roster(path: Path) -> list[Student]:
    sheet = read_sheet(path, HEADINGS)
    columns = named_columns(sheet)
    students = [student_in(row, columns) for row in sheet.rows]
    for line, student in zip(sheet.lines, students, strict=True):
        if re.match(r"(?i)(?:итого|всего|total|группа|group)\b", student.name) or student.key[0] in HEADINGS:
            mend = "Keep one header, a student in each row, and groups in a column of their own."
            raise InputError(f"row {line}, '{student.name}', names no student", mend, place=f"{sheet.name}:{line}")
    refuse_repeats(sheet, students)
    if not any(student.name for student in students):
        raise InputError("the roster names no one", "Put a student in each row.", place=str(path))
    return [student for student in students if student.name]


def seated(seats: Sequence[Student], roster: Sequence[Student]) -> list[Student]:
    """No one on record moves, and a late student gets a new seat, since a spare paper may be in use."""
    if not any(student.name for student in seats):
        return [*roster, *seats[len(roster) :]]
    found = list(seats)
    places = {student.key: n for n, student in enumerate(seats) if student.name}
    listed = {student.key for student in roster}
    for student in roster:
        # A group that was added or left out makes no new student.
        alike = [key for key in places if key[0] == student.key[0] and "" in (key[1], student.key[1])]
        key = student.key if student.key in places else next((key for key in alike if key not in listed), None)
        if key is None:
            found.append(student)
        else:
            place = places.pop(key)
            found[place] = student._replace(group=student.group or found[place].group)
    if gone := [f"{seats[n].name} (variant {n + 1})" for n in places.values()]:
        log.warning("these are not in the roster, and keep their papers: %s", shorten(", ".join(gone), 300))
    return found
