"""Why a student's own data were refused, in the page's language and with fields called as the form calls them.

Refusals are raised in English, for authors. `templates/ru/refusals.yaml` translates them, sentence by sentence.
"""

import re
from collections.abc import Callable
from functools import cache

from bda_tutor.bank.catalog import read_source
from bda_tutor.errors import InputError, shorten
from bda_tutor.render.templates import BUNDLED


@cache
def russian() -> dict[str, str]:
    """The most specific first."""
    sentences: dict[str, str] = read_source(BUNDLED / "ru" / "refusals.yaml").raw
    return dict(sorted(sentences.items(), key=lambda pair: -len(pair[0].replace("{}", ""))))


def translated(text: str) -> str:
    for english, translation in russian().items():
        if found := re.fullmatch(re.escape(english).replace(r"\{\}", "(.*)"), text):
            # A value in quotes is the student's own text; any other may be a cause within a cause.
            quoted = (text[found.start(n) - 1 : found.start(n)] == "'" for n in range(1, len(found.groups()) + 1))
            pairs = zip(found.groups(), quoted, strict=True)
            return translation.format(*(value if own else translated(value) for value, own in pairs))
    return text


def told(error: InputError, lang: str, label: Callable[[str], str | None]) -> str:
    """It never names a file, which is the server's business."""
    cause, mends = shorten(error.cause, 300), re.split(r"(?<=[.?]) (?=[A-Z])", shorten(error.mend, 400))
    if lang == "ru":
        cause, mends = translated(cause), [*map(translated, mends)]
    quotes = "«{}»" if lang == "ru" else "“{}”"
    text = re.sub(r"`(\w+)`", lambda name: quotes.format(label(name[1]) or name[1]), " ".join([f"{cause}.", *mends]))
    path = [str(part + 1) if isinstance(part, int) else label(part) or part for part in error.field[1:]]
    return f"{' › '.join(path)}: {text}" if path else text
