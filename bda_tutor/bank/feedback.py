"""Verdicts in words."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from bda_tutor.checking.judge import Judgement, judge, judge_label
from bda_tutor.checking.key import Key, Verdict
from bda_tutor.checking.typed import read_typed
from bda_tutor.errors import InputError, shorten
from bda_tutor.formula.latex import localise
from bda_tutor.formula.tree import FormulaError, Symbol, substitute
from bda_tutor.render.document import Inline
from bda_tutor.render.unicode import spans_text
from bda_tutor.render.wording import Wording


@dataclass(frozen=True)
class Result:
    """`read_as` is LaTeX. The message is worded only when it is read."""

    name: str
    verdict: Verdict
    read_as: str
    judgement: Judgement = field(repr=False, compare=False)
    wording: Wording = field(repr=False, compare=False)

    @classmethod
    def of(cls, name: str, judgement: Judgement, wording: Wording) -> "Result":
        return cls(name, judgement.verdict, localise(judgement.read_as, wording.lang), judgement, wording)

    @cached_property
    def spans(self) -> Inline:
        wording = self.wording if self.verdict is Verdict.MISTAKE else self.wording.about("verdicts")
        return wording.cell(self.judgement.why)

    @property
    def message(self) -> str:
        return spans_text(self.spans)

    @property
    def correction(self) -> str | None:
        """The erratum that this answer leads to."""
        return self.judgement.why.facts.get("correction")

    def as_json(self) -> dict[str, str]:
        return {"name": self.name, "verdict": self.verdict, "read_as": self.read_as, "message": self.message}


@lru_cache(maxsize=1024)
def _key(expected: str) -> Key | None:
    """None for a label."""
    try:
        typed = read_typed("undefined" if expected == "nan" else expected)
        # SymPy prints Euler's number as E.
        key = Key(substitute(typed.sides[0], {"E": Symbol("e")}) if typed.sides else None)
        key.value  # noqa: B018
    except FormulaError as error:
        if expected[:1].isalpha() and expected.replace(" ", "").replace("_", "").isalnum():
            return None
        raise InputError(
            f"cannot read the expected value '{shorten(expected)}': {error}", "Write it like 19/24."
        ) from None
    return key


def check_value(expected: str, given: str, lang: str) -> Result:
    key = None if expected.strip().casefold() == "нет" else _key(expected.strip())
    if key is None:
        other = [given.strip()] if given.strip().isalnum() and len(given) < 100 else []
        judgement = judge_label(given, [expected], [expected])
        judgement = judge_label(given, [], other) if judgement.verdict is Verdict.UNREADABLE and other else judgement
    else:
        judgement = judge(given, key)
    return Result.of("answer", judgement, Wording(lang))
