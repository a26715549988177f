"""How much each feature says about the class: the course's rule, filter statistics and permutation importance.

The rule calls a feature informative if P(x = v | positive) is above 0.7 or below 0.3. The variance has the divisor n.
Chi-square is that of the contingency table, without Yates's correction. F is that of one-way ANOVA. A feature's AUC
takes larger values for the positive class, so it may be below 1/2. Importance is the fall in accuracy.

A column is categorical if it holds words, has at most two values or is named so; the rule and chi-square are for these.
The other statistics are for numbers, and of two words the tested one counts as 1. The limits are 50 features,
20 classes and 100 values of a categorical feature.
"""

from collections.abc import Iterable
from fractions import Fraction

import numpy as np

from bda_tutor.kinds import Check
from bda_tutor.kinds.common.columns import Column
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.ranking import pair_share
from bda_tutor.kinds.common.tabular import column_symbol, label_symbol, shifted
from bda_tutor.kinds.feature_selection import filters
from bda_tutor.kinds.feature_selection.data import Candidates, draw_candidates
from bda_tutor.kinds.feature_selection.filters import of_feature
from bda_tutor.worksheet import Cell, Math, Quantity, Word, Worksheet, math

TOPIC = "features"
ANSWERS = {
    "p_positive.F, p_negative.F": "the share of the tested value of F in the positive class, and in the negative one",
    "informative.F": "1 if F is informative by the 0.3/0.7 rule, and 0 if not",
    "variance.F": "the variance of F",
    "chi2.F": "the chi-square statistic of F and the class",
    "f.F": "the F statistic of one-way ANOVA",
    "auc.F": "the ROC AUC of F taken as a score",
    "best_auc": "the feature whose AUC is farthest from 1/2",
    "accuracy": "the accuracy of the model",
    "importance.F": "its fall when the column F is shuffled",
    "most_important": "the feature of the greatest importance",
}
RULE = ("p_positive", "p_negative", "informative")
FILTERS = {"variance": filters.variance, "chi2": filters.chi2, "f": filters.anova, "auc": filters.auc}
PERMUTED = ("accuracy", "importance", "most_important")
CHECKED = {"rule": RULE, **{stem: (stem,) for stem in FILTERS}, "auc": ("auc", "best_auc"), "model": PERMUTED}
NOTABLE_GAP = Fraction(1, 5)  # between a value's shares in the two classes

Data = Candidates


def _features(data: Data) -> dict[str, list[str]]:
    """Those that each kind of answer exists for."""
    binary = data.positive_label is not None
    found = {stem: list(data.tested) * binary for stem in RULE}
    found |= {"variance": list(data.numbers), "chi2": list(data.cells), "f": list(data.numbers)}
    return found | {"auc": list(data.numbers) * binary, "importance": list(data.model)}


def answers(data: Data) -> list[str]:
    features = _features(data)
    found = [f"{stem}.{name}" for stem, names in features.items() for name in names]
    choices = {"best_auc": "auc", "most_important": "importance"}
    return [*["accuracy"] * bool(data.model), *found, *(c for c, stem in choices.items() if len(features[stem]) > 1)]


def main(data: Data) -> list[str]:
    return ["importance"] if data.model else [stem for stem in ("chi2", "f") if _features(data)[stem]]


def solve(data: Data, sheet: Worksheet) -> None:
    def asked(*stems: str) -> list[str]:
        return [name for name in data.names if sheet.wants(*(f"{stem}.{name}" for stem in stems))]

    as_numbers = sheet.wants("variance", "f", "auc", "best_auc", *PERMUTED)
    sheet.task(
        positive=data.positive_label,
        coded=[Word("coded", {"name": n, "value": v}) for n, v in data.indicators.items() if as_numbers],
        tested=[_event(name, data.tested[name]) for name in asked(*RULE)],
        methods=[Word(f"checked_{name}") for name, stems in CHECKED.items() if sheet.wants(*stems)],
        score=_score(data) if sheet.wants(*PERMUTED) else None,
    )
    sheet.given("n", len(data.table))
    positives = sheet.given("P", sum(data.is_positive))
    sheet.given("N", len(data.table) - positives.value)
    if sheet.wants(*RULE):
        _rule(data, sheet, asked(*RULE))
    for stem, work in FILTERS.items():
        names = list(data.numbers) if stem == "auc" and sheet.wants("best_auc") else asked(stem)
        for name in names:
            with sheet.step(stem, name=column_symbol(name), first=name == names[0]):
                work(data, sheet, name)
    if sheet.wants("best_auc"):
        _best_auc(data, sheet)
    if sheet.wants(*PERMUTED):
        _importance(data, sheet, list(data.model) if sheet.wants("most_important") else asked("importance"))


