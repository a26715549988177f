"""A problem file, validated."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from bda_tutor import kinds
from bda_tutor.bank.catalog import read_source
from bda_tutor.errors import InputError, shorten, suggest
from bda_tutor.files.fields import Words, from_python, load
from bda_tutor.files.yaml_file import Source


@dataclass(frozen=True)
class OwnMistake:
    answer: Annotated[str, "the answer that it spoils"]
    formula: Annotated[str, "what it gives, in the names of the data and the answers"]
    say: Annotated[Words, "what went wrong, without giving the answer away"]
    correction: Annotated[str | None, "the erratum that it leads to; such a mistake is for the original data only"] = (
        None
    )


@dataclass(frozen=True)
class ProblemFile:
    kind: Annotated[str, "one of those that `bda-tutor kinds` lists"]
    data: Annotated[dict[str, Any], "the kind's fields, which `bda-tutor kinds KIND` lists"]
    title: Words | None = None
    ask: list[str] = field(default_factory=list)
    statement: Words | None = None
    source: Words | None = None
    topic: str | None = None
    digits: int = 2
    generate: dict[str, Any] = field(default_factory=dict)
    mistakes: list[OwnMistake] = field(default_factory=list)
    corrections: list[str] = field(default_factory=list)
    private: bool = False

    def __post_init__(self) -> None:
        if not 1 <= self.digits <= 12:
            raise InputError(f"{self.digits} digits cannot be asked", "Give 1 to 12.", field=("digits",))
        if self.topic is not None and self.topic not in kinds.TOPICS:
            raise InputError(f"there is no topic '{self.topic}'", suggest(self.topic, kinds.TOPICS), field=("topic",))


@dataclass(frozen=True)
class Problem:
    """`data` is the kind's own dataclass, read from `file.data`."""

    id: str
    kind_name: str
    file: ProblemFile
    data: Any
    source: Source

    @classmethod
    def read(cls, path: Path) -> "Problem":
        return cls.parse(path.stem, read_source(path), path.parent)

    @classmethod
    def of(cls, fields: Mapping[str, Any], folder: Path | None = Path(), name: str = "problem") -> "Problem":
        return cls.parse(name, Source(from_python(fields), name), folder)

    @classmethod
    def parse(cls, id: str, source: Source, folder: Path | None) -> "Problem":
        with source.located():
            file = load(ProblemFile, source.raw)
            name = kinds.kind_name(file.kind)
        with source.located("data"):
            return cls(id, name, file, load(kinds.kind(name).Data, file.data, folder), source)

    @property
    def kind(self) -> kinds.Kind:
        return kinds.kind(self.kind_name)

    @property
    def topic(self) -> str:
        return self.file.topic or self.kind.TOPIC

    def asked(self, data: Any, ask: Sequence[str] | None = None) -> list[str]:
        with self.source.located("data"):
            known, main = self.kind.answers(data), self.kind.main(data)
        if ask is not None:
            return expand(ask, known)
        with self.source.located("ask"):
            return expand(self.file.ask or main, known)


def expand(names: Sequence[str], known: Sequence[str]) -> list[str]:
    """Answers by their full names: `sse` stands for every `sse.*`, and letter case matters only where it must."""
    found: list[str] = []
    for name in map(str.strip, names):
        stem = name.removesuffix(".*")
        matches = [answer for answer in known if stem in (answer, answer.partition(".")[0])] or [
            answer for answer in known if stem.casefold() in (answer.casefold(), answer.casefold().partition(".")[0])
        ]
        if not matches:
            raise InputError(f"these data have no answer '{shorten(name)}'", suggest(name, known))
        found += matches
    return list(dict.fromkeys(found))
