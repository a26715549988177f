"""The three documents of an exam: papers, solutions and key."""

from fractions import Fraction

from bda_tutor.exam.plan import Cover
from bda_tutor.exam.record import Record, Task, Variant
from bda_tutor.formula.rounding import fixed_text, number_text, places_of
from bda_tutor.render.document import Blanks, Block, Box, Document, Heading, Inline, NewPage, Paragraph, Span, Table
from bda_tutor.render.unicode import spans_text
from bda_tutor.render.wording import Wording
from bda_tutor.worksheet import Choice


def points_text(points: Fraction) -> str:
    """Points are added as fractions, and rounded only here."""
    return number_text(points) if places_of(points) in range(5) else fixed_text(points, 4).rstrip("0").rstrip(".")


def variant_heading(heading: Cover, variant: Variant, wording: Wording) -> list[Block]:
    title = heading.title(wording.lang)
    name = wording.text("variant", number=str(variant.number))
    return [NewPage(f"{title} · {name}"), Heading(1, [Span(f"{title} · {name}")])]


def _problem_heading(position: int, task: Task, wording: Wording) -> Heading:
    points = wording.phrase("points", points=sum(task.points.values()))
    number = wording.phrase("problem", number=position)
    return Heading(2, [*number, Span(" "), *task.solution.title(wording), Span(" "), *points])


def box_label(position: int, task: Task, name: str, wording: Wording) -> Inline:
    parts = task.solution.parts(wording)
    result = parts.sheet.results[name]
    label = parts.name(name) if isinstance(result, Choice) else wording.cell(result.symbol)
    unequal = len(set(task.points.values())) > 1
    points = [Span(" "), *wording.phrase("points", points=task.points[name])] if unequal else []
    return [Span(f"{position}.{list(task.points).index(name) + 1}) "), *label, *points]


def paper(heading: Cover, variant: Variant, wording: Wording) -> list[Block]:
    facts = [heading.course(wording.lang) if heading.course else None, heading.date]
    facts.append(wording.text("minutes", minutes=heading.minutes) if heading.minutes else None)
    name, group = variant.student
    blocks = variant_heading(heading, variant, wording)
    blocks += [Paragraph([Span(" · ".join(filter(None, facts)))])] * any(facts)
    blocks.append(wording.paragraph("student", name=name or "_" * 34, group=group or "_" * 9))
    for position, task in enumerate(variant.tasks, 1):
        boxes = Blanks([box_label(position, task, name, wording) for name in task.points])
        blocks.append(Box("keep", [_problem_heading(position, task, wording), *task.solution.task(wording), boxes]))
    return blocks


def worked(variant: Variant, wording: Wording) -> list[Block]:
    blocks: list[Block] = []
    for position, task in enumerate(variant.tasks, 1):
        solution = task.solution
        blocks += [_problem_heading(position, task, wording), *solution.task(wording, precision=False)]
        blocks += solution.working(wording)
    return blocks


def solutions(heading: Cover, variant: Variant, wording: Wording) -> list[Block]:
    student = [Paragraph([Span(", ".join(filter(None, variant.student)))])] * bool(variant.student.name)
    return [*variant_heading(heading, variant, wording), *student, *worked(variant, wording)]


def key(record: Record, wording: Wording) -> Document:
    """A row a variant and a column a problem, with the answers in the order of their boxes."""

    def cell(task: Task) -> Inline:
        parts = task.solution.parts(wording)
        values = (spans_text(parts.value(name)).strip(" :").removeprefix("= ") for name in task.points)
        return [Span("\n".join(f"{number}) {value}" for number, value in enumerate(values, 1)))]

    title = wording.text("key_of", title=record.heading.title(wording.lang))
    blocks: list[Block] = [Heading(1, [Span(title)])]
    for first in range(0, len(record.slots), 5):
        positions = range(first, min(first + 5, len(record.slots)))
        header = [wording.phrase("column_variant"), *(wording.phrase("problem", number=n + 1) for n in positions)]
        rows = [
            [[Span(f"{v.number}\n{v.student.name}".strip())], *(cell(v.tasks[n]) for n in positions)]
            for v in record.variants
        ]
        blocks.append(Table([header, *rows], long=True))
    return Document(title, wording.lang, blocks)
