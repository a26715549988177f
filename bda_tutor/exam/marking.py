"""Points for a row of answers, and what in it needs the instructor's eye."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from bda_tutor.bank.feedback import Result
from bda_tutor.checking.key import Verdict
from bda_tutor.exam.answer_sheet import Entered, Row
from bda_tutor.exam.record import Record, Task
from bda_tutor.exam.rules import Rules
from bda_tutor.formula.exact import to_float
from bda_tutor.render.wording import Wording
from bda_tutor.worksheet import Word

_UNSETTLED = (Verdict.UNREADABLE, Verdict.UNDECIDED)
_HARSH = ("wrong_whole", "imprecise_float")  # where the letter of the rule costs marks for a right value


@dataclass
class Mark:
    """`verdict` is the checker's, or `unanswered`, `void` or `credited`."""

    question: str
    typed: str
    verdict: str
    points: Fraction
    out_of: Fraction
    result: Result | None = None
    by_hand: bool = False


@dataclass
class Marked:
    row: Row
    marks: list[Mark] = field(default_factory=list)
    review: list[tuple[str, Word]] = field(default_factory=list)  # a question, or "" for the row, and why

    @property
    def absent(self) -> bool:
        return not (self.row.answers or self.row.points)

    @property
    def total(self) -> Fraction:
        return sum((mark.points for mark in self.marks), Fraction(0))

    @property
    def out_of(self) -> Fraction:
        return sum((mark.out_of for mark in self.marks), Fraction(0))


def _zeros_matter(padded: str, digits: int) -> bool:
    """Only up to the digits asked, or after an integer, which would have to be exact."""
    return len(padded.partition("e")[0].replace(".", "").lstrip("-0")) <= digits or padded.endswith(".0")


class Marker:
    def __init__(self, record: Record, rules: Rules, wording: Wording) -> None:
        self.record, self.rules, self.wording = record, rules, wording
        self.seats = {variant.student.key: variant.number for variant in record.variants if variant.student.name}
        self.keys = [
            {question: task.printed["answers"][name]["value"] for question, task, name in variant.questions()}
            for variant in record.variants
        ]

    def mark(self, row: Row) -> Marked:
        marked = Marked(row)
        for position, task in enumerate(row.variant.tasks, 1):
            marks = list(self.problem(marked, position, task))
            if (whole := row.points.get(str(position))) is not None:
                out_of = sum(mark.out_of for mark in marks)
                for mark in marks:
                    mark.points, mark.by_hand = min(whole, out_of) * mark.out_of / (out_of or 1), True
            marked.marks += marks
        settled = {mark.question for mark in marked.marks if mark.by_hand or mark.verdict in ("void", "credited")}
        marked.review = [(question, why) for question, why in marked.review if question not in settled]
        asked = {mark.question for mark in marked.marks}
        strays = [question for question in row.answers if question not in asked]
        marked.review += [(q, Word("review_not_asked")) for q in strays if q.partition(".")[0] not in row.points]
        if len(settled) < len(marked.marks) and not marked.absent:
            marked.review += [("", why) for why in self.doubts(marked)]
        return marked

    def problem(self, marked: Marked, position: int, task: Task) -> Iterator[Mark]:
        row, rules = marked.row, self.rules
        cells = {name: row.answers[f"{position}.{name}"] for name in task.points if f"{position}.{name}" in row.answers}
        results = self.checked(marked, position, task, cells) if cells else {}
        for name, out_of in task.points.items():
            question, result = f"{position}.{name}", results.get(name)
            points = out_of * rules.shares[result.verdict] if result else Fraction(0)
            mark = Mark(
                question,
                cells[name].text if result else "",
                result.verdict if result else "unanswered",
                points,
                out_of,
                result,
            )
            if any(target.covers(question, row.variant.number) for target in rules.void):
                mark.verdict, mark.points, mark.out_of = "void", Fraction(0), Fraction(0)
            elif any(target.covers(question, row.variant.number) for target in rules.credit):
                mark.verdict, mark.points = "credited", out_of
            if question in row.points:
                mark.points, mark.by_hand = min(row.points[question], mark.out_of), True
            yield mark

    def checked(self, marked: Marked, position: int, task: Task, cells: dict[str, Entered]) -> dict[str, Result]:
        """A cell that a spreadsheet may have changed gets the benefit of the doubt, and goes for review."""
        second: dict[str, list[object]] = {}
        for index, key in enumerate(self.rules.second_keys):
            for name in (name for name in cells if key.covers(f"{position}.{name}", marked.row.variant.number)):
                with self.rules.source.located("second_keys", index):
                    second.setdefault(name, []).append(task.solution.value_of(key.key, name))

        def check(texts: dict[str, str]) -> dict[str, Result]:
            return task.solution.check(texts, self.wording, second_keys=second)

        texts, shares = {name: cell.text for name, cell in cells.items()}, self.rules.shares
        results = check(texts)
        for name, cell in cells.items():
            for other in () if results[name].verdict is Verdict.CORRECT else cell.others:
                if not cell.is_date and not _zeros_matter(other, task.digits):
                    continue
                again = check(texts | {name: other})
                if shares[again[name].verdict] > shares[results[name].verdict]:
                    texts[name], results = other, again
            if cell.is_date or texts[name] != cell.text:
                why = Word(
                    "review_date" if cell.is_date else "review_zeros",
                    {"taken": texts[name] * (texts[name] != cell.text)},
                )
                marked.review.append((f"{position}.{name}", why))
            elif results[name].verdict in _UNSETTLED or results[name].judgement.why.code in _HARSH:
                marked.review.append((f"{position}.{name}", Word("review_unsettled", {"why": results[name].message})))
        return results

    def doubts(self, marked: Marked) -> Iterator[Word]:
        row = marked.row
        if (seat := self.seats.get(row.student.key, row.variant.number)) != row.variant.number:
            yield Word("review_seat", {"variant": str(seat)})
        typed: dict[str, float] = {}
        for mark in marked.marks:
            if mark.result and mark.result.judgement.value is not None:
                typed[mark.question] = to_float(mark.result.judgement.value)

        def fits(keys: dict[str, float | None]) -> int:
            return sum(
                (key := keys.get(q)) is not None and abs(value - key) <= 0.012 * abs(key) for q, value in typed.items()
            )

        own = sum(mark.verdict == Verdict.CORRECT and mark.question in typed for mark in marked.marks)
        if 2 * own < len(typed):
            count, number = max((fits(keys), -n) for n, keys in enumerate(self.keys, 1))
            if -number != row.variant.number and count >= max(own + 2, 0.6 * len(typed)):
                yield Word("review_other_key", {"variant": str(-number), "count": count})
