"""Categorical features as numbers, the size of the feature space, and balanced class weights.

A column is categorical if it holds words, has at most two values or is named so. Label codes count from 0 in
alphabetical order (numbers by size). A target code is the mean target of a category, the object's own row included;
for two classes that is the share of the positive one. A class's weight is n / (K n_k). The encoded feature and the
target may each have up to 100 categories.
"""

import math
from collections import defaultdict
from fractions import Fraction

import numpy as np

from bda_tutor.errors import InputError
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.columns import Column
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.tabular import column_symbol, indexed, label_order, move, state_rest
from bda_tutor.kinds.encoding.data import Coding, draw_coding
from bda_tutor.worksheet import Cell, Math, Word, Worksheet
from bda_tutor.worksheet.showing import grid

TOPIC = "features"
ANSWERS = {
    "descriptions": "the number of combinations of the categorical features' values",
    "one_hot": "the number of columns after one-hot encoding, numeric ones included",
    "one_hot_dropped": "the same with one column of each categorical feature left out",
    "label.V": "the label code of the value V of the encoded feature",
    "target.V": "its target code",
    "smoothed.V": "its smoothed target code",
    "unseen": "the smoothed code of a value that the table does not have",
    "weight.C": "the balanced weight of class C",
}
SIZES = ("descriptions", "one_hot", "one_hot_dropped")
MAX_SHOWN_COLUMNS = 8
RARE = Fraction(5, 100)  # below this share of a class, the course calls a sample imbalanced

Data = Coding


def answers(data: Data) -> list[str]:
    codes = ["label"]
    if data.outcomes is not None:
        codes += ["target", *(["smoothed"] if data.smoothing else [])]
    found = [*(SIZES if data.level_counts else ()), *(f"{code}.{value}" for code in codes for value in data.values)]
    found += ["unseen"] * (data.outcomes is not None and bool(data.smoothing and data.values))
    found += [f"weight.{label}" for label in data.class_sizes]
    if not found:
        raise InputError("the table has no categorical column", "Name one in `feature`.", field=("table",))
    return found


def main(data: Data) -> list[str]:
    if data.values and data.outcomes is not None:
        return ["smoothed" if data.smoothing else "target"]
    return [*(SIZES[:2] if data.level_counts else ()), *(["weight"] if data.class_sizes else [])]


def solve(data: Data, sheet: Worksheet) -> None:
    averaged = sheet.wants("target", "smoothed", "unseen")
    sheet.task(
        tabled=data.table is not None,
        levels=data.levels and grid([Word("feature"), Word("values")], _columns(data.levels), across=True, limit=500),
        classes=data.classes and grid([Word("class"), Word("objects")], _columns(data.classes), across=True, limit=100),
        kinds=list(data.level_counts) if sheet.wants(*SIZES) else [],
        feature=column_symbol(data.feature_name),
        positive=data.positive_label,
        numbered=sheet.wants("label"),
        averaged=averaged,
        sized=sheet.wants(*SIZES),
        weighted=sheet.wants("weight"),
        smoothed=sheet.wants("smoothed", "unseen"),
    )
    if sheet.wants(*SIZES):
        _sizes(data, sheet)
    if sheet.wants("label"):
        _labels(data, sheet)
    if averaged and data.outcomes is not None:
        _target_codes(data, sheet, data.outcomes)
    if sheet.wants("weight"):
        _weights(data, sheet)


def _columns(counts: dict[str, int]) -> list[list[str] | list[int]]:
    return [list(counts), list(counts.values())]


