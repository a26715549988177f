"""An exam file, and its problems looked up."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from bda_tutor.bank.catalog import BUNDLED, Bank, locate, read_source, yaml_files
from bda_tutor.bank.problem import Problem, expand
from bda_tutor.bank.variants import MAX_VARIANTS
from bda_tutor.errors import InputError
from bda_tutor.files.fields import Words, dump, load
from bda_tutor.files.yaml_file import Raw

MAX_PROBLEMS = 50


def refuse_too_many(variants: int) -> None:
    if not 1 <= variants <= MAX_VARIANTS:
        cause = f"{variants} variants cannot be drawn: the limit is {MAX_VARIANTS:,}"
        raise InputError(cause, f"Ask for 1 to {MAX_VARIANTS:,}.", field=("variants",))


@dataclass(frozen=True)
class Cover:
    """What stands at the top of every paper."""

    title: Annotated[Words, "the exam's name"]
    course: Words | None = None
    date: str | None = None
    minutes: int | None = None
    lang: Literal["ru", "en"] = "ru"


@dataclass(frozen=True)
class Entry:
    problem: str | None = None
    one_of: list[str] = field(default_factory=list)
    points: Fraction | dict[str, Fraction] = Fraction(1)
    ask: list[str] = field(default_factory=list)
    same: Annotated[bool, "the problem's own data in every variant"] = False

    def __post_init__(self) -> None:
        if bool(self.problem) == bool(self.one_of):
            raise InputError("this needs either `problem` or `one_of`", "Give one of them.")
        if min(self.points.values() if isinstance(self.points, dict) else [self.points], default=0) <= 0:
            raise InputError("points must be positive", "Give a number above zero.", field=("points",))


@dataclass(frozen=True, kw_only=True)
class ExamFile(Cover):
    problems: Annotated[list[str | Entry], "a list like [{problem: roc-seven-objects, points: 3}]"]
    variants: int | None = None
    seed: str | None = None

    def __post_init__(self) -> None:
        if self.variants is not None:
            refuse_too_many(self.variants)
        if not 1 <= len(self.problems) <= MAX_PROBLEMS:
            raise InputError(f"an exam takes 1 to {MAX_PROBLEMS} problems", "List that many.", field=("problems",))


@dataclass(frozen=True)
class Slot:
    """One numbered problem of the paper. Each of `options` has its `ask` settled, and its `points` by answer."""

    options: tuple[Problem, ...]
    points: tuple[dict[str, Fraction], ...]
    same: bool
    name: str  # keys its stream of variants, so that moving other problems leaves this one as it was

    @cached_property
    def fingerprint(self) -> str:
        """Of all that the numbers depend on, option by option: wording and points are not in it."""
        parts = (
            [p.id, p.kind_name, with_sentences(dump(p.data)), p.file.generate, p.file.ask, p.file.digits]
            for p in self.options
        )
        return "-".join(digest([self.name, self.same, [part]]) for part in parts)


def digest(raw: Raw) -> str:
    return hashlib.sha256(json.dumps(raw, sort_keys=True).encode()).hexdigest()[:16]


def with_sentences(data: Raw, source: Raw = None) -> Raw:
    """The data with the sentences that an author's steps carry taken from `source`, or with none."""
    if isinstance(data, list):
        sources = source if isinstance(source, list) and len(source) == len(data) else [None] * len(data)
        return list(map(with_sentences, data, sources))
    if not isinstance(data, dict):
        return data
    source = source if isinstance(source, dict) else {}
    sentences = ("say", "label") if isinstance(data.get("formula"), str) else ()
    kept = {key: with_sentences(value, source.get(key)) for key, value in data.items() if key not in sentences}
    return kept | {key: source[key] for key in sentences if key in source}


@dataclass(frozen=True)
class Plan:
    file: ExamFile
    slots: list[Slot]

    @property
    def heading(self) -> Cover:
        return Cover(self.file.title, self.file.course, self.file.date, self.file.minutes, self.file.lang)


def exam_paths() -> dict[str, Path]:
    return yaml_files(BUNDLED / "exams")


def find_exam(name: str) -> Path:
    return locate(name, exam_paths(), "exam", Path())


def read_plan(path: Path, bank: Bank) -> Plan:
    source = read_source(path)
    with source.located():
        file = load(ExamFile, source.raw)
    beside = {} if path.is_relative_to(BUNDLED) else yaml_files(path.parent)
    slots: list[Slot] = []
    for index, written in enumerate(file.problems):
        entry = Entry(written) if isinstance(written, str) else written
        with source.located("problems", index):
            names = entry.one_of or [entry.problem or ""]
            found = [Problem.read(beside.get(name) or bank.find(name, path.parent)) for name in names]
            options = tuple(replace(p, file=replace(p.file, ask=p.asked(p.data, entry.ask or None))) for p in found)
            name = "+".join(problem.id for problem in options)
            repeats = sum(slot.name.rpartition("#")[0] == name for slot in slots)
            slots.append(
                Slot(options, tuple(_points(entry, p.file.ask) for p in options), entry.same, f"{name}#{repeats}")
            )
    return Plan(file, slots)


def _points(entry: Entry, asked: list[str]) -> dict[str, Fraction]:
    if not isinstance(entry.points, dict):
        return dict.fromkeys(asked, entry.points / len(asked))
    points = {answer: share for name, share in entry.points.items() for answer in expand([name], asked)}
    if missing := [name for name in asked if name not in points]:
        raise InputError(
            f"'{missing[0]}' has no points", "Give points for each answer, or one number.", field=("points",)
        )
    return {name: points[name] for name in asked}
