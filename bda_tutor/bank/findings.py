"""An audit's findings in words."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from bda_tutor.audit.links import Link
from bda_tutor.audit.numbers import Status
from bda_tutor.errors import shorten
from bda_tutor.render.wording import Wording
from bda_tutor.worksheet import Math, Word
from bda_tutor.worksheet.showing import value_text


def _value(value: Fraction | None) -> Math | None:
    """Exact where that is short, and in decimals."""
    if value is None:
        return None
    close = value.limit_denominator(10_000)
    return value_text(close if abs(close - value) <= abs(value) / 10**12 else value, 6)


def finding(link: Link, wording: Wording) -> str:
    """What is wrong with a false or doubtful link."""
    code = "doubtful" if link.status is Status.DOUBTFUL else f"false_{link.about}"
    left, right = map(_value, link.exact)
    return wording.about("audit").text(
        code, left=shorten(link.left, 70), right=shorten(link.right, 70), left_value=left, right_value=right
    )


def counts(links: Sequence[Link], wording: Wording) -> str:
    tally = Counter(link.status for link in links)
    parts = [Word("count", {"name": Word(status.name.lower() + "_name"), "count": tally[status]}) for status in Status]
    return wording.about("audit").text("counts", total=len(links), parts=parts)
