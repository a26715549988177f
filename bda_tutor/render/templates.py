"""The templates: the bundled ones, and those of the user's that override them."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, Template, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from bda_tutor.errors import InputError

BUNDLED = Path(str(files("bda_tutor.templates")))


@cache
def environment(override: Path | None, finalize: Callable[..., Any] | None = None) -> SandboxedEnvironment:
    """Jinja's own delimiters collide with LaTeX, so these are `<< >>`, `<% %>` and `<# #>`."""
    return SandboxedEnvironment(
        "<%", "%>", "<<", ">>", "<#", "#>",
        loader=FileSystemLoader([*([override] if override else []), BUNDLED], encoding="utf-8-sig"),
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
        finalize=finalize,
        auto_reload=False,
        optimized=False,  # folding constants costs a command more than it saves
    )  # fmt: skip


def load(jinja: SandboxedEnvironment, name: str) -> Template:
    try:
        return jinja.get_template(name)
    except TemplateSyntaxError as error:
        raise InputError(str(error.message).rstrip("."), "Mend the template.", place=f"{name}:{error.lineno}") from None
    except UnicodeError:
        raise InputError("the template is not UTF-8 text", "Save it as UTF-8.", place=name) from None


def broken(name: str, error: Exception) -> InputError:
    return InputError(f"the template failed ({error})", "Compare it with the bundled one.", place=name)


def page(name: str, override: Path | None, /, **values: Any) -> str:
    """One of `templates/page/`. Its values come escaped for its format."""
    template = load(environment(override), f"page/{name}.j2")
    try:
        return template.render(values)
    except Exception as error:
        raise broken(f"page/{name}.j2", error) from error
