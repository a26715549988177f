"""YAML with every scalar left as text, and with the line of every field."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import yaml

from bda_tutor.errors import MAX_BYTES, FieldPath, InputError, too_big
from bda_tutor.files.text import unfenced

# Text, or a list or dict of the same.
Raw = Any

MAX_NESTING = 50
_TOO_DEEP = f"nesting is over the limit of {MAX_NESTING} levels"
_QUOTES = r"In double quotes a backslash starts an escape, which damages LaTeX such as \frac"


@dataclass(frozen=True)
class Source:
    """A document and where it came from."""

    raw: Raw
    name: str
    lines: dict[FieldPath, int] = field(default_factory=dict)

    @contextmanager
    def located(self, *prefix: str | int) -> Iterator[None]:
        """Gives errors about the fields under `prefix` their file and line."""
        try:
            yield
        except InputError as error:
            if not error.place:
                error.field = (*prefix, *error.field)
                path = _folded(error.field)
                line = next((self.lines[path[:n]] for n in range(len(path), -1, -1) if path[:n] in self.lines), None)
                error.place = self.name if line is None else f"{self.name}:{line}"
            raise


def _folded(path: FieldPath) -> FieldPath:
    return tuple(part.casefold() if isinstance(part, str) else part for part in path)


def parse_yaml(text: str, name: str) -> Source:
    # Web pages indent with no-break spaces, which YAML takes for letters.
    text = re.sub(r"(?m)(?:^|(?<=[:,-]))[ \xa0]+", lambda found: " " * len(found[0]), text) if "\xa0" in text else text
    builder = _Builder(unfenced(text), name)
    try:
        return Source(builder.document(), name, builder.lines)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f"{name}:{mark.line + 1}" if mark else name
        if "nesting" in str(error.problem):
            raise InputError(_TOO_DEEP, "Flatten it.", place=place) from None
        if "escape" in str(error.problem) or "hexdecimal" in str(error.problem):
            raise InputError(_QUOTES, "Use single quotes.", place=place) from None
        mend = "Indent with spaces, and put text that has a colon or starts with a bracket in single quotes."
        raise InputError(f"not valid YAML: {error.problem}", mend, place=place) from None
    except (yaml.YAMLError, UnicodeError):
        raise InputError("the text holds a control character", "Remove it.", place=name) from None


def parse_value(text: str, name: str) -> Raw:
    """One field typed on a command line or in a form: YAML if it starts with a bracket, else just text."""
    return parse_yaml(text, name).raw if text.lstrip().startswith(("[", "{")) else text


def dump_yaml(raw: Raw) -> str:
    return yaml.safe_dump(raw, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)


class _Builder:
    """Works on the parser's events: its own composer recurses without limit, and expands no aliases to count."""

    def __init__(self, text: str, name: str) -> None:
        self.events: Iterator[Any] = yaml.parse(text, Loader=yaml.CBaseLoader)
        self.name = name
        self.lines: dict[FieldPath, int] = {}
        self.anchors: dict[str, tuple[Raw, int]] = {}
        self.size = 0

    def error(self, event: Any, cause: str, mend: str) -> InputError:
        return InputError(cause, mend, place=f"{self.name}:{_line(event)}")

    def document(self) -> Raw:
        found: list[Raw] = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (node := self.node(event, ())):
                if found:
                    raise self.error(event, "a second document starts here", "Give it a file of its own.")
                found.append(node)
        if not found:
            raise InputError("the file is empty", "See `bda-tutor init` for an example.", place=self.name)
        return found[0]

    def node(self, event: Any, path: FieldPath) -> Raw:
        self.lines.setdefault(path, _line(event))
        before = self.size
        if len(path) > MAX_NESTING:
            raise self.error(event, _TOO_DEEP, "Flatten it.")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(event, f"*{event.anchor} names no anchor", "Put text that starts with * in quotes.")
            raw, size = self.anchors[event.anchor]
            self.size += size
        elif isinstance(event, yaml.ScalarEvent):
            raw = self.scalar(event)
        else:
            raw = self.sequence(path) if isinstance(event, yaml.SequenceStartEvent) else self.mapping(event, path)
        self.size += 2
        if self.size > MAX_BYTES:
            raise too_big(self.name)
        if event.anchor:
            self.anchors[event.anchor] = raw, self.size - before
        return raw

    def scalar(self, event: Any) -> str:
        if event.style == '"' and re.search(r"[\a\b\f\v\r\x1b\x85\u2028\u2029]|\t[a-z]|\$[^$]*\n[eou]", event.value):
            raise self.error(event, _QUOTES, "Use single quotes.")
        self.size += len(event.value)
        return str(event.value)

    def sequence(self, path: FieldPath) -> list[Raw]:
        items: list[Raw] = []
        previous, tight, spaced = None, None, False
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            if isinstance(event, yaml.ScalarEvent) and previous:
                glued = _gap(previous, event) == 1 and previous.value[-1:].isdigit() and event.value[:1].isdigit()
                tight = event if glued and not event.style else tight
                spaced = spaced or _gap(previous, event) > 1 or bool(re.search("[; ]", previous.value))
            previous = event if isinstance(event, yaml.ScalarEvent) else None
            items.append(self.node(event, (*path, len(items))))
        if tight and spaced:
            cause = "in a list in brackets a decimal comma splits the number in two"
            raise self.error(tight, cause, "Write 0.5, or quote it as '0,5'.")
        return items

    def mapping(self, start: Any, path: FieldPath) -> dict[str, Raw]:
        fields: dict[str, Raw] = {}
        last: tuple[str, Any] | None = None
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self.error(key, "a field's name must be text", "Put text that starts with { in single quotes.")
            event = next(self.events)
            empty = isinstance(event, yaml.ScalarEvent) and not event.value and not event.style
            if start.flow_style and empty and last and not key.style:
                # In {p: 0,5} or {say: Yes, it is} the comma belongs to the value.
                fields[last[0]] += ("," if _gap(last[1], key) == 1 else ", ") + key.value
                last = last[0], key
                continue
            if key.value in fields:
                raise self.error(key, f"'{key.value}' is given twice", "Keep one.")
            inner = (*path, key.value.casefold())
            self.lines[inner] = _line(key)
            fields[key.value] = self.node(event, inner)
            last = (key.value, event) if isinstance(event, yaml.ScalarEvent) and not event.style else None
        return fields


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _gap(left: Any, right: Any) -> int:
    """The characters between two scalars; 0 if they are on different lines."""
    return int(right.start_mark.column - left.end_mark.column) if left.end_mark.line == right.start_mark.line else 0
