"""Raw text to typed dataclasses and back. A field is `Annotated[type, "what it means"]`; `from_` is written `from`."""

import dataclasses
import re
import types
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from bda_tutor.errors import InputError, shorten, suggest
from bda_tutor.files.numbers import number
from bda_tutor.files.sheets import TABLE_FILES, cell_text, parse_sheet, read_sheet
from bda_tutor.files.table import Table
from bda_tutor.files.yaml_file import Raw
from bda_tutor.formula.rounding import number_text

T = TypeVar("T")
_TRUTH = dict.fromkeys(("true", "yes", "on", "1", "да", "истина"), True) | dict.fromkeys(
    ("false", "no", "off", "0", "нет", "ложь"), False
)


@dataclass(frozen=True)
class Words:
    """An author's text in both languages; one string serves for both."""

    ru: str = ""
    en: str = ""

    def __call__(self, lang: str) -> str:
        return (self.ru or self.en) if lang == "ru" else (self.en or self.ru)


@dataclass(frozen=True)
class Field:
    name: str
    attribute: str
    type: Any  # without its `| None`
    about: str
    required: bool
    default: Any


def fields_of(record: type) -> dict[str, Field]:
    return _fields_of(record)


@cache
def _fields_of(record: Any) -> dict[str, Field]:
    hints, found = get_type_hints(record, include_extras=True), {}
    for field in dataclasses.fields(record):
        hint = hints[field.name]
        hint, about = get_args(hint) if get_origin(hint) is Annotated else (hint, "")
        if get_origin(hint) in (Union, types.UnionType) and type(None) in get_args(hint):
            hint = Union[tuple(option for option in get_args(hint) if option is not type(None))]  # noqa: UP007
        default = field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
        required = default is dataclasses.MISSING
        name = field.name.rstrip("_")
        found[name] = Field(name, field.name, hint, about, required, None if required else default)
    return found


def load(record: type[T], raw: Raw, folder: Path | None = None) -> T:
    """`folder` is where tables given by path are looked for; with none, no file is ever opened."""
    return cast(T, _Loader(folder).convert(record, raw))


def from_python(value: object) -> Raw:
    """A Python value as the text that a file would hold."""
    if hasattr(value, "tolist"):  # NumPy and pandas
        value = value.tolist()
    if hasattr(value, "items"):
        return {str(key): from_python(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [from_python(item) for item in value]
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def dump(value: object) -> Raw:
    """The inverse of `load`. Fields at their defaults are written too, so a record outlives a change of default."""
    match value:
        case Table():
            return {name: list(cells) for name, cells in value.columns.items()}
        case Words(ru, en):
            return ru if ru == en else {"ru": ru, "en": en}
        case Fraction():
            return number_text(value)
        case list() | tuple():
            return [dump(item) for item in value]
        case dict():
            return {name: dump(item) for name, item in value.items()}
    if dataclasses.is_dataclass(value):
        values = {name: getattr(value, field.attribute) for name, field in fields_of(type(value)).items()}
        return {name: dump(item) for name, item in values.items() if item not in (None, [], {}, "")}
    return from_python(value)


class _Loader:
    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.column_names: list[str] = []

    def inside(self, key: str | int, hint: Any, raw: Raw) -> Any:
        try:
            return self.convert(hint, raw)
        except InputError as error:
            error.field = error.field if error.place else (key, *error.field)
            raise

    def convert(self, hint: Any, raw: Raw) -> Any:
        origin, options = get_origin(hint), get_args(hint)
        if hint is Any:
            return raw
        if hint is Table:
            return self.table(raw)
        if hint is Words and isinstance(raw, str):
            return Words(raw, raw)
        if origin in (Union, types.UnionType):
            shapes = {dict if dataclasses.is_dataclass(option) else get_origin(option): option for option in options}
            return self.convert(options[0] if isinstance(raw, str) else shapes.get(type(raw), options[0]), raw)
        if origin is list:
            items = [raw] if isinstance(raw, str) else _shaped(raw, list)
            if options[0] is str and all(type(item) is str for item in items):  # a long column
                return [item.strip() for item in items]
            return [self.inside(index, options[0], item) for index, item in enumerate(items)]
        if origin is dict:
            return {name: self.inside(name, options[1], item) for name, item in _shaped(raw, dict).items()}
        if dataclasses.is_dataclass(hint):
            return self.record(cast(type, hint), _shaped(raw, dict))
        text = _shaped(raw, str).strip()
        if origin is Literal or hint is bool:
            choices: Mapping[str, object] = _TRUTH if hint is bool else {option: option for option in options}
            if text.casefold() not in choices:
                raise InputError(f"'{shorten(text)}' is not a choice here", suggest(text, options or ("true", "false")))
            return choices[text.casefold()]
        if hint is int and number(text).denominator != 1:
            raise InputError(f"'{text}' is not a whole number", "Give a whole number.")
        return text if hint is str else hint(number(text))

    def record(self, record: type, raw: dict[str, Raw]) -> Any:
        fields, given = fields_of(record), {}
        for key, item in raw.items():
            name = key.strip().casefold()
            if name not in fields or name in given:
                cause = f"'{key}' is given twice" if name in given else f"there is no field '{shorten(key)}'"
                raise InputError(cause, "Keep one." if name in given else suggest(key, fields), field=(key,))
            if item != "":
                given[name] = item
        for field in fields.values():
            if field.required and field.name not in given:
                raise InputError(f"the field '{field.name}' is missing", f"Add it: {field.about or 'it is needed'}.")
        if "table" in fields:
            named = (given.get(name, field.default) for name, field in fields.items() if field.type is str)
            self.column_names = [name for name in named if isinstance(name, str)]
        values = {fields[name].attribute: self.inside(name, fields[name].type, item) for name, item in given.items()}
        return record(**values)

    def table(self, raw: Raw) -> Table:
        if not isinstance(raw, str):
            columns = self.convert(dict[str, list[str]], raw)
            return Table({name.strip(): list(map(cell_text, cells)) for name, cells in columns.items()})
        if "\n" in raw.strip():
            try:
                return Table(Table.from_sheet(parse_sheet(raw, "", self.column_names)).columns)
            except InputError as error:
                row = re.sub(r"^:(\d+)", r"line \1 of the table: ", error.place)
                raise InputError(row + error.cause, error.mend) from None
        if self.folder is None or not raw.strip().lower().endswith(TABLE_FILES):
            files = "" if self.folder is None else ", or the path of a CSV, TSV, XLSX or ODS file"
            raise InputError("this is not a table", f"Give columns by name, or rows under a header{files}.")
        path = self.folder / raw.strip().replace("\\", "/")
        if not path.is_file():
            raise InputError(f"there is no file '{path}'", "Check its path.")
        return Table.from_sheet(read_sheet(path, self.column_names))


def _shaped(raw: Raw, shape: type[T]) -> T:
    if not isinstance(raw, shape):
        wanted = {"list": "a list, like [a, b]", "dict": "fields, like {name: value}"}.get(shape.__name__, "one value")
        raise InputError(f"'{shorten(str(raw))}' has the wrong shape", f"Give {wanted}.")
    return raw
