"""Links that fail as formulas, but that people write in another sense."""

import math
import re
from fractions import Fraction

from bda_tutor.audit.chains import Side
from bda_tutor.audit.readings import DECIMAL

_FACTORS = (7, 12, 24, 60, 100, 365, 3600, 2**10, 2**20, 2**30, 10**3, 10**5, 10**6, 10**9, 10**12)
_PROPORTION = re.compile(rf"{DECIMAL}(?: ?[:/] ?{DECIMAL}){{2,}}")
_NO_FUNCTION = r"(?:(?<![A-Za-zС])|(?<=cdot)|(?<=left)|(?<=times))"
_VECTOR = re.compile(_NO_FUNCTION + r"[(\[]-?\d+,-?\d+(?:\\right)?[)\]](?!\s*\^\{?\d)")
_MATRIX = re.compile(r"\^\{?(?:T\b|\\top|\\mathsf|\\intercal)|\^T|(?<![\w\\])I(?![\w(\[])")

_WITH_UNITS = re.compile(r"\d (?:[ckm]m|kg|ml)\b")
# Degrees, the size of a set, a proportion called pi, and times of day.
_OTHER_SENSE = re.compile(
    r"(?:sin|cos|tan|tg|cot)\W{0,3}\d\d(?![\d.,])|\| ?\\\{|1 ?- ?(?:\\pi|π)\b(?! ?/)|\d:\d\d ?- ?\d\d?:\d\d"
)
# What may follow the closing dollar.
UNIT_AFTER = re.compile(
    r"(?:\$+|\\\))[ ~]*(?:\\?%|млн|млрд|тыс|процент|мин|час|[КМГkKMG][БB]|[mb]illion|thousand|hour|min|per|[kKMB]\b)"
)
# The rest of the sentence says that the equality fails, or that it is an approximation of method.
DISOWNED = re.compile(
    r"(?i)[^\n=]{0,8}[^.\n=]{0,40}?(?:contradict|which fails|which is (?:false|impossible)|absurd|противореч"
    r"|что неверно|что невозможно|stirling|poisson approx|стирлинг|приближени\w+ пуассона)"
)


def is_excused(left: Side, right: Side, a: Fraction | None, b: Fraction | None) -> bool:
    """`a` and `b` are the sides' values, if they have any."""
    both = f"{left.text} {right.text}"
    cut_short = left.unsure or right.unsure
    order_only = right.sign == r"\sim" and re.search(r"10\^|^10*$", right.text)
    if cut_short or order_only or _OTHER_SENSE.search(both):
        return True
    if a is None or b is None:
        return bool(_MATRIX.search(both) or _WITH_UNITS.search(both))  # letters that are no numbers
    in_degrees = re.search(r"a(?:rc)?(?:sin|cos|tan|c?tg)", both) and abs(a * 180 / Fraction(math.pi) - b) <= 1
    proportion = _PROPORTION.fullmatch(left.text) and _PROPORTION.fullmatch(right.text)
    # (1,2) is a pair, unless the comma is decimal elsewhere in the link.
    vectors = _VECTOR.search(both) and not re.search(r"\d(?:,|\{,\})\d", _VECTOR.sub("", both))
    return bool(in_degrees or proportion or vectors or (right.unit and _is_change_of_unit(a, b)))


def _is_change_of_unit(a: Fraction, b: Fraction) -> bool:
    """Whether two numbers differ by a factor such as 60; thousands and millions may be rounded to whole ones."""
    if a * b <= 0:
        return False
    scaled = any(abs(a / b / factor - 1) < 0.01 or abs(b / a / factor - 1) < 0.01 for factor in _FACTORS)
    return scaled or any(2 * abs(a / factor - b) <= min(abs(b), Fraction(1)) for factor in _FACTORS if factor >= 1000)
