"""An exam as Moodle XML: a category for each problem, and a cloze question for each of its variants."""

import base64
import hashlib
import json
import logging
import math
import re
from dataclasses import replace
from fractions import Fraction
from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from bda_tutor.exam.record import Record, Task
from bda_tutor.formula.exact import approximate, is_number, special
from bda_tutor.formula.rounding import unit_of
from bda_tutor.render.document import Block, Picture, Span, Table
from bda_tutor.render.solution import Parts
from bda_tutor.render.to_html import HtmlWriter
from bda_tutor.render.unicode import spans_text
from bda_tutor.render.wording import Wording
from bda_tutor.worksheet import Choice, Quantity

log = logging.getLogger("bda_tutor")

# Inside a field Moodle decodes entities once, and then unescapes \} and \#.
_IN_FIELD = str.maketrans(
    {"&": "&amp;amp;", "<": "&amp;lt;", ">": "&amp;gt;", "\\": "&amp;#92;", "}": r"\}", "#": r"\#", "~": "&#126;"}
)
_IN_TEXT = {"{": "&#123;", "\\": "<span>\\</span>", "$": "<span>$</span>"}
_MARKS = re.compile(r"[{\\$]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class MoodleWriter(HtmlWriter):
    """Maths is left to Moodle's MathJax, and figures become `files`."""

    def __init__(self, wording: Wording) -> None:
        super().__init__(wording.override)
        self.files: dict[str, str] = {}

    def maths(self, latex: str, display: bool) -> str:
        text = escape(latex, quote=False).replace(":", "&#58;")  # or `{1:` would open a field
        return rf"\[{text}\]" if display else rf"\({text}\)"

    def span(self, span: Span) -> str:
        html = super().span(span)
        # Text can open neither a field nor, since MathJax does not look across tags, a formula.
        return html if span.style == "math" else _MARKS.sub(lambda mark: _IN_TEXT[mark[0]], html)

    def table(self, block: Table) -> str:
        return super().table(block).replace('class="table ', 'class="table table-bordered table-sm w-auto ')

    def picture(self, block: Picture) -> str:
        name = f"figure-{len(self.files) + 1}.svg"
        self.files[name] = self.svg(block.drawing)
        alternative = escape(spans_text(block.caption)).replace("{", "&#123;")
        return f'<p><img src="@@PLUGINFILE@@/{name}" alt="{alternative}"><br>{self.spans(block.caption)}</p>'


def _text(parent: Element, tag: str, text: str, writer: MoodleWriter | None = None) -> None:
    element = SubElement(parent, tag, {"format": "html"} if writer else {})
    SubElement(element, "text").text = _CONTROL.sub(" ", text)
    for name, svg in writer.files.items() if writer else ():
        SubElement(element, "file", name=name, path="/", encoding="base64").text = base64.b64encode(
            svg.encode()
        ).decode()


def _window(value: Fraction, quantity: Quantity, digits: int) -> tuple[Fraction, Fraction]:
    """A centre and a tolerance that take in every rounding to `digits` or more."""
    if quantity.count or not value:
        return value, Fraction(0)
    return value, unit_of(value, digits) * Fraction(500_001, 10**6)


def _keeps_mistakes_out(parts: Parts) -> bool:
    for mistake in parts.sheet.mistakes:
        key = parts.sheet.results[mistake.answer]
        if isinstance(key, Quantity) and is_number(key.value) and is_number(mistake.value):
            centre, tolerance = _window(approximate(key.value), key, parts.digits)
            if abs(approximate(mistake.value) - centre) <= tolerance:
                return False
    return True


def _numerical(quantity: Quantity, parts: Parts) -> str:
    def written(window: tuple[Fraction, Fraction]) -> str:
        return f"{float(window[0]):.15g}:{float(window[1]):.8g}"

    keys = [_window(approximate(v), quantity, parts.digits) for v in (quantity.value, *quantity.also) if is_number(v)]
    if quantity.interval:
        low, high = quantity.interval
        keys += [((low + high) / 2, (high - low) / 2), *(_window(end, quantity, parts.digits) for end in (low, high))]
    options = [f"={written(key)}" for key in keys]
    for mistake in parts.sheet.mistakes:
        if mistake.answer == quantity.name and is_number(mistake.value):
            centre, tolerance = _window(approximate(mistake.value), quantity, parts.digits)
            if all(abs(centre - key) > tolerance + room for key, room in keys):
                why = spans_text(parts.wording.cell(mistake.why)).translate(_IN_FIELD)
                options.append(f"%0%{written((centre, tolerance))}#{why}")
    return "NUMERICAL:" + "~".join(options)


def _choice(options: dict[str, bool], feedback: dict[str, str]) -> str:
    alternatives = (
        ("=" if right else "%0%")
        + label.translate(_IN_FIELD)
        + (f"#{feedback[label].translate(_IN_FIELD)}" if label in feedback else "")
        for label, right in options.items()
    )
    return "MULTICHOICE_V:" + "~".join(alternatives)


def _field(name: str, parts: Parts, wording: Wording) -> str | None:
    """None for an answer that Moodle cannot grade: a formula, or a choice of one."""
    result = parts.sheet.results[name]
    if isinstance(result, Choice):
        why = {m.value: spans_text(parts.wording.cell(m.why)) for m in parts.sheet.mistakes if m.answer == name}
        return (
            _choice({label: label in result.best for label in sorted(result.merits)}, why)
            if len(result.merits) > 1
            else None
        )
    if special(result.value):
        right = {special(value) for value in (result.value, *result.also)}
        labels = {"finite": wording.text("finite"), "inf": "+∞", "-inf": "−∞", "undefined": wording.text("undefined")}
        return _choice({label: code in right for code, label in labels.items()}, {})
    return _numerical(result, parts) if is_number(result.value) else None


def _question(task: Task, name: str, wording: Wording, with_solution: bool, notes: dict[str, None]) -> Element | None:
    solution, writer = task.solution, MoodleWriter(wording)
    parts, position = solution.parts(wording), name.partition(".")[0]
    # A window is wider than a rounding, so it may take more digits to keep every mistake out.
    options = (replace(parts, digits=parts.digits + more) for more in range(3))
    parts = next(filter(_keeps_mistakes_out, options), parts)
    scale = math.lcm(*(points.denominator for points in task.points.values()))  # weights must be whole
    blocks: list[Block] = [*parts.statement(), *parts.precision("moodle_precision", wording)]
    fields = []
    for answer, points in task.points.items():
        field, result = _field(answer, parts, wording), parts.sheet.results[answer]
        if field is None:
            notes[f"{position}.{answer} is left out of moodle.xml: Moodle cannot grade it"] = None
            continue
        if isinstance(result, Quantity) and result.value == 1 and not result.count:
            notes[f"{position}.{answer} is 1 in some variants, and Moodle would take a typed 1/3 for it"] = None
        fields.append(f"<div>{writer.spans(parts.question(answer))}: {{{int(points * scale)}:{field}}}</div>")
    if not fields:
        return None
    question = Element("question", type="cloze")
    _text(question, "name", name)
    _text(question, "questiontext", "\n".join([writer.blocks(blocks), *fields]), writer)
    writer = MoodleWriter(wording)
    _text(question, "generalfeedback", writer.blocks(solution.working(wording)) if with_solution else "", writer)
    SubElement(question, "penalty").text = "0"
    SubElement(question, "idnumber").text = hashlib.sha256(json.dumps([name, task.printed]).encode()).hexdigest()[:20]
    return question


def moodle_xml(record: Record, wording: Wording, with_solution: bool = True) -> bytes:
    quiz, notes = Element("quiz"), dict[str, None]()
    for index in range(len(record.slots)):
        names = (record.heading.title(wording.lang), wording.text("problem", number=index + 1).rstrip("."))
        path = "/".join(name.strip("/ ").replace("/", "//") for name in names)
        _text(SubElement(quiz, "question", type="category"), "category", f"$course$/top/{path}")
        for variant in record.variants:
            name = f"{index + 1}. {wording.text('variant', number=str(variant.number))}"
            question = _question(variant.tasks[index], name, wording, with_solution, notes)
            quiz.extend([] if question is None else [question])
    for note in notes:
        log.warning("%s", note)
    log.info("Moodle grades each field alone, so it gives nothing for follow-through or for too few digits.")
    indent(quiz)
    content: bytes = tostring(quiz, encoding="utf-8", xml_declaration=True)
    return content
