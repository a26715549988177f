"""The variants of an exam: those on record are kept, and only what is missing is drawn."""

import logging
import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any

from bda_tutor.bank.solution import Solution
from bda_tutor.bank.variants import NoVariant, draw, refuse_hidden_values
from bda_tutor.errors import InputError
from bda_tutor.exam.plan import Plan, Slot, digest, refuse_too_many, with_sentences
from bda_tutor.exam.record import Record, Task, Variant, wording_of
from bda_tutor.exam.roster import Student, seated
from bda_tutor.files.fields import dump, load
from bda_tutor.formula.exact import special
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.worksheet import Quantity, Worksheet

log = logging.getLogger("bda_tutor")
Track = Callable[[Sequence[Any], str], Iterable[Any]]


def untracked(items: Sequence[Any], label: str) -> Iterable[Any]:
    return items


@dataclass(frozen=True)
class Request:
    variants: int | None = None
    roster: Sequence[Student] = ()
    spare: int = 0
    earlier: Sequence[Record] = ()  # exams whose statements must not come again
    redraw: bool = False


def _statement(kind: str, data: Any) -> str:
    return digest([kind, data])


def _statements(record: Record) -> set[str]:
    return {_statement(task.printed["kind"], task.printed["data"]) for v in record.variants for task in v.tasks}


def _seats(request: Request, count: int | None, old: Record | None) -> list[Student]:
    """Who gets each variant."""
    seats = [variant.student for variant in old.variants] if old else []
    if request.roster:
        seats = seated(seats, request.roster)
        count = len(seats) + max(0, request.spare - sum(not student.name for student in seats))
    elif count is None and not seats:
        raise InputError("the number of variants is not given", "Add `variants: 30`, --variants or --roster.")
    else:
        count = (count or 0) + request.spare
    refuse_too_many(max(count, len(seats)))
    return seats + [Student()] * (count - len(seats))


def _refuse_changes(plan: Plan, old: Record, seed: str) -> None:
    planned = (slot.fingerprint for slot in plan.slots)
    pairs = enumerate(zip_longest(planned, (slot["fingerprint"] for slot in old.slots)), 1)
    if (changed := [str(n) for n, (a, b) in pairs if a != b]) or seed != old.seed:
        what = "the seed" if seed != old.seed else f"problem {', '.join(changed)}"
        mend = "Use another folder, or add --redraw to replace what changed and keep the rest."
        raise InputError(f"{what} differs from the exam in this folder, whose papers may have been handed out", mend)


def _unchanged(slot: Slot, old: Record, variant: Variant) -> Task | None:
    """The variant's task for this slot, wherever it stood, if the problem that it was drawn from is as it was."""
    for recorded, task in zip(old.slots, variant.tasks, strict=True):
        fingerprint = recorded["fingerprint"].split("-")[recorded["one_of"].index(task.printed["id"])]
        if fingerprint in slot.fingerprint.split("-"):
            return task
    return None


@dataclass
class _Drawer:
    """Draws one slot, variant after variant, so that adding variants changes none before them."""

    slot: Slot
    seed: str
    seen: set[str]
    constant: set[str] = field(default_factory=set)  # answers that no draw made differ from the neighbour's

    def task(self, number: int, neighbour: Task | None, wanted: int) -> Task:
        option = (Dice(f"{self.seed}/{self.slot.name}").integer(0, 719) + number) % len(self.slot.options)
        problem = self.slot.options[option]
        if self.slot.same:
            return Task.of(
                Solution.of(replace(problem, file=replace(problem.file, corrections=[]))), self.slot.points[option]
            )
        before = neighbour.solution.sheet.results if neighbour else {}

        def repeated(sheet: Worksheet) -> set[str]:
            pairs = ((name, sheet.results[name], before.get(name)) for name in sheet.asked)
            numbers = ((name, a, b) for name, a, b in pairs if isinstance(a, Quantity) and isinstance(b, Quantity))
            return {name for name, a, b in numbers if a.value == b.value and not special(a.value)} - self.constant

        try:
            solution = draw(
                problem,
                f"exam/{self.seed}/{self.slot.name}/{number}",
                is_new=lambda data: _statement(problem.kind_name, dump(data)) not in self.seen,
                is_welcome=lambda sheet: not repeated(sheet),
            )
        except NoVariant as error:
            cause = f"{problem.id} can give only {number - 1} distinct variants of the {wanted} wanted"
            cause += f" ({error.cause})" if number == 1 else ""
            mend = "Widen its `generate`, ask for fewer variants, or give it `same: true`."
            raise InputError(cause, mend, place=problem.source.name) from None
        if number < 4:
            self.constant |= repeated(solution.sheet)
        task = Task.of(solution, self.slot.points[option])
        self.seen.add(_statement(problem.kind_name, task.printed["data"]))
        return task


def _reworded(task: Task, slot: Slot) -> Task:
    """The recorded numbers under the problem's present words and points."""
    option = next(n for n, problem in enumerate(slot.options) if problem.id == task.printed["id"])
    problem = slot.options[option]
    data = with_sentences(task.printed["data"], dump(problem.data))
    if problem.file.statement:
        refuse_hidden_values(problem, load(problem.kind.Data, data))
    return Task({**task.printed, "data": data}, wording_of(problem, slot.same), task.digits, slot.points[option])


def draw_exam(
    plan: Plan,
    request: Request,
    old: Record | None = None,
    track: Track = untracked,
    on_drawn: Callable[[Variant], None] = lambda variant: None,
) -> Record:
    # Students have this program too, so the seed must not be guessable.
    seed = plan.file.seed or (old.seed if old else secrets.token_hex(16))
    if old and not request.redraw:
        _refuse_changes(plan, old, seed)
    seats = _seats(request, request.variants or plan.file.variants, old)
    avoids = set(old.avoids if old else ()).union(*map(_statements, request.earlier))
    seen = avoids | (_statements(old) if old else set())
    seen |= {_statement(p.kind_name, dump(p.data)) for slot in plan.slots for p in slot.options if not p.file.generate}
    drawers = [_Drawer(slot, seed, seen) for slot in plan.slots]
    variants: list[Variant] = []
    for student in track(seats, "Drawing variants"):
        variant = Variant(len(variants) + 1, student)
        on_record = old.variants[len(variants) : len(variants) + 1] if old and seed == old.seed else []
        for index, drawer in enumerate(drawers):
            if old and on_record and (task := _unchanged(drawer.slot, old, *on_record)):
                variant.tasks.append(_reworded(task, drawer.slot))
            else:
                neighbour = variants[-1].tasks[index] if variants else None
                variant.tasks.append(drawer.task(variant.number, neighbour, len(seats)))
        variants.append(variant)
        on_drawn(variant)
    slots = [
        {
            "one_of": [problem.id for problem in slot.options],
            "points": dump(slot.points),
            "fingerprint": slot.fingerprint,
        }
        for slot in plan.slots
    ]
    record = Record(seed, plan.heading, slots, variants, sorted(avoids))
    _warn_of_shared_answers(record)
    return record


def _warn_of_shared_answers(record: Record) -> None:
    keys: dict[str, list[Any]] = {}
    for variant in record.variants:
        for question, task, name in variant.questions():
            answer = task.printed["answers"][name]
            keys.setdefault(question, []).append(answer["exact"] or answer["value"])
    for question, found in keys.items():
        if len(found) > 2 and len(set(found)) == 1:
            log.warning("question %s has the same answer in all variants: %s", question, found[0])
