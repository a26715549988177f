"""`exam.json`: the record of what was printed, complete enough to reprint and mark with no other file."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any

from bda_tutor.bank.problem import Problem
from bda_tutor.bank.solution import Solution
from bda_tutor.bank.working import work
from bda_tutor.errors import CrosscheckError, InputError
from bda_tutor.exam.plan import Cover
from bda_tutor.exam.roster import Student
from bda_tutor.files.fields import dump, load
from bda_tutor.files.yaml_file import Source

FORMAT = 1
RECORD = "exam.json"


def wording_of(problem: Problem, original: bool) -> dict[str, Any]:
    mistakes = [mistake for mistake in problem.file.mistakes if original or not mistake.correction]
    fields = {"title": problem.file.title, "statement": problem.file.statement, "mistakes": mistakes}
    return {name: dump(value) for name, value in fields.items() if value}


@dataclass
class Task:
    """One problem of one variant. `printed` is what `solve --format json` gives for it."""

    printed: dict[str, Any]
    wording: dict[str, Any]
    digits: int
    points: dict[str, Fraction]

    @classmethod
    def of(cls, solution: Solution, points: dict[str, Fraction]) -> "Task":
        wording = wording_of(solution.problem, solution.data is solution.problem.data)
        task = cls(solution.as_json(), wording, solution.digits, points)
        task.solution = solution
        return task

    @cached_property
    def solution(self) -> Solution:
        """Solved again from the recorded data; it must give the recorded key."""
        id, answers = self.printed["id"], self.printed["answers"]
        fields = {"kind": self.printed["kind"], "data": self.printed["data"], "ask": list(answers), **self.wording}
        problem = Problem.parse(id, Source(fields, f"{RECORD}, {id}"), None)
        solution = Solution(problem, problem.data, work(problem, problem.data, list(answers)))
        solution.digits = self.digits
        for name, answer in solution.answers.items():
            text, value = answers[name]["exact"], answers[name]["value"]
            # A later SymPy may write the same value another way.
            same_text = text == answer.text or (text is not None and solution.is_key(name, text))
            if not same_text or (value is not None and not math.isclose(value, answer.value or 0, rel_tol=1e-9)):
                raise CrosscheckError(
                    f"{RECORD}: {id} now gives {name} = {answer.text}, but the recorded key is {text} ({value}). "
                    "Restore the record, or use the version of bda-tutor that printed this exam."
                )
        return solution

    def as_json(self) -> dict[str, Any]:
        return {**self.printed, **self.wording, "digits": self.digits, "points": dump(self.points)}

    @classmethod
    def from_json(cls, raw: dict[str, Any]) -> "Task":
        printed = {key: raw[key] for key in ("id", "kind", "data", "answers")}
        wording: dict[str, Any] = {key: raw[key] for key in ("title", "statement", "mistakes") if key in raw}
        return cls(
            printed, wording, int(raw["digits"]), {name: Fraction(raw["points"][name]) for name in raw["answers"]}
        )


@dataclass
class Variant:
    number: int
    student: Student = field(default_factory=Student)
    tasks: list[Task] = field(default_factory=list)

    def questions(self) -> Iterator[tuple[str, Task, str]]:
        """Each question (`1.auc`) with its task and the name of its answer."""
        return ((f"{n}.{name}", task, name) for n, task in enumerate(self.tasks, 1) for name in task.points)


@dataclass
class Record:
    """`slots` say, for each numbered problem, what it was drawn from. A retake `avoids` earlier statements."""

    seed: str
    heading: Cover
    slots: list[dict[str, Any]]
    variants: list[Variant]
    avoids: list[str] = field(default_factory=list)

    def questions(self) -> list[str]:
        """Of all variants, in the order of the papers."""
        found = dict.fromkeys(question for variant in self.variants for question, _, _ in variant.questions())
        return sorted(found, key=lambda question: int(question.partition(".")[0]))

    def as_bytes(self) -> bytes:
        """A variant to a line, so that the file is both quick to write and possible to read."""
        head = {"format": FORMAT, "seed": self.seed, "exam": {**dump(self.heading), "problems": self.slots}}
        head |= {"avoids": self.avoids} if self.avoids else {}
        variants = (
            {"number": v.number, "student": v.student.name or None, "group": v.student.group or None}
            | {"problems": [task.as_json() for task in v.tasks]}
            for v in self.variants
        )
        lines = ",\n".join(json.dumps(variant, ensure_ascii=False) for variant in variants)
        return f'{json.dumps(head, ensure_ascii=False)[:-1]}, "variants": [\n{lines}\n]}}\n'.encode()


def read_record(path: Path) -> Record:
    path = path / RECORD if path.is_dir() else path
    try:
        raw = json.loads(path.read_bytes())
        if raw["format"] != FORMAT:
            raise InputError(f"the record has format {raw['format']}", "Use a newer bda-tutor.", place=str(path))
        heading = load(Cover, {key: value for key, value in raw["exam"].items() if key != "problems"})
        variants = [
            Variant(v["number"], Student(v["student"] or "", v["group"] or ""), [*map(Task.from_json, v["problems"])])
            for v in raw["variants"]
        ]
        return Record(str(raw["seed"]), heading, list(raw["exam"]["problems"]), variants, list(raw.get("avoids", [])))
    except OSError as error:
        mend = "Give the folder that `bda-tutor exam` wrote."
        raise InputError(f"cannot read the exam's record ({error.strerror})", mend, place=str(path)) from None
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"the record is damaged ({error!r:.80})", "Restore it from a copy.", place=str(path)) from None
