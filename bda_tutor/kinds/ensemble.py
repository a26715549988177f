"""An ensemble: the error of a majority vote of independent classifiers, and the variance of an average of regressors.

The voters choose between two classes and each errs with the same probability, a number or a letter. An even number
of them may tie, and `tie` says what follows: by default a fair coin decides. The members of an average share one
variance and one pairwise correlation. Limits: 201 voters (15 with a letter) and a million members.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from math import comb
from typing import Annotated, Any, Literal

import numpy as np

from bda_tutor.errors import InputError, shorten
from bda_tutor.files.numbers import to_number
from bda_tutor.formula.exact import letter
from bda_tutor.formula.notation import LOOK_ALIKES
from bda_tutor.formula.rounding import number_text, places_of
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.worksheet import Math, Worksheet, math

TOPIC = "trees"
ANSWERS = {
    "majority_error": "the probability that the vote is wrong; a formula if `error` is a letter",
    "error_at": "the value of that formula at `at`",
    "average_variance": "the variance of the mean of the members' answers",
    "average_std": "its square root",
}
MAX_VOTERS = 201
MAX_VOTERS_BY_LETTER = 15
MAX_MEMBERS = 10**6
MAX_WORKED = 4
# The errors that variants draw: hundredths and simple fractions below one half.
CHANCES = sorted({Fraction(k, n) for n in (*range(3, 16), 100) for k in range(1, n) if 1 < 25 * Fraction(k, n) < 12})


@dataclass(frozen=True)
class Data:
    voters: Annotated[int | None, "how many classifiers vote"] = None
    error: Annotated[str | None, "the probability that one of them errs: a number, or a letter such as p"] = None
    at: Annotated[Fraction | None, "a value of the letter, at which the formula is also to be found"] = None
    tie: Annotated[Literal["coin", "wrong", "right"], "a tied vote is settled by a coin, or counts so"] = "coin"
    members: Annotated[int | None, "how many regressors are averaged"] = None
    variance: Annotated[Fraction | None, "the variance of each member's answer"] = None
    correlation: Annotated[Fraction | None, "the correlation of any two members; 0 if left out"] = None

    def __post_init__(self) -> None:
        votes = any(value is not None for value in (self.voters, self.error, self.at))
        averages = any(value is not None for value in (self.members, self.variance, self.correlation))
        for name in ("voters", "error") * (votes or not averages) + ("members", "variance") * averages:
            if getattr(self, name) is None:
                mend = "Give `voters` and `error` for a vote, or `members` and `variance` for an average."
                raise InputError(f"the field '{name}' is missing", mend)
        if self.voters is not None:
            self._check_vote(self.voters)
        if self.members is not None:
            _check_range("members", self.members, 1, MAX_MEMBERS)
            # Below this bound the variance of the sum would be negative.
            _check_range("correlation", self.correlation, Fraction(-1, max(self.members - 1, 1)), 1)
        if self.variance is not None and self.variance < 0:
            raise InputError("the variance is negative", "Give 0 or more.", field=("variance",))

    def _check_vote(self, voters: int) -> None:
        if isinstance(self.p, str):
            if not re.fullmatch("[a-df-jlmo-z]", self.p):
                mend = "Give a probability, or a small Latin letter other than e, k and n."
                raise InputError(f"'{shorten(self.p)}' is neither a number nor a free letter", mend, field=("error",))
            _check_range("at", self.at, 0, 1)
        elif self.at is not None:
            raise InputError("`at` is for an error that is a letter", "Remove it, or write `error: p`.", field=("at",))
        else:
            _check_range("error", self.p, 0, 1)
        _check_range("voters", voters, 1, MAX_VOTERS_BY_LETTER if isinstance(self.p, str) else MAX_VOTERS)

    @cached_property
    def p(self) -> Fraction | str:
        value = to_number(self.error or "0")
        return (self.error or "").translate(LOOK_ALIKES) if value is None else value


def _check_range(name: str, value: Fraction | int | None, low: Fraction | int, high: int) -> None:
    if value is not None and not low <= value <= high:
        cause = f"{shorten(number_text(Fraction(value)))} is out of range here"
        raise InputError(cause, f"Give a value from {low} to {high:,}.", field=(name,))


def answers(data: Data) -> list[str]:
    return main(data) + ["average_std"] * bool(data.members)


def main(data: Data) -> list[str]:
    given = {"majority_error": data.voters, "error_at": data.at, "average_variance": data.members}
    return [name for name, value in given.items() if value is not None]


def solve(data: Data, sheet: Worksheet) -> None:
    votes, averages = sheet.wants("majority_error", "error_at"), sheet.wants("average_variance", "average_std")
    written = (data.p, data.at, data.variance, data.correlation)
    sheet.decimals = all(places_of(value) is not None for value in written if isinstance(value, Fraction))
    sheet.task(votes=votes, averages=averages, valued=sheet.wants("error_at"))
    if data.voters and votes:
        symbolic = isinstance(data.p, str)
        sheet.task(error=Math(data.p) if symbolic else data.p, letter=Math(data.p if symbolic else "p"))
        sheet.task(even=data.voters % 2 == 0, symbolic=symbolic)
        _vote(data, sheet, data.voters)
    if data.members and averages:
        _average(data, sheet, data.members)


def _chance(n: int, k: int, ways: int) -> str:
    """That just k of n voters err, in any of so many ways; a factor of 1 is left out."""
    powers = [base + f"^{power}" * (power > 1) for base, power in (("p", k), ("(1 - p)", n - k)) if power]
    return " ".join([str(ways)] * (ways > 1) + powers)


def _vote(data: Data, sheet: Worksheet, n: int) -> None:
    least, half = n // 2 + 1, n % 2 == 0 and data.tie == "coin"
    counts = range(least - (n % 2 == 0 and data.tie != "right"), n + 1)
    p = sheet.given("p", letter(data.p), data.p) if isinstance(data.p, str) else sheet.given("p", data.p)

    def tail(terms: Iterable[str]) -> str:
        return "1/2 * " * half + " + ".join(terms)

    with sheet.step("binomial", least=least):
        sheet.show(rf"P_k = C_n^k {p.symbol}^k (1 - {p.symbol})^{{n - k}}")
        worked = isinstance(data.p, str) or len(counts) <= MAX_WORKED
        chances = [(sheet.define if worked else sheet.compute)(f"P_{k}", _chance(n, k, comb(n, k))) for k in counts]
        if not worked:
            ways = [math(Fraction(comb(n, k))) for k in counts]
            sheet.table([Math("k"), Math("C_n^k"), Math("P_k")], [counts, ways, chances])
    with sheet.step("majority"):
        formula = tail(chance.name for chance in chances)
        if isinstance(data.p, str):
            sheet.define("majority_error", formula, "Q", domain={data.p: (Fraction(0), Fraction(1))})
        elif worked:
            sheet.define("majority_error", formula, "Q", range=(0, 1))
        else:
            terms = [chances[0].value / (1 + half), *(chance.value for chance in chances[1:])]
            general = r"\frac{1}{2} " * half + rf"{chances[0].symbol} + \dots + {chances[-1].symbol}"
            sheet.total("majority_error", terms, "Q", general, range=(0, 1))
    if data.at is not None and sheet.wants("error_at"):
        with sheet.step("value"):
            formula = tail(_chance(n, k, comb(n, k)) for k in counts)
            sheet.define("error_at", formula, f"Q({math(data.at, sheet.decimals)})", "", p=data.at, range=(0, 1))
    for code, wrong in _vote_slips(n, counts[0], half).items():
        sheet.mistake("majority_error", code, wrong)
        sheet.mistake("error_at", code, wrong, p=data.at)


def _vote_slips(n: int, fewest: int, half: bool) -> dict[str, str]:
    """The vote fails from `fewest` errors on; with `half`, that first case counts one half."""
    least, one_way = n // 2 + 1, f"p^k * (1 - p)^({n} - k)"
    every_way = f"binomial({n}; k) * {one_way}"

    def summed(term: str, first: int) -> str:
        return rf"(\sum_{{k={first}}}^{{{n}}} {term})"

    def tail(term: str) -> str:
        return f"({summed(term, fewest)} + {summed(term, least)}) / 2" if half else summed(term, fewest)

    slips = {"right_vote": f"1 - {tail(every_way)}"}
    if n > 2:
        slips |= {"no_ways": tail(one_way), "bare_majority": _chance(n, least, comb(n, least)), "all_err": f"p^{n}"}
    return slips | ({"no_ties": summed(every_way, least)} if half else {})


def _average(data: Data, sheet: Worksheet, n: int) -> None:
    given: dict[str, Any] = {"D": data.variance, "n": n, "rho": data.correlation or 0}
    with sheet.step("average"):
        formula = "rho * D + (1 - rho) * D / n" if data.correlation else "D / n"
        sheet.define("average_variance", formula, r"D_{\mathrm{avg}}", range=(0, None), **given)
        if data.correlation and data.correlation > 0:
            sheet.say("floor")
    slips = {"sum": "average_variance * n^2", "squared_count": "average_variance / n"}
    slips |= {"independent": "D / n"} if data.correlation else {"no_fall": "D"}
    if sheet.wants("average_std"):
        with sheet.step("std"):
            sheet.define("average_std", "sqrt(average_variance)", r"\sigma_{\mathrm{avg}}", range=(0, None))
        sheet.mistake("average_std", "no_root", "average_variance")
    for code, wrong in slips.items():
        sheet.mistake("average_variance", code, wrong, **given)
        sheet.mistake("average_std", code, f"sqrt({wrong})", **given)


def _vote_error(voters: int, tie: str, p: float) -> float:
    """The law of the number of errors is built up one voter at a time, with no binomial coefficients."""
    law = np.ones(1)
    for _ in range(voters):
        law = np.convolve(law, [1 - p, p])
    lead = 2 * np.arange(voters + 1) - voters
    return float(law @ np.heaviside(lead, {"coin": 0.5, "wrong": 1, "right": 0}[tie]))


def crosscheck(data: Data) -> dict[str, Check]:
    found: dict[str, Check] = {}
    if data.voters:
        error = partial(_vote_error, data.voters, data.tie)
        found["majority_error"] = error if isinstance(data.p, str) else error(float(data.p))
        found["error_at"] = error(float(data.at or 0))
    if data.members:
        # Every row of the correlation matrix has the same mean, and that is the mean of the whole matrix.
        row = np.append(1, np.full(data.members - 1, float(data.correlation or 0)))
        variance = float(data.variance or 0) * float(row.mean() if row.sum() > 1e-13 else 0)
        found |= {"average_variance": variance, "average_std": variance**0.5}
    return found


def draw(data: Data, dice: Dice) -> Data:
    if data.voters:
        chance = dice.choice(CHANCES)
        if isinstance(data.p, str):  # only the number of voters can change the formula
            voters = min(data.voters, 9)
            data = replace(data, voters=dice.choice([n for n in (voters - 2, voters, voters + 2) if n > 1]))
            data = replace(data, at=None if data.at is None else chance)
        else:
            data = replace(data, error=number_text(chance))
    if data.members:
        members = dice.choice((4, 5, 8, 10, 16, 20, 25, 40, 50, 100))
        correlation = data.correlation and dice.number("0.1", "0.8", "0.05")
        data = replace(data, members=members, variance=dice.number(2, 60, 1), correlation=correlation)
    return data
