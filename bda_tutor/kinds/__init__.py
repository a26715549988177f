"""The kinds of problem. Every module here but `common` is one, and `docs/architecture.md` says how to add another."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, Protocol, cast

from bda_tutor.errors import InputError, shorten, suggest

if TYPE_CHECKING:
    from bda_tutor.kinds.common.dice import Dice
    from bda_tutor.worksheet import Worksheet

TOPICS = ("probability", "quality", "features", "regression", "classification", "trees")

# A float (NaN for a value that does not exist), the labels that are right, a function for a formula in one letter
# (NaN where it cannot tell), or None where the method was inconclusive.
Check = float | set[str] | Callable[[float], float] | None


class Kind(Protocol):
    """The module's docstring says what it solves and by which conventions."""

    __doc__: str
    TOPIC: str
    ANSWERS: Mapping[str, str]  # each answer's name or pattern, and what it means
    Data: type

    def answers(self, data: Any) -> list[str]:
        """Every answer that these data have, in the order they are worked."""

    def main(self, data: Any) -> list[str]:
        """The one to three answers asked by default; `sse` stands for every `sse.*`."""

    def solve(self, data: Any, sheet: "Worksheet") -> None: ...

    def crosscheck(self, data: Any) -> Mapping[str, Check]:
        """The answers again, in floats, by another method and from the data alone."""

    def draw(self, data: Any, dice: "Dice") -> Any:
        """Fresh hand-sized data like these, or None if there is no way. Unusable data are simply drawn again."""


@cache
def kind_names() -> list[str]:
    return sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__) if module.name != "common")


def kind_name(written: str) -> str:
    name = written.strip().lower().replace("_", "-")
    if name not in kind_names():
        raise InputError(f"there is no kind '{shorten(written)}'", suggest(written, kind_names()), field=("kind",))
    return name


@cache
def kind(name: str) -> Kind:
    return cast(Kind, importlib.import_module(f"{__name__}.{kind_name(name).replace('-', '_')}"))
