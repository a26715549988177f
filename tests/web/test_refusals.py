import ast
import html
import re
from pathlib import Path

import pytest

import bda_tutor
from bda_tutor.web.refusals import russian

SOURCE = Path(bda_tutor.__file__).parent


def texts(node):
    """The sentences that an expression may give, with {} for their values."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.JoinedStr(parts):
            return ["".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)]
        case ast.IfExp(_, first, second):
            return texts(first) + texts(second)
    return []


def raised(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Call(ast.Name("InputError") | ast.Attribute(_, "error"), args):
                yield from (text for arg in args[:2] for text in texts(arg))
            case ast.Assign([ast.Name("cause" | "mend")], value):
                yield from texts(value)


def test_every_refusal_of_a_kind_or_a_table_has_its_russian():
    paths = [*(SOURCE / "kinds").rglob("*.py"), SOURCE / "files" / "table.py", SOURCE / "files" / "numbers.py"]
    sentences = {text for path in paths for text in raised(path)}
    assert len(sentences) > 200
    assert sentences - russian().keys() == set()


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("trap?d.doors.1.time=3", "Двери: из ловушки нет выхода. Отметьте как выход дверь, которую можно выбрать."),
        ("trap?d.doors.1.time=empty", "Двери › 1 › время: «empty» — не число. Пишите как 0,25"),
        ("density?d.pieces.1.f=x^(2", "не удаётся прочитать «x^(2»: не закрыта скобка (позиция 5)."),
        ("roc?d.table=score,label%0A1,a%0A2,b", "Укажите его в поле «Положительный класс»."),
        ("roc?d.table=score,label%0A1,a%0A2,b&lang=en", "Name it in the field “Positive class”."),
        ("discrete?d.table=value,probability%0A1,0.5", "вероятности в сумме дают 0.5. Сумма должна равняться 1."),
    ],
)
def test_a_student_reads_the_cause_in_the_language_of_the_page(client, path, message):
    assert message in html.unescape(re.search('role="alert">(.*)</p>', client.get(f"/own/{path}").text)[1])
