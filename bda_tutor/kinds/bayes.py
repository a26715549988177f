"""Total probability and Bayes' formula over a complete group of hypotheses.

The priors must sum to 1. If the event is impossible under every hypothesis that may hold, the posteriors are
undefined. It takes from 2 to 30 hypotheses.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any

import numpy as np

from bda_tutor.errors import InputError
from bda_tutor.formula.exact import undefined
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.chance import are_decimals, require_probability, require_whole
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.worksheet import Math, Word, Worksheet
from bda_tutor.worksheet.showing import grid

TOPIC = "probability"
ANSWERS = {"total": "the total probability of the event", "posterior.N": "the probability of hypothesis N given it"}
MAX_HYPOTHESES = 30
RARE = Fraction(1, 20)
SELDOM = Fraction(1, 5)


@dataclass(frozen=True)
class Hypothesis:
    prior: Annotated[Fraction, "its probability before the event"]
    likelihood: Annotated[Fraction, "the probability of the event under it"]

    def __post_init__(self) -> None:
        require_probability(self.prior, ("prior",))
        require_probability(self.likelihood, ("likelihood",))


@dataclass(frozen=True)
class Data:
    hypotheses: Annotated[list[Hypothesis], "each with its `prior` and `likelihood`; exactly one of them holds"]

    def __post_init__(self) -> None:
        if not 2 <= len(self.hypotheses) <= MAX_HYPOTHESES:
            mend = f"List from 2 to {MAX_HYPOTHESES} that cover every case."
            raise InputError(f"the number of hypotheses is {len(self.hypotheses)}", mend, field=("hypotheses",))
        require_whole(self.priors, "the priors", ("hypotheses",))

    @property
    def priors(self) -> list[Fraction]:
        return [hypothesis.prior for hypothesis in self.hypotheses]

    @property
    def likelihoods(self) -> list[Fraction]:
        return [hypothesis.likelihood for hypothesis in self.hypotheses]


def answers(data: Data) -> list[str]:
    return ["total", *(f"posterior.{n}" for n in range(1, len(data.hypotheses) + 1))]


def main(data: Data) -> list[str]:
    return ["total", "posterior.1"]


def solve(data: Data, sheet: Worksheet) -> None:
    priors, likelihoods, count = data.priors, data.likelihoods, len(data.hypotheses)
    sheet.decimals = are_decimals([*priors, *likelihoods])
    names = [Math(f"H_{{{n}}}") for n in range(1, count + 1)]
    header = (Word("hypothesis"), Math("P(H_i)"), Math(r"P(A \mid H_i)"))
    sheet.task(hypotheses=grid(header, [names, priors, likelihoods], decimal=sheet.decimals, across=True, limit=count))
    lists: dict[str, Any] = {"p": priors, "L": likelihoods}
    every = rf"\sum_{{i=1}}^{{{count}}}"
    with sheet.step("total"):
        general = rf"{every} P(H_i)\,P(A \mid H_i)"
        total = sheet.define("total", f"{every} p_i * L_i", "P(A)", general=general, range=(0, 1), **lists)
    is_even = len(set(priors)) == 1
    sheet.mistake("total", "no_weights", sum(likelihoods))
    if not is_even:
        sheet.mistake("total", "equal_priors", sum(likelihoods) / Fraction(count))
    sheet.degenerate |= len(set(likelihoods)) == 1
    if not sheet.wants("posterior"):
        return
    with sheet.step("bayes"):
        for n, (name, prior, likelihood) in enumerate(zip(names, priors, likelihoods, strict=True), 1):
            if (answer := f"posterior.{n}") not in sheet.asked:
                continue
            symbol, general = rf"P({name} \mid A)", rf"\frac{{P({name})\,P(A \mid {name})}}{{P(A)}}"
            if not total.value:
                sheet.given(answer, undefined(), symbol)
                continue
            sheet.define(answer, f"(p_{n} * L_{n}) / total", symbol, general=general, range=(0, 1), **lists)
            if prior * likelihood:
                sheet.mistake(answer, "inverse", likelihood)
                sheet.mistake(answer, "joint", prior * likelihood)
                sheet.mistake(answer, "prior", prior)
                if not is_even:
                    sheet.mistake(answer, "equal_priors", likelihood / sum(likelihoods))
        if not total.value:
            sheet.say("impossible")


def crosscheck(data: Data) -> dict[str, Check]:
    """By odds: each hypothesis against every other, with no total probability."""
    priors, likelihoods = np.array(data.priors, dtype=float), np.array(data.likelihoods, dtype=float)
    weights = priors * likelihoods
    posteriors = [1 / (weights / weight).sum() if weight else 0.0 if weights.any() else np.nan for weight in weights]
    # The mean likelihood, summed in horizontal layers.
    levels = np.sort(likelihoods)
    total = np.diff(levels, prepend=0) @ ((likelihoods >= levels[:, None]) @ priors)
    return dict(zip(answers(data), map(float, [total, *posteriors]), strict=True))


def _like(likelihood: Fraction, dice: Dice) -> Fraction:
    """Certain stays certain, and seldom stays seldom, so that a story about the original still makes sense."""
    if likelihood in (0, 1):
        return likelihood
    if SELDOM < likelihood < 1 - SELDOM:
        return dice.number("0.25", "0.75", "0.05")
    small = dice.number("0.01", SELDOM, "0.01")
    return small if likelihood <= SELDOM else 1 - small


def draw(data: Data, dice: Dice) -> Data:
    """The priors keep their order, and equal or rare ones stay so."""
    priors, count = data.priors, len(data.hypotheses)
    if len(set(priors)) > 1:
        if count == 2 and min(priors) <= RARE:
            rare = dice.number("0.005", RARE, "0.005")
            drawn = [rare, 1 - rare]
        else:
            drawn = sorted(dice.shares(count, 20 if count <= 6 else 100))
        order = sorted(range(count), key=priors.__getitem__)
        priors = [drawn[order.index(n)] for n in range(count)]
    return Data([Hypothesis(p, _like(old, dice)) for p, old in zip(priors, data.likelihoods, strict=True)])
