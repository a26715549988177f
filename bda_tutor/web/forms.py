"""The form for a student's own numbers, made from a kind's data description, and the data read back from it."""

import dataclasses
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args, get_origin

from bda_tutor.errors import InputError, shorten
from bda_tutor.files.fields import Field, Words, dump, fields_of
from bda_tutor.files.table import Table
from bda_tutor.files.yaml_file import Raw

PREFIX = "d."
MAX_ROWS = 40
SPARE_ROWS = 2


@dataclass(frozen=True)
class Control:
    """`widget` is text, words (parted by spaces), lines (a matrix), pairs (`name = value` lines), choice, flag,
    table or rows. The last two have `rows` of controls."""

    name: str
    key: str
    widget: str
    value: str = ""
    hint: str = ""
    required: bool = False
    options: tuple[str, ...] = ()
    rows: list[list["Control"]] = field(default_factory=list)


def _record(hint: Any) -> type | None:
    """The dataclass that a field is made of, alone or in a list."""
    inner = get_args(hint)[0] if get_origin(hint) is list else hint
    return (
        inner if isinstance(inner, type) and dataclasses.is_dataclass(inner) and inner not in (Table, Words) else None
    )


def _widget(hint: Any) -> str:
    origin, options = get_origin(hint), get_args(hint)
    if hint is Table or _record(hint):
        return "table" if hint is Table else "rows"
    if origin is list:
        return "lines" if get_origin(options[0]) is list else "words"
    return "pairs" if origin is dict else "choice" if origin is Literal else "flag" if hint is bool else "text"


def _words(text: str) -> list[str]:
    """Parted by the strongest mark that is there, so that `1 200, 1 500` and labels with spaces stay whole."""
    parts = re.split(";" if ";" in text else r",\s+" if re.search(r",\s+\S", text) else r"[ \t\n]+", text.rstrip(", "))
    return [part.strip() for part in parts if part.strip()]


def _joined(raw: Raw) -> str:
    if isinstance(raw, list):
        return ("; " if any(" " in item for item in raw) else " ").join(raw)
    return str(raw)


def _count(values: Mapping[str, str], key: str) -> int:
    found = (re.match(rf"{re.escape(key)}\.(\d{{1,2}})\.", name) for name in values)
    return min(MAX_ROWS, max((int(match[1]) for match in found if match), default=0))


def _shown(record: type) -> list[Field]:
    """An author's sentences are no part of a student's numbers."""
    return sorted((f for f in fields_of(record).values() if f.type is not Words), key=lambda f: not f.required)


def controls(record: type, values: Mapping[str, str], prefix: str = PREFIX) -> list[Control]:
    found = []
    for item in _shown(record):
        key, widget, rows = prefix + item.name, _widget(item.type), []
        # An unticked box sends nothing, so it can only stand for a default of no.
        widget = "choice" if widget == "flag" and item.default is not False else widget
        numbers = range(1, min(MAX_ROWS, _count(values, key) + SPARE_ROWS) + 1)
        if inner := _record(item.type):
            rows = [controls(inner, values, f"{key}.{n}.") for n in (numbers if get_origin(item.type) is list else [1])]
        elif widget == "table":
            parts = ("name", "cells")
            rows = [
                [Control(part, f"{key}.{n}.{part}", "text", values.get(f"{key}.{n}.{part}", "")) for part in parts]
                for n in numbers
            ]
        hint = "" if item.default in (None, [], {}) or widget == "flag" else _joined(dump(item.default))
        options = (get_args(item.type) or ("true", "false")) if widget == "choice" else ()
        found.append(Control(item.name, key, widget, values.get(key, ""), hint, item.required, options, rows))
    return found


def form_values(record: type, raw: Raw, prefix: str = PREFIX) -> dict[str, str]:
    """Dumped data as the values of their form: the inverse of `read_form`."""
    values: dict[str, str] = {}
    for item in (item for item in _shown(record) if item.name in raw):
        key, value, widget = prefix + item.name, raw[item.name], _widget(item.type)
        if inner := _record(item.type):
            for number, row in enumerate(value if isinstance(value, list) else [value], 1):
                values |= form_values(inner, row, f"{key}.{number}.")
        elif widget == "table":
            for number, (name, cells) in enumerate(value.items(), 1):
                values |= {f"{key}.{number}.name": name, f"{key}.{number}.cells": _joined(cells)}
        elif widget in ("lines", "pairs"):
            lines = map(_joined, value) if widget == "lines" else (f"{n} = {_joined(v)}" for n, v in value.items())
            values[key] = "\n".join(lines)
        elif value != dump(item.default):
            values[key] = _joined(value)
    return values


def read_form(record: type, values: Mapping[str, str], prefix: str = PREFIX) -> dict[str, Raw]:
    raw: dict[str, Raw] = {}
    for item in _shown(record):
        key, widget = prefix + item.name, _widget(item.type)
        text, numbers = values.get(key, "").replace("\r\n", "\n"), range(1, _count(values, key) + 1)
        value: Raw = text.strip()
        if inner := _record(item.type):
            rows = [row for n in numbers if (row := read_form(inner, values, f"{key}.{n}."))]
            value = rows if get_origin(item.type) is list or not rows else rows[0]
        elif widget == "table":
            typed = (
                (values.get(f"{key}.{n}.name", "").strip(), _words(values.get(f"{key}.{n}.cells", ""))) for n in numbers
            )
            value = text if value else _named((name or f"x{n}", c) for n, (name, c) in enumerate(typed, 1) if c)
        elif widget in ("words", "lines"):
            value = _words(text) if widget == "words" else [_words(line) for line in text.split("\n") if line.strip()]
        elif widget == "pairs":
            value = _named((name, _entry(get_args(item.type)[1], entry)) for name, entry in _pairs(text))
        if value:
            raw[item.name] = value
    return raw


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    """`name = value`, one to a line or several."""
    for part in filter(str.strip, re.split(r"\n|[,;] ?(?=[^\W\d][\w ]{0,40}=)", text)):
        name, *value = re.split("[=:]", part, maxsplit=1)
        if re.search(r"(?:^|\s)\w+ ?=", "".join(value)):
            raise InputError(f"'{shorten(part.strip())}' names several values", "Give each on its own line.")
        yield name.strip(), "".join(value)


def _named(pairs: Iterable[tuple[str, Raw]]) -> dict[str, Raw]:
    found: dict[str, Raw] = {}
    for name, value in pairs:
        if name in found:
            raise InputError(f"'{shorten(name)}' is given twice", "Keep one.")
        found[name] = value
    return found


def _entry(hint: Any, text: str) -> Raw:
    takes_list = any(get_origin(option) is list for option in (hint, *get_args(hint)))
    return _words(text) if takes_list and len(_words(text)) > 1 else text.strip()