def _sizes(data: Data, sheet: Worksheet) -> None:
    levels = list(data.level_counts.values())
    with sheet.step("levels"):
        if data.table:
            sheet.table([Word("feature"), Math("k_j")], _columns(data.level_counts), across=True)
        sheet.state(sheet.given("m", len(levels)), sheet.given("q", data.numeric_count))
    if sheet.wants("descriptions"):
        with sheet.step("descriptions"):
            # A product too long to print in full may be answered by its leading digits.
            whole = math.prod(levels) < 10**15
            product = sheet.define("descriptions", "product(k_j, j, 1, m)", "N", k=levels, count=whole, range=(1, None))
        if sum(levels) != product.value:
            sheet.mistake("descriptions", "added", sum(levels))
    if sheet.wants("one_hot", "one_hot_dropped"):
        with sheet.step("one_hot"):
            if data.values and len(data.values) <= MAX_SHOWN_COLUMNS:
                sheet.say("indicators")
                header: list[Cell] = [
                    column_symbol(data.feature_name),
                    *(Word("indicator", {"value": v}) for v in data.values),
                ]
                sheet.table(header, [data.values, *([int(v == own) for v in data.values] for own in data.values)])
            sheet.define("one_hot", "q + sum(k_j, j, 1, m)", "d", k=levels, count=True, range=(1, None))
        sheet.mistake("one_hot", "dropped", "one_hot - m")
        if data.numeric_count:
            sheet.mistake("one_hot", "numeric_lost", "one_hot - q")
        if 0 < levels.count(2) < len(levels):
            sheet.mistake("one_hot", "binary_as_one", "one_hot - b", b=levels.count(2))
    if sheet.wants("one_hot_dropped"):
        with sheet.step("one_hot_dropped"):
            sheet.define("one_hot_dropped", "one_hot - m", "d_0", count=True, range=(0, None))
        if len(levels) > 1:
            sheet.mistake("one_hot_dropped", "dropped_once", "one_hot - 1")
        if data.numeric_count:
            sheet.mistake("one_hot_dropped", "numeric_lost", "one_hot_dropped - q")


def _labels(data: Data, sheet: Worksheet) -> None:
    with sheet.step("labels"):
        sheet.table(
            [column_symbol(data.feature_name), Word("code")], [data.values, range(len(data.values))], across=True
        )
    met = list(dict.fromkeys(data.cells))
    for code, value in enumerate(data.values):
        sheet.given(f"label.{value}", code, indexed("c", value), count=True, range=(0, len(met) - 1))
        sheet.mistake(f"label.{value}", "from_one", code + 1)
        if met.index(value) not in (code, code + 1):
            sheet.mistake(f"label.{value}", "as_met", met.index(value))


def _target_codes(data: Data, sheet: Worksheet, outcomes: Column) -> None:
    sheet.decimals = data.is_regression
    rows = defaultdict(list)
    for row, value in enumerate(data.cells):
        rows[value].append(row)
    groups = {value: outcomes.rows(rows[value]) for value in data.values}
    sizes = {v: sheet.given(f"n.{v}", len(group), indexed("n", v)) for v, group in groups.items()}
    sums = {v: sheet.given(f"S.{v}", group.sum(), indexed("S", v)) for v, group in groups.items()}
    shares = (None, None) if data.is_regression else (0, 1)
    with sheet.step("groups"):
        header: list[Cell] = [column_symbol(data.feature_name), Math("n_v"), Math("S_v")]
        sheet.table(header, [data.values, list(sizes.values()), list(sums.values())], across=True)
    if asked := [value for value in data.values if sheet.wants(f"target.{value}")]:
        with sheet.step("target"):
            codes = [
                move(sheet, place)(f"target.{v}", "S / n", indexed("p", v), S=sums[v], n=sizes[v], range=shares)
                for place, v in enumerate(asked)
            ]
            state_rest(sheet, codes)
        for value in asked:
            sheet.mistake(f"target.{value}", "of_all_objects", "S / n", S=sums[value], n=len(outcomes))
            if not data.is_regression:
                sheet.mistake(f"target.{value}", "of_positives", "S / T", S=sums[value], T=outcomes.sum())
    if not sheet.wants("smoothed", "unseen"):
        return
    with sheet.step("overall"):
        general = r"\frac{1}{n} \sum_v S_v"
        mean = sheet.define("mean", "S / n", r"\bar{y}", general, S=outcomes.sum(), n=len(outcomes), range=shares)
    sheet.given("C", data.smoothing)
    if sheet.wants("unseen"):
        with sheet.step("unseen"):
            sheet.define("unseen", "mean", r"\tilde{p}_{*}", range=shares)
        sheet.mistake("unseen", "unseen_as_zero", 0)
    if asked := [value for value in data.values if sheet.wants(f"smoothed.{value}")]:
        with sheet.step("smoothed"):
            formula = "(S + mean) / (n + C)" if data.smoothing == 1 else "(S + C * mean) / (n + C)"
            codes = []
            for place, value in enumerate(asked):
                name, symbol, own = (
                    f"smoothed.{value}",
                    indexed(r"\tilde{p}", value),
                    {"S": sums[value], "n": sizes[value]},
                )
                codes.append(move(sheet, place)(name, formula, symbol, range=shares, **own))
                sheet.mistake(name, "not_smoothed", "S / n", **own)
                sheet.mistake(name, "denominator_kept", "(S + C * mean) / n", **own)
                if data.smoothing != 1:
                    sheet.mistake(name, "mean_once", "(S + mean) / (n + C)", **own)
            state_rest(sheet, codes)
    sheet.degenerate |= all(group.mean() == mean.value for group in groups.values())


