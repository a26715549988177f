"""The statistics that judge one feature at a time, each worked as a step."""

from collections import Counter
from fractions import Fraction

from bda_tutor.formula.exact import total, undefined
from bda_tutor.kinds.common.columns import column_total
from bda_tutor.kinds.common.ranking import cells_under, ranked, tied_pairs
from bda_tutor.kinds.common.tabular import column_symbol
from bda_tutor.kinds.feature_selection.data import Candidates
from bda_tutor.worksheet import Cell, Math, Word, Worksheet


def of_feature(symbol: str, name: str) -> Math:
    return Math(f"{symbol}[{column_symbol(name)}]")


def variance(data: Candidates, sheet: Worksheet, name: str) -> None:
    x, answer = data.numbers[name], f"variance.{name}"
    mean = sheet.define("mean", "S / n", r"\bar{x}", r"\frac{1}{n} \sum_i x_i", S=x.sum(), decimal=True)
    squares = (x - mean.value).squared()
    column_total(sheet, "Q", squares, "Q", r"\sum_i (x_i - \bar{x})^2", decimal=True)
    sheet.define(answer, "Q / n", of_feature(r"\mathrm{Var}", name), range=(0, None))
    sheet.mistake(answer, "divisor_less_one", "Q / (n - 1)")
    if mean.value:
        sheet.mistake(answer, "not_centred", x @ x / len(x))


def chi2(data: Candidates, sheet: Worksheet, name: str) -> None:
    pairs, sizes = Counter(zip(data.cells[name], data.labels, strict=True)), Counter(data.cells[name])
    cells = [(value, label) for value in data.levels[name] for label in data.classes]
    observed = [pairs[cell] for cell in cells]
    expected = [Fraction(sizes[value] * len(data.classes[label]), len(data.table)) for value, label in cells]
    gaps = [abs(o - e) for o, e in zip(observed, expected, strict=True)]
    terms = [gap**2 / e for gap, e in zip(gaps, expected, strict=True)]
    header: list[Cell] = [column_symbol(name), column_symbol(data.target_name), *map(Math, ("O", "E", "(O - E)^2/E"))]
    sheet.table(header, [*zip(*cells, strict=True), observed, expected, terms], across=True)
    answer = f"chi2.{name}"
    statistic = sheet.total(answer, terms, of_feature(r"\chi^2", name), range=(0, None))
    sheet.degenerate |= not statistic.value
    sheet.mistake(answer, "not_scaled", total(gap**2 for gap in gaps)[0])
    if all(observed):
        sheet.mistake(answer, "over_observed", total(gap**2 / o for gap, o in zip(gaps, observed, strict=True))[0])
    if len(data.levels[name]) == len(data.classes) == 2:
        corrected = (max(gap - Fraction(1, 2), Fraction(0)) ** 2 / e for gap, e in zip(gaps, expected, strict=True))
        sheet.mistake(answer, "yates", total(corrected)[0])


def anova(data: Candidates, sheet: Worksheet, name: str) -> None:
    x, answer, symbol = data.numbers[name], f"f.{name}", of_feature("F", name)
    groups = [x.rows(rows) for rows in data.classes.values()]
    means, spreads = [group.mean() for group in groups], [(group - group.mean()).squared().sum() for group in groups]
    sizes = [len(group) for group in groups]
    header: list[Cell] = [column_symbol(data.target_name), *map(Math, ("n_k", r"\bar{x}_k", "Q_k"))]
    sheet.table(header, [list(data.classes), sizes, means, spreads], decimal=True)
    mean = sheet.define("mean", "S / n", r"\bar{x}", r"\frac{1}{n} \sum_i x_i", S=x.sum(), decimal=True)
    shifts = [size * (own - mean.value) ** 2 for size, own in zip(sizes, means, strict=True)]
    between = sheet.total("B", shifts, "B", r"\sum_k n_k (\bar{x}_k - \bar{x})^2", decimal=True)
    within = sheet.total("W", spreads, "W", r"\sum_k Q_k", decimal=True)
    sheet.given("K", len(groups))
    sheet.degenerate |= not (between.value and within.value)
    if within.value:
        sheet.define(answer, "(B / W) * ((n - K) / (K - 1))", symbol, range=(0, None))
        if len(x) - len(groups) != len(groups) - 1:
            sheet.mistake(answer, "no_degrees", "B / W")
        sheet.mistake(answer, "upside_down", "(W / (n - K)) / (B / (K - 1))")
    elif between.value and len(x) > len(groups):
        sheet.compute(answer, "inf", symbol)
        sheet.say("no_spread")
    else:
        sheet.given(answer, undefined(), symbol)
        sheet.say("nothing_to_compare")


def auc(data: Candidates, sheet: Worksheet, name: str) -> None:
    groups, answer = ranked(list(data.numbers[name]), data.is_positive), f"auc.{name}"
    header: list[Cell] = [column_symbol(name), Word("positives"), Word("negatives")]
    sheet.table(header, list(zip(*groups, strict=True)), decimal=True, across=True)
    sheet.total("S", cells_under(groups), decimal=True)
    area = sheet.define(answer, "S / (P * N)", of_feature(r"\mathrm{AUC}", name), range=(0, 1))
    if area.value < Fraction(1, 2):
        sheet.say("falls")
    sheet.mistake(answer, "reversed", 1 - area.value)
    if ties := tied_pairs(groups):
        sheet.mistake(answer, "ties", "(S - T/2) / (P * N)", T=ties)
        sheet.mistake(answer, "ties", "(S + T/2) / (P * N)", T=ties)
