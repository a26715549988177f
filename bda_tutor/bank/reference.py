"""The reference of kinds, generated from their code."""

import dataclasses
import inspect
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, Literal, get_args, get_origin

from bda_tutor import kinds
from bda_tutor.files.fields import Words, dump, fields_of
from bda_tutor.files.table import Table

_TYPES = {Fraction: "number", int: "whole number", bool: "true or false", str: "text", Words: "text", Table: "table"}


def summary(name: str) -> str:
    return " ".join(inspect.cleandoc(kinds.kind(name).__doc__).split("\n\n")[0].split())


def _type_name(hint: Any) -> str:
    options = get_args(hint)
    if get_origin(hint) is Literal:
        return " or ".join(options)
    if get_origin(hint) in (list, dict):
        return f"{'list' if get_origin(hint) is list else 'names, each with a value'} ({_type_name(options[-1])})"
    return " or ".join(map(_type_name, options)) or _TYPES.get(hint, "fields")


def _field_lines(record: type, indent: str = "") -> Iterator[str]:
    for field in fields_of(record).values():
        default = "required" if field.required else "optional"
        if field.default not in (None, [], {}, ""):
            default = f"default {dump(field.default)}"
        yield f"{indent}- `{field.name}` ({_type_name(field.type)}; {default}): {field.about}".rstrip(": ")
        for inner in (field.type, *get_args(field.type)):
            if dataclasses.is_dataclass(inner) and isinstance(inner, type) and inner not in (Table, Words):
                yield from _field_lines(inner, indent + "  ")


def describe(name: str) -> str:
    """A kind's conventions, fields and answers, in Markdown that also reads as plain text."""
    kind = kinds.kind(name)
    answers = (f"- `{names.replace(', ', '`, `')}`: {about}" for names, about in kind.ANSWERS.items())
    sections = [
        f"## {kinds.kind_name(name)}",
        inspect.cleandoc(kind.__doc__),
        "Fields:",
        "\n".join(_field_lines(kind.Data)),
    ]
    return "\n\n".join([*sections, "Answers:", "\n".join(answers)]) + "\n"


def manual() -> str:
    lead = (
        "# Kinds\n\nGenerated from the code by `bda-tutor kinds --all`. In an answer's name, C is a class label, M a "
        "model's column,\nF a feature's column and N a position counted from 1.\n"
    )
    return "\n".join([lead, *map(describe, kinds.kind_names())])
