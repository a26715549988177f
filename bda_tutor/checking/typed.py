"""An answer as a student types it: unwrapped, split at its signs of equality, and read."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from bda_tutor.files.numbers import to_number
from bda_tutor.files.table import label_key
from bda_tutor.formula.latex import latex
from bda_tutor.formula.notation import LOOK_ALIKES, PLAIN
from bda_tutor.formula.reader import read
from bda_tutor.formula.scanner import MAX_LENGTH
from bda_tutor.formula.tree import Formula, FormulaError, letters

_LEAD = re.compile(r"\s*(?:\\text\{\s*)?(?:ответ|answer)\b\s*(?:[:—]|-(?=\s))?(?:\s*\})?\s*:?", re.IGNORECASE)
_DELIMITERS = re.compile(r"\$\$(.*?)\$\$|(?<!\\)\$(.+?)\$|\\\((.*?)\\\)|\\\[(.*?)\\\]", re.DOTALL)
_SIGNS = re.compile(r"[(\[{]|[)\]}]|(?<![<>!=])=(?!=)|[≈≃]|~(?=\s*[-\d])(?<![\d=]~)|\\(?:approx|simeq)(?![a-zA-Z])")
_NAME = re.compile(
    r"(?:\\?[^\W\d]\w*|\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}|[_^](?:\w|\\\w+)?|[²'.*](?![\d(])|\.\d+|\\[,;]|[\s₀-₉\u0300-\u036f]|(?<=\w)-(?=\w\w)"
    r"|(?:\\left)?[(\[].*[)\]])++"
)
# Each is replaced by text no longer than itself.
_HABITS = [
    (re.compile(habit, re.DOTALL), plain)
    for habit, plain in (
        (r"(?<!\.)[.;]\s*$|(?<=\d)(?:\.\.\.|…)\s*$", ""),
        (r'^\s*(?:["«“]([^"]*)["»”]|\*\*([^*]*)\*\*)\s*$', r" \1\2"),
        (r"(?i)^\s*(?:примерно|приблизительно|около|about|approximately)(?=\s)", "≈"),
        (r"^(\s*(?!lambda|else|try|except|finally)(?:[A-ZА-Я]|[a-zа-я]{3})[\w -]{0,20}):(?= )", r"\1="),
        (r"^(\s*),(?=\d+\s*$)", r"\1."),
        (r"(?<=\d) ?[xх] ?(?=10(?:\^|⁻)-?[({\d⁰¹²³⁴-⁹])", "*"),
        (r"(?<=\S) \(([≈=][^()]*)\)\s*$", r"  \1"),
    )
]
_RESTATED = re.compile(r"(?:^|[=≈])\s*(-?[\d.,/]+ ?%?) \((-?[\d.,/]+ ?%?)\)\s*$")
_WORDS = {
    "undefined": r"не ?сущ(?:ествует)?|не ?определ[её]н[аоы]?|нет|"
    r"does ?n[o'’]t exist|not defined|undefined|dne|∄|\\nexists",
    "diverges": r"расходится|(?:интеграл|ряд) расходится|diverges|divergent",
    "inf": r"(?:\+|плюс )?(?:бесконечность|бесконечн[аоы]|бесконечен|infinite)",
    "-inf": r"(?:-|минус )бесконечность|minus infinity",
}


@dataclass(frozen=True)
class Typed:
    """The sides of `a = b ≈ c`, or a `word` for a value that is none: `undefined` or `diverges`."""

    sides: tuple[Formula, ...] = ()
    signs: tuple[str, ...] = ()
    word: str = ""

    def latex(self) -> str:
        return "".join(f"{sign}{latex(side)}" for sign, side in zip(("", *self.signs), self.sides, strict=False))


def unwrapped(text: str) -> str:
    """The text with `Ответ:`, dollars, quotes and a final full stop blanked out, so that positions stay true."""
    if len(text) > MAX_LENGTH:
        raise FormulaError("too_long")
    text = text.translate(PLAIN)
    for _ in range(2):  # the lead may stand inside the dollars or before them
        text = _LEAD.sub(lambda lead: " " * len(lead[0]), text, count=1) if _LEAD.match(text) else text
        text = _DELIMITERS.sub(lambda found: (found[found.lastindex or 0]).center(len(found[0])), text)
    for habit, plain in _HABITS:
        if found := habit.search(text):
            text = text[: found.start()] + found.expand(plain).ljust(len(found[0])) + text[found.end() :]
    return text


def _parts(text: str) -> Iterator[tuple[str, int, str]]:
    """Each side with its position and the sign before it."""
    depth, start, sign = 0, 0, ""
    for found in _SIGNS.finditer(text):
        if found[0] in "([{" or found[0] in ")]}":
            depth += 1 if found[0] in "([{" else -1
        elif depth == 0:
            yield sign, start, text[start : found.start()]
            start, sign = found.end(), " = " if found[0] == "=" else r" \approx "
    yield sign, start, text[start:]


def _is_name(side: str) -> bool:
    """`AUC` or `P(A|B)`, but not `ln 2` or `C(5,2)`."""
    if not side.strip() or (re.search("[A-Z]{2}", side) and re.fullmatch(r"(?:[A-Z]{2,4}|[-+*/()\d\s])++", side)):
        return True  # or the formula of a metric, as in TP/(TP+FP) = 4/5
    if not re.match(r"\s*\\?[^\W\d]", side) or not _NAME.fullmatch(side.strip()):
        return False
    try:
        return bool(letters(read(side)))
    except FormulaError as error:
        return error.code != "left_to_do" and not re.search(r"(?i)\b(?:not?|не|or|или)\b", side)


def _are_alike(first: str, second: str) -> bool:
    """`0,79 (19/24)` is more likely one number said twice than a product."""
    a, b = to_number(first), to_number(second)
    return a is not None and b is not None and abs(a - b) * 20 <= abs(a)


def read_typed(text: str, units: Collection[str] = ()) -> Typed:
    """Raises FormulaError, with its position in `text`, for anything but one finished answer."""
    text = unwrapped(text)
    if units:
        unit = rf"(?:\\text\{{\s*)?(?:{'|'.join(map(re.escape, units))})\.?\}}?(?:²|\^2|\^\{{2\}})?"
        text = re.sub(rf"(?i)(?:(?<=[\d)}}])\s*|\s+){unit}\s*$", "", text)
    if boxed := re.fullmatch(r"\s*\\boxed\{([^{}]*(?:\{[^{}]*\}[^{}]*)*)\}\s*", text):
        text = " " * boxed.start(1) + boxed[1]
    if second := re.search(r"[\w)}!%][ \r]*\n\s*(?=[\w(\\])", text):
        raise FormulaError("several_answers", second.end())
    if (twice := _RESTATED.search(text)) and _are_alike(twice[1], twice[2]):
        raise FormulaError("several_answers", twice.start(2) - 1)
    parts = list(_parts(text))
    while len(parts) > 1 and _is_name(parts[0][2]):
        del parts[0]
    phrase = re.sub(r"\\text\{(.*)\}", r"\1", " ".join(parts[-1][2].casefold().split())).strip()
    for word, spellings in _WORDS.items():
        if len(parts) == 1 and re.fullmatch(spellings, phrase):
            return Typed((read(word),)) if word.endswith("inf") else Typed(word=word)
    sides = []
    for _, start, side in parts:
        try:
            sides.append(read(side))
        except FormulaError as error:
            position = None if error.position is None else start + error.position
            several = position is not None and text[position : position + 1] in (",", ";")
            raise FormulaError("several_answers" if several else error.code, position) from None
    return Typed(tuple(sides), tuple(sign for sign, _, _ in parts[1:]))


_LABEL_LEAD = re.compile(r"(?i)^(?:лучше |the )?(?:класс|модель|прогноз|признак|class|model|feature)\b\s*:?|\(x\)$")
_SYNONYMS = {"да": "yes", "нет": "no", "истина": "true", "ложь": "false"}


def read_label(text: str, options: Collection[str]) -> str | None:
    """The option that the text names. The closest spelling wins, so `a` and `A` can both be options."""

    def bare(label: str) -> str:
        return re.sub(r"\\(?:text|mathrm)|[\s_{}«»\"'“”]", "", unicodedata.normalize("NFKC", label).translate(PLAIN))

    def folded(label: str) -> str:
        label = bare(label).casefold().replace("ё", "е")
        return _SYNONYMS.get(label, label).translate(LOOK_ALIKES)

    def alike(label: str) -> str:
        return bare(label).translate(LOOK_ALIKES).casefold()

    whole = unwrapped(text).strip()
    last = whole.rpartition("=")[2].strip() if whole.count("=") == 1 else whole
    for candidate in (text.strip(), whole, last, _LABEL_LEAD.sub("", last).strip()):
        for key in (str, label_key, folded, alike):
            if len(found := [option for option in options if key(option) == key(candidate)]) == 1:
                return found[0]
    return None