def _weights(data: Data, sheet: Worksheet) -> None:
    sizes = data.class_sizes
    with sheet.step("classes"):
        if data.table:
            sheet.table([Word("class"), Word("objects")], _columns(sizes), across=True)
        size = sheet.total("n", [Fraction(count) for count in sizes.values()])
        least = sheet.define("least", "a / n", r"q_{\min}", "", a=min(sizes.values()))
        sheet.say("balance", rare=least.value < RARE)
    with sheet.step("weights"):
        sheet.state(sheet.given("K", len(sizes)))
        weights = []
        for place, label in enumerate(label for label in sizes if sheet.wants(f"weight.{label}")):
            name, own = f"weight.{label}", sheet.given(f"size.{label}", sizes[label], indexed("n", label))
            weights.append(move(sheet, place)(name, "n / (K * a)", indexed("w", label), a=own, range=(0, None)))
            sheet.mistake(name, "no_class_count", "n / a", a=own)
            sheet.mistake(name, "share_as_weight", own.value / size.value)
        state_rest(sheet, weights)


def crosscheck(data: Data) -> dict[str, Check]:
    found: dict[str, Check] = {}
    if data.level_counts:
        blocks = np.array(list(data.level_counts.values()), dtype=float)
        found["descriptions"] = float(np.exp(np.log(blocks).sum()))
        found["one_hot"] = float(blocks.sum() + data.numeric_count)
        found["one_hot_dropped"] = float((blocks - 1).sum() + data.numeric_count)
    places = {value: place for place, value in enumerate(dict.fromkeys(data.cells))}
    orders = {value: label_order(value) for value in places}
    found |= {f"label.{value}": float(sum(other < own for other in orders.values())) for value, own in orders.items()}
    if data.outcomes is not None and data.values:
        # Smoothing pulls a category's mean part of the way to the overall one.
        y, codes = data.outcomes.floats(), np.array([places[cell] for cell in data.cells])
        overall = found["unseen"] = math.fsum(y) / len(y)
        for value, place in places.items():
            own = y[codes == place]
            mean = found[f"target.{value}"] = math.fsum(own) / len(own)
            pull = float(data.smoothing or 0) / (float(data.smoothing or 0) + len(own))
            found[f"smoothed.{value}"] = mean + pull * (overall - mean)
    if data.class_sizes:
        # Weights inverse to the classes' sizes, scaled until the average object weighs 1.
        sizes = np.array(list(data.class_sizes.values()), dtype=float)
        weights = 1 / sizes / np.average(1 / sizes, weights=sizes)
        found |= {f"weight.{label}": float(weight) for label, weight in zip(data.class_sizes, weights, strict=True)}
    return found


def draw(data: Data, dice: Dice) -> Data | None:
    return draw_coding(data, dice)
