"""Where problems are: the bundled bank, and any folders of the user's. Listing them imports no kind."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from pathlib import Path

from bda_tutor.errors import InputError, shorten, suggest
from bda_tutor.files.text import read_text
from bda_tutor.files.yaml_file import Source, parse_yaml

BUNDLED = Path(str(files("bda_tutor.problems")))
ENDINGS = (".yaml", ".yml")


def read_source(path: Path) -> Source:
    return parse_yaml(path.read_text("utf-8") if path.is_relative_to(BUNDLED) else read_text(path), str(path))


def yaml_files(folder: Path) -> dict[str, Path]:
    paths = (path for path in folder.iterdir() if path.suffix.lower() in ENDINGS and not path.name.startswith("."))
    return {path.stem: path for path in sorted(paths, key=lambda path: path.stem)}


def locate(name: str, known: dict[str, Path], what: str, folder: Path) -> Path:
    """A name with a YAML ending or a slash is a path; any other is an id."""
    if name in known:
        return known[name]
    path = folder / name.replace("\\", "/")
    if path.suffix.lower() in (*ENDINGS, ".json") or "/" in name or "\\" in name:
        return path
    raise InputError(f"there is no {what} '{shorten(name)}'", suggest(name, known))


@dataclass(frozen=True)
class Entry:
    id: str
    kind: str
    title: str


class Bank:
    """A user's problem hides a bundled one of the same id."""

    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self.folders = tuple(folders)

    @cached_property
    def paths(self) -> dict[str, Path]:
        paths = yaml_files(BUNDLED)
        for folder in self.folders:
            paths |= {id: path for id, path in yaml_files(folder).items() if not is_exam(path)}
        return paths

    def find(self, name: str, folder: Path = Path()) -> Path:
        return locate(name, self.paths, "problem", folder)

    def entries(self, lang: str) -> list[Entry]:
        entries = []
        for id, path in self.paths.items():
            raw = read_source(path).raw
            fields = {name.casefold(): value for name, value in raw.items()} if isinstance(raw, dict) else {}
            title = fields.get("title") or id
            title = title.get(lang) or next(iter(title.values())) if isinstance(title, dict) else title
            entries.append(Entry(id, str(fields.get("kind", "?")).lower().replace("_", "-"), str(title)))
        return entries


def is_exam(path: Path) -> bool:
    """A working folder keeps its exam beside its problems."""
    raw = read_source(path).raw
    return isinstance(raw, dict) and {"problems", "kind"} & {name.casefold() for name in raw} == {"problems"}