def _event(name: str, value: str) -> Math:
    return Math(f"{column_symbol(name)} = {label_symbol(value)}")


def _rule(data: Data, sheet: Worksheet, names: list[str]) -> None:
    negative = next(label for label in data.classes if label != data.positive_label)
    hits = {n: {c: sum(data.cells[n][row] == data.tested[n] for row in rows) for c, rows in data.classes.items()}
            for n in names}  # fmt: skip

    def share(stem: str, name: str, label: str) -> Quantity:
        symbol = rf"P({_event(name, data.tested[name])} \mid {_event(data.target_name, label)})"
        answer, counts = f"{stem}.{name}", {"a": hits[name][label], "b": len(data.classes[label])}
        found = sheet.define(answer, "a / b", symbol, "", range=(0, 1), **counts)
        sheet.mistake(answer, "joint", "a / n", **counts)
        sheet.mistake(answer, "inverse", "a / c", c=sum(hits[name].values()), **counts)
        return found

    with sheet.step("rule"):
        shares = {name: share("p_positive", name, str(data.positive_label)) for name in names}
        verdicts = {}
        for name, p in shares.items():
            outside = "max(0, sign(abs(p - 0.5) - 0.2))"
            verdict = sheet.compute(
                f"informative.{name}", outside, of_feature("I", name), p=p, count=True, range=(0, 1)
            )
            verdicts[name] = bool(verdict.value)
            sheet.say("verdict", name=column_symbol(name), informative=verdicts[name])
    with sheet.step("flaw"):
        for name in names:
            gap = abs(share("p_negative", name, negative).value - shares[name].value)
            if verdicts[name] != (gap >= NOTABLE_GAP):
                sheet.say("misjudged", name=column_symbol(name), informative=verdicts[name], equal=not gap)


def _best_auc(data: Data, sheet: Worksheet) -> None:
    areas = {quantity.name: quantity for quantity in sheet.quantities()}
    with sheet.step("best_auc"):
        gaps = {
            name: sheet.define(f"gap.{name}", "abs(a - 0.5)", of_feature("d", name), a=areas[f"auc.{name}"])
            for name in data.numbers
        }
    best = sheet.choose("best_auc", gaps).best
    largest = max(data.numbers, key=lambda name: areas[f"auc.{name}"].value)
    if largest not in best:
        sheet.mistake("best_auc", "largest_auc", largest)


def _score(data: Data) -> Math:
    terms = [(weight, rf"\,{column_symbol(name)}") for name, weight in data.model.items()] + [(data.intercept, "")]
    written = "".join(
        f" {'-' if weight < 0 else '+'} {'' if abs(weight) == 1 and letter else math(abs(weight), True)}{letter}"
        for weight, letter in terms
        if weight
    )
    return Math(written.removeprefix(" + ").strip() or "0")


def _accuracy(data: Data, sheet: Worksheet, name: str, symbol: str, shown: dict[str, Column]) -> Quantity:
    """Of the model when the `shown` columns stand for the table's own."""
    scores = data.scores(data.numbers | shown)
    right = [int((top > 0) == positive) for top, positive in zip(scores.numerators, data.is_positive, strict=True)]
    header: list[Cell] = [*map(column_symbol, shown), Math("s"), column_symbol(data.target_name), Word("is_right")]
    sheet.table(header, [*shown.values(), scores, data.labels, right], decimal=True, across=True)
    return sheet.define(name, "a / n", symbol, "", a=sum(right), range=(0, 1))


