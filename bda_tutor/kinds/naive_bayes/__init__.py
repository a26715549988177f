"""The naive Bayes classifier on categorical features: priors, likelihoods, scores and posteriors.

With smoothing a, a likelihood is (matches + a) / (class size + a V), where V counts the values that the feature
takes in the table; a value never seen does not add to V. Priors are plain shares unless `smooth_prior` is set.
Where classes tie, any of them is right; where every score is zero, all tie and the posteriors are undefined.
It takes up to 30 classes and 500 features.
"""

from collections.abc import Mapping
from fractions import Fraction
from math import prod

import numpy as np

from bda_tutor.formula.latex import is_symbol
from bda_tutor.formula.tree import Symbol, joined
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.tabular import column_symbol, label_symbol
from bda_tutor.kinds.naive_bayes.data import Feature, Training, draw_training
from bda_tutor.worksheet import Cell, Math, Quantity, Word, Worksheet

TOPIC = "classification"
ANSWERS = {
    "prior.C": "the prior probability of class C",
    "score.C": "its prior times the likelihoods of the query's values",
    "posterior.C": "its score over the sum of the scores",
    "prediction": "the class of the greatest score",
}
MAX_WRITTEN = 15  # likelihoods worked one by one; more go in a table

Data = Training


def answers(data: Data) -> list[str]:
    return [*(f"{name}.{label}" for name in ("prior", "score", "posterior") for label in data.sizes), "prediction"]


def main(data: Data) -> list[str]:
    return ["posterior", "prediction"]


def _symbol(word: str) -> Math:
    """`x_j`, `a` and `-1` are maths; any other name or value is text."""
    return column_symbol(word) if is_symbol(word) else label_symbol(word)


def _event(column: str, value: str) -> Math:
    return Math(f"{_symbol(column)} = {_symbol(value)}")


def _is_written_out(data: Data) -> bool:
    return len(data.features) * len(data.sizes) <= MAX_WRITTEN


def _likelihood(data: Data, feature: Feature, label: str, smoothing: Fraction) -> Fraction:
    return (feature.matches[label] + smoothing) / (data.sizes[label] + smoothing * len(feature.levels))


def solve(data: Data, sheet: Worksheet) -> None:
    query = [_event(feature.name, feature.value) for feature in data.features]
    sheet.task(query=query, class_column=_symbol(data.target_name))
    priors = _priors(data, sheet)
    if not sheet.wants("score", "posterior", "prediction"):
        return
    scores = _scores(data, sheet, priors, _likelihoods(data, sheet))
    merits = _posteriors(data, sheet, scores) if sheet.wants("posterior") else scores
    if sheet.wants("prediction"):
        possible = any(score.value for score in scores.values())
        with sheet.step("decide"):
            best = sheet.choose("prediction", merits if possible else scores).best
            sheet.say("undecided_class" if not possible else "tie" if len(best) > 1 else "winner", best=list(best))
    values = [score.value for score in scores.values()]
    sheet.degenerate |= 0 in values or values.count(max(values)) > 1
    sheet.degenerate |= any(len(feature.levels) == 1 for feature in data.features)
    _mistakes(data, sheet, priors, scores)


def _share(sheet: Worksheet, name: str, symbol: str, smoothing: Fraction, **counts: int) -> Quantity:
    """Prints the share of m among n, smoothed over V values."""
    formula = "m / n" if not smoothing else "(m + 1) / (n + V)" if smoothing == 1 else "(m + a) / (n + a * V)"
    a = sheet.given("alpha", smoothing, decimal=True)
    inputs: dict[str, Quantity | int] = {"a": a, **counts}
    return sheet.define(name, formula, symbol, general="", range=(0, 1), **inputs)


def _priors(data: Data, sheet: Worksheet) -> dict[str, Quantity]:
    smoothing, rows, priors = data.smoothing * data.smooth_prior, len(data.table), {}
    with sheet.step("priors", smoothed=bool(smoothing)):
        sheet.table([Word("class"), Math("n_c")], [list(data.sizes), list(data.sizes.values())], across=True)
        for label, size in data.sizes.items():
            name, symbol = f"prior.{label}", f"P({_event(data.target_name, label)})"
            priors[label] = _share(sheet, name, symbol, smoothing, m=size, n=rows, V=len(data.sizes))
            if len(set(data.sizes.values())) > 1:
                code = "prior_not_smoothed" if smoothing else "equal_priors"
                sheet.mistake(name, code, Fraction(size, rows) if smoothing else Fraction(1, len(data.sizes)))
    return priors


