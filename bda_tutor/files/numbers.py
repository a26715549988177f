"""Numbers as people and spreadsheets spell them."""

import re
from fractions import Fraction

from bda_tutor.errors import InputError, shorten
from bda_tutor.formula.notation import PLAIN

MAX_DIGITS = 60
_SIMPLE = re.compile(r"(-?[0-9]{1,25})(?:[.,]([0-9]{1,25}))?")
_GENERAL = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?|[-+]?[0-9]+/0*[1-9][0-9]*")
# Thousands are grouped beyond doubt: by spaces, by a repeated mark, or by one mark before the other.
_GROUPED = re.compile(
    r"[-+]?[1-9]\d{0,2}(?:([ '’])\d{3}(?:\1\d{3})*(?:[.,]\d+)?|([.,])\d{3}(?:(?:\2\d{3})+|(?:\2\d{3})*(?!\2)[.,]\d+))"
)


def to_number(text: str) -> Fraction | None:
    if simple := _SIMPLE.fullmatch(text):
        decimals = simple[2] or ""
        return Fraction(int(simple[1] + decimals), 10 ** len(decimals))
    text = text.translate(PLAIN).strip()
    scale = 100 if text.endswith("%") else 1
    text = re.sub(r"\s*%$|(?<=/) | (?=/)|(?<=^-) ", "", text)
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1] or grouped[2], "")
    text = text.replace(",", ".")
    return Fraction(text) / scale if len(text) <= MAX_DIGITS and _GENERAL.fullmatch(text) else None


def number(text: str) -> Fraction:
    value = to_number(text)
    if value is None:
        mend = f"Write it like 0.25, 0,25, 1/4 or 2.5e-1, in at most {MAX_DIGITS} digits and below 1e99."
        raise InputError(f"'{shorten(text)}' is not a number", mend)
    return value


def doubtful_spelling(cells: list[str]) -> int | None:
    """The place of a `1,234` or `1.234` that the rest of its column suggests is over a thousand."""
    whole = "\n".join(cells)
    for mark, other in (",.", ".,"):
        ambiguous = rf"[-+]?[1-9]\d{{0,2}}[{mark}]\d{{3}}"
        if mark not in whole or not re.search(rf"(?m)^{ambiguous}$", whole):
            continue
        decimal_use = re.search(rf"(?m)^[-+]?(?:0|\d{{4,}})[{mark}]\d+$|[{mark}](?:\d{{1,2}}|\d{{4,}})$", whole)
        grouping = other in whole or re.search(rf"[{mark}]\d{{3}}[{mark}]", whole)
        hundreds = mark == "," and re.search(r"(?m)^[-+]?[1-9]\d\d$", whole)
        if grouping or (hundreds and not decimal_use):
            return next(index for index, cell in enumerate(cells) if re.fullmatch(ambiguous, cell))
    return None
