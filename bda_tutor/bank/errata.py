"""Corrections to the course notes: `problems/errata/<id>.yaml`, and how they are printed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Annotated, Any, Literal

from bda_tutor.bank.catalog import BUNDLED, read_source, yaml_files
from bda_tutor.errors import InputError, shorten, suggest
from bda_tutor.files.fields import Words, load
from bda_tutor.render.document import Block, Box, Heading, Inline, Paragraph, Table
from bda_tutor.render.wording import Wording


@dataclass(frozen=True)
class Proof:
    """Both formulas are valued on `given`, and only the corrected one may agree with a value got another way:
    the formula `witness`, or the `answer` that a solver gives for `problem`."""

    printed: str
    corrected: str
    by: Annotated[Words, "how the independent value is got"]
    given: dict[str, Fraction | list[Fraction]] = field(default_factory=dict)
    witness: str | None = None
    problem: Annotated[Any, "a bank id, or the fields of a problem file"] = None
    answer: str | None = None


@dataclass(frozen=True)
class Erratum:
    line: Annotated[int, "in the notes' source; it gives the order"]
    section: Words
    fault: Literal["formula", "result", "statement", "ill-posed", "typo", "notation"]
    about: Annotated[Words, "the quantity or claim at fault"]
    printed: Words
    right: Words
    why: Words | None = None
    caveat: Words | None = None
    proof: Proof | None = None


def erratum_ids() -> list[str]:
    return list(yaml_files(BUNDLED / "errata"))


@cache
def erratum(id: str) -> Erratum:
    path = yaml_files(BUNDLED / "errata").get(id)
    if path is None:
        raise InputError(f"there is no erratum '{shorten(id)}'", suggest(id, erratum_ids()))
    source = read_source(path)
    with source.located():
        return load(Erratum, source.raw)


def entry_blocks(entry: Erratum, wording: Wording) -> list[Block]:
    """What is printed, what is right, and why."""
    parts = {"printed": entry.printed, "right": entry.right, "why": entry.why, "caveat": entry.caveat}
    return [wording.paragraph(f"erratum_{part}", words=words) for part, words in parts.items() if words]


def side_by_side(entries: Sequence[Erratum], wording: Wording, columns: Sequence[str]) -> Table:
    def cell(words: Words | None) -> Inline:
        return wording.phrase("words", words=words) if words else []

    header = [wording.phrase(f"column_{column}") for column in columns]
    return Table([header, *([cell(getattr(entry, column)) for column in columns] for entry in entries)], long=True)


def corrections(ids: Sequence[str], wording: Wording) -> list[Block]:
    """For a solution: wrong results in one table, each beside its true value, and other faults in words."""
    if not ids:
        return []
    entries = [erratum(id) for id in ids]
    results = [entry for entry in entries if entry.fault == "result"]
    results = results if len(results) > 1 else []
    blocks: list[Block] = [Heading(3, wording.phrase("correction"))]
    for entry in (entry for entry in entries if entry not in results):
        blocks.append(Paragraph(wording.phrase("erratum", entry=entry)))
    if results:
        blocks.append(side_by_side(results, wording, ("about", "printed", "right", "why")))
    return [Box("correction", blocks)]