def _importance(data: Data, sheet: Worksheet, names: Iterable[str]) -> None:
    with sheet.step("model"):
        _accuracy(data, sheet, "accuracy", r"\mathrm{accuracy}", {})
    falls = {}
    for position, name in enumerate(names):
        answer, shuffled = f"importance.{name}", data.numbers[name].rows([row - 1 for row in data.permutation])
        with sheet.step("shuffle", name=column_symbol(name), first=not position):
            after = _accuracy(data, sheet, f"shuffled.{name}", r"\mathrm{accuracy}_{\pi}", {name: shuffled})
            falls[name] = sheet.define(answer, "accuracy - a", of_feature(r"\Delta", name), a=after, range=(-1, 1))
        sheet.mistake(answer, "accuracy_after", "a", a=after)
        if falls[name].value:
            sheet.mistake(answer, "rise", "a - accuracy", a=after)
    sheet.degenerate |= 4 * min(map(len, data.classes.values())) < len(data.table)
    sheet.degenerate |= bool(falls) and all(fall.value <= 0 for fall in falls.values())
    if sheet.wants("most_important"):
        sheet.choose("most_important", falls)


def _float_f(x: np.ndarray, dummies: np.ndarray) -> float:
    """The F test of a regression of the feature on the classes' indicators."""
    (size, count), spread = dummies.shape, any(np.ptp(x[column > 0]) for column in dummies.T)
    if not spread:
        return np.inf if np.ptp(x) and size > count else np.nan
    fitted = dummies @ np.linalg.lstsq(dummies, x, rcond=None)[0]
    return float(fitted.var() / np.mean((x - fitted) ** 2) * (size - count) / (count - 1))


def _leaders(merits: dict[str, float]) -> set[str]:
    return {name for name, merit in merits.items() if merit >= max(merits.values()) - 1e-12}


def _float_importance(data: Data, positive: np.ndarray) -> dict[str, Check]:
    terms = np.array([data.numbers[name].floats() * float(weight) for name, weight in data.model.items()])

    def accuracy(terms: np.ndarray) -> float:
        # A score that is zero but for rounding is not above zero.
        return float(np.mean((terms.sum(0) + float(data.intercept) > 1e-14 * np.abs(terms).sum(0)) == positive))

    before, falls = accuracy(terms), {}
    for index, name in enumerate(data.model):
        shuffled = terms.copy()
        shuffled[index] = terms[index, np.array(data.permutation) - 1]
        falls[name] = before - accuracy(shuffled)
    return {"accuracy": before, "most_important": _leaders(falls), **{f"importance.{n}": f for n, f in falls.items()}}


def crosscheck(data: Data) -> dict[str, Check]:
    labels, positive = np.array(data.labels), np.array(data.is_positive)
    dummies = np.array([labels == label for label in data.classes], dtype=float).T
    found: dict[str, Check] = {}
    for name, cells in data.cells.items():
        levels, codes = np.unique(cells, return_inverse=True)
        joint = np.array([np.bincount(codes, column) for column in dummies.T])
        found[f"chi2.{name}"] = len(labels) * float((joint**2 / np.outer(joint.sum(1), joint.sum(0))).sum() - 1)
        if data.positive_label is not None:
            # By Bayes' theorem, from the share of the class among the objects with the value.
            has = levels[codes] == data.tested[name]
            p, q = (float(among[has].mean() * has.mean() / among.mean()) for among in (positive, ~positive))
            values = (p, q, float(abs(p - 0.5) > 0.2 + 1e-9))
            found |= {f"{stem}.{name}": value for stem, value in zip(RULE, values, strict=True)}
    gaps = {}
    for name, column in data.numbers.items():
        x = shifted(column)
        found |= {f"variance.{name}": float(np.mean(x**2) - x.mean() ** 2), f"f.{name}": _float_f(x, dummies)}
        if data.positive_label is not None:
            area = found[f"auc.{name}"] = pair_share(x, positive)
            gaps[name] = abs(area - 0.5)
    return found | {"best_auc": _leaders(gaps)} | (_float_importance(data, positive) if data.model else {})


def draw(data: Data, dice: Dice) -> Data | None:
    return draw_candidates(data, dice)
