"""The errors that a user is meant to see."""

from collections.abc import Iterable

MAX_BYTES = 20 * 2**20

FieldPath = tuple[str | int, ...]


class InputError(Exception):
    """Unusable input. `field` locates it in a YAML document until a reader turns that into `place`, a file and line."""

    def __init__(self, cause: str, mend: str = "", *, field: FieldPath = (), place: str = "") -> None:
        super().__init__(cause, mend)
        self.cause, self.mend, self.field, self.place = cause, mend, field, place

    def __str__(self) -> str:
        field = ".".join(str(part + 1) if isinstance(part, int) else part for part in self.field)
        where = "".join(f"{part}: " for part in (self.place, field) if part)
        return f"{where}{self.cause}. {self.mend}".strip()


class CrosscheckError(Exception):
    """Two methods gave different answers, so neither is shown."""


def too_big(place: str) -> InputError:
    return InputError("the file is over the limit of 20 MB", "Split it or take a sample.", place=place)


def shorten(text: str, width: int = 40) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def suggest(name: str, known: Iterable[str]) -> str:
    """The mend for a misspelt name: the nearest right one, or the choice."""
    import difflib

    names = {option.casefold(): option for option in known}
    if nearest := difflib.get_close_matches(name.casefold()[:100], names, n=1):
        return f"Did you mean '{names[nearest[0]]}'?"
    return f"Use one of: {shorten(', '.join(names.values()), 300)}." if names else "Remove it."
