"""A working folder for an instructor to edit."""

from collections.abc import Sequence
from pathlib import Path

from bda_tutor.bank.catalog import Bank
from bda_tutor.bank.problem import Problem
from bda_tutor.errors import InputError
from bda_tutor.exam.plan import exam_paths, read_plan
from bda_tutor.files.fields import dump
from bda_tutor.files.spreadsheets import csv_bytes
from bda_tutor.files.text import read_bytes, write_files
from bda_tutor.files.yaml_file import dump_yaml
from bda_tutor.render import templates
from bda_tutor.render.wording import Wording


def _copy(path: Path) -> bytes:
    """A table kept in a file of its own is written into the copy."""
    problem = Problem.read(path)
    table = getattr(problem.data, "table", None)
    if table is None or table.sheet is None:
        return read_bytes(path)
    return dump_yaml(dump(problem.file) | {"data": dump(problem.data)}).encode()


def start(folder: Path, names: Sequence[str], bank: Bank, wording: Wording) -> list[Path]:
    copies = {path.with_suffix(".yaml").name: _copy(path) for path in map(bank.find, names)}
    listed = list(copies) or [slot.options[0].id for slot in read_plan(exam_paths()["rk1"], bank).slots]
    words = wording.about("exam")
    problems = [dump_yaml({"problem": name, "points": 2}).strip() for name in listed]
    exam = templates.page("exam.yaml", wording.override, lang=wording.lang, problems=problems, words=words.text)
    roster = [["student", "group"], *([words.text("placeholder", number=n), "1"] for n in (1, 2, 3))]
    files = {folder / name: content for name, content in copies.items()}
    files |= {folder / "exam.yaml": exam.encode(), folder / "roster.csv": csv_bytes(roster)}
    for path in filter(Path.exists, files):
        raise InputError("this file is there already, and nothing was written", "Use an empty folder.", place=str(path))
    write_files(files)
    return list(files)
