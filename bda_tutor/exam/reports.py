"""Marks as a workbook or a CSV file, and as a handout for each student."""

import re
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

from bda_tutor.checking.key import Verdict
from bda_tutor.exam import papers
from bda_tutor.exam.drawing import Track, untracked
from bda_tutor.exam.marking import Mark, Marked
from bda_tutor.exam.record import Record
from bda_tutor.files.spreadsheets import Rows, csv_bytes, xlsx_bytes
from bda_tutor.render import formats
from bda_tutor.render.document import Block, Document, Inline, Paragraph, Span, Table
from bda_tutor.render.unicode import spans_text, unicode_math
from bda_tutor.render.wording import Wording

Row = list[str | float | None]


def _number(points: Fraction) -> float:
    return float(papers.points_text(points))


def reasons(marked: Marked, wording: Wording) -> list[tuple[str, str]]:
    return [(question, spans_text(wording.cell(why))) for question, why in marked.review]


def _marks(record: Record, students: Sequence[Marked], wording: Wording) -> Rows:
    questions = record.questions()
    parts = [f"{question} {part}" for question in questions for part in ("points", "verdict", "typed")]
    rows: list[Row] = [["student", "group", "variant", "total", "out_of", "status", *parts, "comment", "review"]]
    for marked in students:
        status = "absent" if marked.absent else "provisional" if marked.review else "final"
        total = None if marked.absent else _number(marked.total)
        row: Row = [*marked.row.student, marked.row.variant.number or None, total, _number(marked.out_of), status]
        marks = {} if marked.absent else {mark.question: mark for mark in marked.marks}
        for mark in map(marks.get, questions):
            row += [_number(mark.points), str(mark.verdict), mark.typed] if mark else [None] * 3
        review = " ".join(f"{question}: {why}".lstrip(": ") for question, why in reasons(marked, wording))
        rows.append([*row, marked.row.comment, review])
    return rows


def _message(mark: Mark, wording: Wording) -> str:
    said = mark.result.message if mark.result and mark.verdict == mark.result.verdict else wording.text(mark.verdict)
    return f"{said} {wording.text('by_hand')}" if mark.by_hand else said


def _feedback(students: Sequence[Marked], wording: Wording) -> Rows:
    rows: list[Row] = [["student", "variant", "question", "typed", "read_as", "key", "points", "feedback"]]
    for marked in students:
        for mark, (_, task, name) in zip(marked.marks, marked.row.variant.questions(), strict=True):
            if mark.verdict != Verdict.CORRECT or mark.by_hand:
                read = unicode_math(mark.result.read_as) if mark.result else ""
                key = task.printed["answers"][name]
                rows.append([marked.row.student.name, marked.row.variant.number, mark.question, mark.typed, read])
                rows[-1] += [key["exact"] or key["value"], _number(mark.points), _message(mark, wording)]
    return rows


def _summary(record: Record, students: Sequence[Marked]) -> Rows:
    verdicts = [*map(str, Verdict), "unanswered"]
    rows: list[Row] = [["question", "students", "mean_share", *verdicts, "commonest_mistakes"]]
    for question in record.questions():
        marks = [mark for marked in students for mark in marked.marks if mark.question == question]
        out_of, tally = sum(mark.out_of for mark in marks), Counter(mark.verdict for mark in marks)
        share = round(float(sum(mark.points for mark in marks) / out_of), 2) if out_of else None
        mistakes = Counter(mark.result.message for mark in marks if mark.result and mark.verdict == Verdict.MISTAKE)
        commonest = " ".join(f"{count} × {message}" for message, count in mistakes.most_common(3))
        rows.append([question, len(marks), share, *(tally[verdict] for verdict in verdicts), commonest])
    return rows


def _review(students: Sequence[Marked], wording: Wording) -> Rows:
    rows: list[Row] = [["row", "student", "variant", "question", "typed", "reason"]]
    for marked in students:
        row = marked.row
        for question, why in reasons(marked, wording):
            typed = row.answers[question].text if question else ""
            rows.append([row.line, row.student.name, row.variant.number, question, typed, why])
    return rows


def marks_file(path: Path, record: Record, students: Sequence[Marked], wording: Wording) -> bytes:
    marks, present = _marks(record, students, wording), [marked for marked in students if not marked.absent]
    if path.suffix.lower() == ".csv":
        return csv_bytes(marks)
    sheets = {"feedback": _feedback(present, wording), "summary": _summary(record, present)}
    return xlsx_bytes({"marks": marks, **sheets, "review": _review(present, wording)})


def _handout(record: Record, marked: Marked, wording: Wording) -> Document:
    def points(value: Fraction) -> str:
        return papers.points_text(value).replace(".", "," if wording.lang == "ru" else ".")

    rows: list[list[Inline]] = [[wording.phrase(f"column_{c}") for c in ("question", "typed", "points", "feedback")]]
    for mark, (question, task, name) in zip(marked.marks, marked.row.variant.questions(), strict=True):
        asked = papers.box_label(int(question.partition(".")[0]), task, name, wording)
        earned = f"{points(mark.points)} / {points(mark.out_of)}"
        rows.append([asked, [Span(mark.typed[:200])], [Span(earned)], [Span(_message(mark, wording))]])
    total = {"total": points(marked.total), "out_of": points(marked.out_of), "provisional": bool(marked.review)}
    blocks: list[Block] = [
        *papers.variant_heading(record.heading, marked.row.variant, wording),
        Paragraph([Span(", ".join(filter(None, marked.row.student)))]),
        Paragraph(wording.phrase("total", **total)),
        Table(rows, long=True),
        *[wording.paragraph("comment", comment=marked.row.comment)] * bool(marked.row.comment),
        *papers.worked(marked.row.variant, wording),
    ]
    return Document(record.heading.title(wording.lang), wording.lang, blocks)


def handouts(
    folder: Path, record: Record, students: Sequence[Marked], wording: Wording, track: Track = untracked
) -> dict[Path, bytes]:
    names: dict[str, Marked] = {}
    for marked in students:
        if not marked.absent:
            name = re.sub(r"[^\w'-]+", "_", f"{marked.row.variant.number:03} {marked.row.student.name}")[:80].strip("_")
            names[name if name.casefold() not in map(str.casefold, names) else f"{name}_{marked.row.line}"] = marked
    with ThreadPoolExecutor(2) as pool:
        documents = ((name, _handout(record, marked, wording)) for name, marked in names.items())
        jobs = [(name, pool.submit(formats.render, document, "pdf", wording.override)) for name, document in documents]
        return {folder / f"{name}.pdf": job.result() for name, job in track(jobs, "Setting handouts")}
