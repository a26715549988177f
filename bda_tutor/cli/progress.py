"""Progress and notices, on standard error."""

import logging
import sys
from collections.abc import Iterable, Sequence
from typing import TypeVar

import click

T = TypeVar("T")


def track(items: Sequence[T], label: str) -> Iterable[T]:
    if not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track as bar

    return bar(items, label, console=Console(stderr=True), transient=True)


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        click.echo(("Warning: " if record.levelno >= logging.WARNING else "") + record.getMessage(), err=True)


def report_to_stderr() -> None:
    log = logging.getLogger("bda_tutor")
    log.handlers, log.propagate = [_Notices()], False
    log.setLevel(logging.INFO)
