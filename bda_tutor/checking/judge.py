"""The verdict on each answer: the first of the rule's rows that fits."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations, islice

from bda_tutor.checking.key import Key, Verdict, claimed, links_hold, value_of
from bda_tutor.checking.typed import Typed, read_label, read_typed
from bda_tutor.formula import latex
from bda_tutor.formula.exact import Exact, approximate, is_number, special
from bda_tutor.formula.forms import form
from bda_tutor.formula.rounding import lone_decimal, round_half_up, unit_of
from bda_tutor.formula.tree import FormulaError, letters
from bda_tutor.worksheet import Choice, Mistake, Quantity, Word, Worksheet

MAX_DIGITS = 12


@dataclass(frozen=True)
class Judgement:
    """`value` is the number typed, for the answers that follow from it."""

    verdict: Verdict
    why: Word
    read_as: str = ""
    value: Exact | None = None


@dataclass(frozen=True)
class Rivals:
    """What else an answer may turn out to be, each with the words for it."""

    correct: Sequence[tuple[Key, Word]] = ()
    followed: Sequence[tuple[Key, Word]] = ()
    mistakes: Sequence[tuple[Key, Word]] = ()
    interval: tuple[Fraction, Fraction] | None = None
    units: Collection[str] = ()


def unreadable(text: str, error: FormulaError) -> Judgement:
    at = error.position
    place = {"position": None if at is None else at + 1, "rest": "" if at is None else text[at : at + 12].strip()}
    return Judgement(Verdict.UNREADABLE, Word("unreadable", {"reason": Word(f"because_{error.code}"), **place}))


def judge(text: str, key: Key, rivals: Rivals | None = None) -> Judgement:
    rivals = rivals or Rivals()
    try:
        typed = read_typed(text, rivals.units)
        values = [value_of(side) for side in typed.sides]
    except FormulaError as error:
        return unreadable(text, error)
    try:
        verdict, why = _verdict(typed, key, rivals)
    except FormulaError:
        verdict, why = Verdict.UNDECIDED, Word("undecided")
    return Judgement(verdict, why, typed.latex() or latex.text(text.strip()), values[-1] if values else None)


def _verdict(typed: Typed, key: Key, rivals: Rivals) -> tuple[Verdict, Word]:
    holds = links_hold(typed)
    if holds is None:
        return Verdict.UNDECIDED, Word("undecided")
    if not holds:
        # A chain that only cuts a decimal off is imprecise, not wrong.
        cut_off = all(key.fits(side) or key.is_near(Typed((side,))) for side in typed.sides)
        return (
            (Verdict.IMPRECISE, Word("imprecise", {"digits": key.digits}))
            if cut_off
            else (Verdict.WRONG, Word("broken_chain"))
        )
    accepted = key.accepts(typed)
    first = value_of(typed.sides[0]) if typed.sides else None
    if accepted or (rivals.interval and first is not None and rivals.interval[0] <= first <= rivals.interval[1]):
        return Verdict.CORRECT, Word("correct")
    near = key.is_near(typed)
    # A short but honest rounding of the key is never taken for a mistake that happens to give the same digits.
    lones = [lone for side in claimed(typed) if (lone := lone_decimal(side))]
    honest = near and any(lone.is_rounding_of(key.value or Fraction(0)) for lone in lones)
    for verdict, candidates in (
        (Verdict.CORRECT, rivals.correct),
        (Verdict.FOLLOW_THROUGH, rivals.followed),
        (Verdict.MISTAKE, () if honest else rivals.mistakes),
    ):
        for rival, why in candidates:
            if rival.accepts(typed):
                return verdict, why
    if near and any(abs(lone.value - (key.value or 0)) * 10**14 < abs(lone.value) for lone in lones):
        return Verdict.IMPRECISE, Word("imprecise_float")
    if near:
        return Verdict.IMPRECISE, Word("imprecise_count" if key.count else "imprecise", {"digits": key.digits})
    if accepted is None:
        return Verdict.UNDECIDED, Word("infinite_or_undefined" if typed.word else "undecided")
    if key.is_rounded_to_whole(typed):
        return Verdict.WRONG, Word("wrong_whole")
    if typed.sides and key.value is not None and letters(typed.sides[0]):
        return Verdict.WRONG, Word("wrong_letters")
    return Verdict.WRONG, Word("wrong")


def judge_label(
    text: str, best: Collection[str], options: Collection[str], rivals: Mapping[str, tuple[Verdict, Word]] | None = None
) -> Judgement:
    try:
        label = read_label(text, options)
    except FormulaError as error:
        return unreadable(text, error)
    if label is None:
        return Judgement(Verdict.UNREADABLE, Word("no_such_label", {"options": sorted(options)[:20]}))
    if label in best:
        return Judgement(Verdict.CORRECT, Word("correct"), latex.text(label))
    return Judgement(*(rivals or {}).get(label, (Verdict.WRONG, Word("wrong"))), latex.text(label))


def _is_possible(quantity: Quantity, value: Exact) -> bool:
    if not is_number(value):
        return False
    number, (low, high) = approximate(value), quantity.range
    inside = (low is None or number >= low) and (high is None or number <= high)
    return inside and (number.denominator == 1 or not quantity.count)


def _subsets(names: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """All of the student's earlier answers first, then fewer: some may have been used unrounded."""
    return islice((some for size in range(len(names), 0, -1) for some in combinations(names, size)), 32)


