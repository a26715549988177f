"""Exact worked solutions, answer checking and audits for a course on data analysis and probability.

Each function imports what it needs when called, so that the command starts quickly.
"""

from collections.abc import Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any

from bda_tutor.errors import CrosscheckError, InputError

if TYPE_CHECKING:
    from bda_tutor.audit.links import Link
    from bda_tutor.bank.feedback import Result
    from bda_tutor.bank.solution import Solution

__all__ = ["CrosscheckError", "InputError", "audit_text", "check_answer", "solve"]


def solve(problem: str | PathLike[str] | Mapping[str, Any], variant: int | None = None) -> "Solution":
    """Solves and cross-checks a problem: a bank id, the path of a file, or a dict shaped like the file."""
    from bda_tutor.bank.catalog import Bank
    from bda_tutor.bank.problem import Problem
    from bda_tutor.bank.variants import practice

    found = Problem.of(problem) if isinstance(problem, Mapping) else Problem.read(Bank().find(str(problem)))
    return practice(found, variant)


def check_answer(expected: object, given: object, lang: str = "ru") -> "Result":
    """Judges one typed answer against a value."""
    from bda_tutor.bank.feedback import check_value

    return check_value(str(expected), str(given), lang)


def audit_text(text: str, syntax: str | None = None) -> "list[Link]":
    """The links of a document, each with its status. `syntax` is `latex`, `markdown` or `plain`; None guesses."""
    from bda_tutor.audit.links import audit

    return audit(text, syntax)