def _likelihoods(data: Data, sheet: Worksheet) -> Mapping[str, list[Quantity | Fraction]]:
    features, events = data.features, sheet.facts["query"]
    found: dict[str, list[Quantity | Fraction]] = {label: [] for label in data.sizes}
    with sheet.step("likelihoods"):
        if _is_written_out(data):
            header: list[Cell] = [Word("value"), *(Word("matches_in", {"label": label}) for label in data.sizes)]
            columns = [events, *([feature.matches[label] for feature in features] for label in data.sizes)]
            if data.smoothing:
                header, columns = [*header, Math("V")], [*columns, [len(feature.levels) for feature in features]]
            sheet.table(header, columns)
        rows = []
        for label, size in data.sizes.items():
            for event, feature in zip(events, features, strict=True):
                m, levels = feature.matches[label], len(feature.levels)
                if _is_written_out(data):
                    symbol = rf"P({event} \mid {_event(data.target_name, label)})"
                    found[label].append(_share(sheet, symbol, symbol, data.smoothing, m=m, n=size, V=levels))
                else:
                    found[label].append(_likelihood(data, feature, label, data.smoothing))
                    rows.append((label, event, m, size, levels, found[label][-1]))
        if rows:
            header = [Word("class"), Word("value"), Math("m"), Math("n_c"), Math("V"), Word("likelihood")]
            kept = [n for n, cell in enumerate(header) if data.smoothing or cell != "V"]
            sheet.table([header[n] for n in kept], [[row[n] for row in rows] for n in kept])
        if unseen := [event for event, feature in zip(events, features, strict=True) if not feature.matches]:
            sheet.say("unseen", events=unseen)
    return found


def _scores(
    data: Data, sheet: Worksheet, priors: dict[str, Quantity], likelihoods: Mapping[str, list[Quantity | Fraction]]
) -> dict[str, Quantity]:
    scores = {}
    with sheet.step("scores"):
        for label, prior in priors.items():
            factors = {f"L{n}": factor for n, factor in enumerate([prior, *likelihoods[label]])}
            product = joined("mul", [*map(Symbol, factors)])
            name, symbol = f"score.{label}", f"s_{{{_symbol(label)}}}"
            if _is_written_out(data):
                scores[label] = sheet.define(name, product, symbol, general="", range=(0, 1), **factors)
            else:
                scores[label] = sheet.compute(name, product, symbol, range=(0, 1), **factors)
                sheet.conclude(scores[label], [])
        ruled_out = [label for label, score in scores.items() if not score.value]
        if len(ruled_out) == len(scores):
            sheet.say("all_zero")
        elif ruled_out:
            sheet.say("zero_score", classes=ruled_out)
    return scores


def _posteriors(data: Data, sheet: Worksheet, scores: dict[str, Quantity]) -> dict[str, Quantity]:
    terms, posteriors = {f"s{n}": score for n, score in enumerate(scores.values())}, {}
    with sheet.step("posteriors"):
        evidence = sheet.define("evidence", joined("add", [*map(Symbol, terms)]), "P(x)", general=None, **terms)
        for label, score in scores.items():
            name, symbol = f"posterior.{label}", rf"P({_event(data.target_name, label)} \mid x)"
            # A posterior that is not asked is printed only for the decision to compare.
            shown = evidence.value and (name in sheet.asked or sheet.wants("prediction"))
            work = sheet.define if shown else sheet.compute
            posteriors[label] = work(name, "s / Z", symbol, s=score, Z=evidence, range=(0, 1))
        if not evidence.value:
            sheet.say("no_posteriors")
    return posteriors


def _mistakes(data: Data, sheet: Worksheet, priors: dict[str, Quantity], scores: dict[str, Quantity]) -> None:
    slips = {"no_prior": {label: scores[label].value / prior.value for label, prior in priors.items()}}
    if data.smoothing:
        slips["no_smoothing"] = {
            label: prior.value * prod(_likelihood(data, feature, label, Fraction(0)) for feature in data.features)
            for label, prior in priors.items()
        }
    for code, wrong in slips.items():
        evidence = sum(wrong.values())
        for label, score in wrong.items():
            sheet.mistake(f"score.{label}", code, score)
            if evidence and (code != "no_prior" or len(set(data.sizes.values())) > 1):
                sheet.mistake(f"posterior.{label}", code, score / evidence)
    evidence = sum(score.value for score in scores.values())
    for label, score in scores.items():
        if evidence:
            sheet.mistake(f"posterior.{label}", "not_normalised", score.value)
            sheet.mistake(f"score.{label}", "normalised", score.value / evidence)


def crosscheck(data: Data) -> dict[str, Check]:
    """In logarithms, so that classes are still told apart when their scores are too small for a float."""
    classes, alpha = list(data.sizes), float(data.smoothing)
    members = np.array(data.labels) == np.array(classes)[:, None]
    weights = members.sum(axis=1) + alpha * data.smooth_prior
    priors = weights / weights.sum()
    logs = np.log(priors)
    for feature in data.features:
        same, levels = np.array(feature.cells, dtype=object) == feature.value, len(set(feature.cells))
        logs += np.log((members & same).sum(axis=1) + alpha) - np.log(members.sum(axis=1) + alpha * levels)
    columns = {"prior": priors, "score": np.exp(logs), "posterior": np.exp(logs - np.logaddexp.reduce(logs))}
    found: dict[str, Check] = {
        f"{name}.{label}": float(column[n]) for name, column in columns.items() for n, label in enumerate(classes)
    }
    return found | {"prediction": {label for n, label in enumerate(classes) if logs[n] >= logs.max() - 1e-9}}


def draw(data: Data, dice: Dice) -> Data | None:
    return draw_training(data, dice)
