"""A list of students, and the columns that name a student in any sheet."""

from pathlib import Path
from typing import NamedTuple

from bda_tutor.errors import InputError
from bda_tutor.files.sheets import Cell, Sheet, cell_text, read_sheet

COLUMNS = {
    "student": ("student", "name", "full name", "студент", "фио", "ф.и.о.", "фио студента", "имя", "first name"),
    "surname": ("surname", "last name", "фамилия"),
    "patronymic": ("patronymic", "отчество"),
    "group": ("group", "группа"),
    "variant": ("variant", "вариант"),
    "comment": ("comment", "комментарий"),
}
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
    refuse_repeats(sheet, students)
    if not any(student.name for student in students):
        raise InputError("the roster names no one", "Put a student in each row.", place=str(path))
    return [student for student in students if student.name]