def _key(quantity: Quantity, value: Exact, digits: int) -> Key:
    return Key(
        None if special(value) == "undefined" else form(value),
        digits,
        quantity.count,
        quantity.domain,
        quantity.rounded,
    )


def judge_sheet(
    sheet: Worksheet,
    texts: Mapping[str, str],
    digits: Callable[[str], int],
    units: Collection[str] = (),
    second_keys: Mapping[str, Sequence[Exact]] | None = None,
) -> dict[str, Judgement]:
    judged: dict[str, Judgement] = {}
    own: dict[str, Exact] = {}  # the student's earlier answers that are possible and are not the key itself
    for name, result in sheet.results.items():
        if name not in texts:
            continue
        reworked: list[tuple[bool, Exact]] = []
        for some in _subsets([source for source in own if source in result.sources()]):
            with suppress(FormulaError):
                accepted = all(judged[source].verdict is Verdict.CORRECT for source in some)
                reworked.append((accepted, result.reworked({source: own[source] for source in some})))
        mistakes = [mistake for mistake in sheet.mistakes if mistake.answer == name]
        second = (second_keys or {}).get(name, ())
        if isinstance(result, Choice):
            rivals = {mistake.value: (Verdict.MISTAKE, mistake.why) for mistake in mistakes}
            rivals |= {
                label: (Verdict.FOLLOW_THROUGH, Word("follow_through")) for _, best in reworked for label in best
            }
            judged[name] = judge_label(texts[name], (*result.best, *second), result.merits, rivals)
            continue
        judged[name] = _judge_quantity(
            texts[name],
            replace(result, also=(*result.also, *second)) if second else result,
            digits(name),
            reworked,
            mistakes,
            units,
        )
        value = judged[name].value
        if value is not None and value != result.value and _is_possible(result, value):
            own[name] = value
    return {name: judged[name] for name in texts}


def _judge_quantity(
    text: str,
    quantity: Quantity,
    digits: int,
    reworked: Sequence[tuple[bool, Exact]],
    mistakes: Sequence[Mistake],
    units: Collection[str],
) -> Judgement:
    def key(value: Exact) -> Key:
        return _key(quantity, value, digits)

    rounded = [value for accepted, value in reworked if accepted and _is_possible(quantity, value)]
    rivals = Rivals(
        [(key(value), Word("correct")) for value in (*quantity.also, *(quantity.interval or ()))]
        + [(key(value), Word("correct_from_rounded")) for value in rounded],
        [(key(value), Word("follow_through")) for _, value in reworked],
        [(replace(key(mistake.value), count=False), mistake.why) for mistake in mistakes],
        quantity.interval,
        units,
    )
    return judge(text, key(quantity.value), rivals)


def coincides(sheet: Worksheet, mistake: Mistake) -> bool:
    """Whether a mistake happens to give the key."""
    result = sheet.results[mistake.answer]
    if isinstance(result, Choice):
        return mistake.value in result.best
    if is_number(result.value) and is_number(mistake.value):
        key = approximate(result.value)
        return abs(key - approximate(mistake.value)) * 10**30 <= abs(key)
    return bool(result.value == mistake.value)


def digits_apart(sheet: Worksheet, mistake: Mistake, least: int) -> int:
    """The significant digits from which on this mistake never rounds to the same as its key."""
    result = sheet.results[mistake.answer]
    if isinstance(result, Choice) or result.count or not (is_number(result.value) and is_number(mistake.value)):
        return least
    key, wrong = approximate(result.value), approximate(mistake.value)
    for digits in range(least, MAX_DIGITS if key else 0):
        unit = unit_of(key, digits)
        if abs(key - wrong) > unit:
            break
        if round_half_up(key, unit) == round_half_up(wrong, unit):
            least = digits + 1
    return least


def distinct_mistakes(sheet: Worksheet, least: int) -> list[Mistake]:
    """Less those that give the key, or all but give it, as the divisor n - 1 does on a long table."""
    return [
        mistake
        for mistake in sheet.mistakes
        if not coincides(sheet, mistake) and (mistake.own or digits_apart(sheet, mistake, least) <= least + 2)
    ]


def enough_digits(sheet: Worksheet, least: int) -> int:
    return max([least, *(digits_apart(sheet, mistake, least) for mistake in sheet.mistakes)])
