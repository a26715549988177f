"""The ROC curve of scored objects, its area, and the metrics at a threshold.

A tie between classes is a diagonal step, so such a pair counts one half. An object is called positive when its
score is strictly above the threshold.
"""

from fractions import Fraction
from itertools import accumulate

import numpy as np

from bda_tutor.kinds import Check
from bda_tutor.kinds.common.binary import COUNTS, METRICS, Confusion, float_metrics
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.ranking import Ranking, apply_threshold, cells_under, draw_ranking, pair_share, tied_pairs
from bda_tutor.worksheet import Area, Dots, Figure, Line, Point, Word, Worksheet

TOPIC = "quality"
ANSWERS = {
    "auc": "the area under the ROC curve",
    "gini": "2 AUC - 1",
    "tp, fp, fn, tn": "the counts at the threshold",
    "tpr, fpr, fnr, specificity, precision, recall, f1, accuracy": "the metrics at the threshold",
    "binary_auc": "the AUC of the 0/1 answers at the threshold",
}
AT_THRESHOLD = (*COUNTS, *METRICS, "binary_auc")

Data = Ranking


def answers(data: Data) -> list[str]:
    return ["auc", "gini", *(AT_THRESHOLD if data.threshold is not None else ())]


def main(data: Data) -> list[str]:
    return ["auc", "gini", *(["binary_auc"] if data.threshold is not None else [])]


def solve(data: Data, sheet: Worksheet) -> None:
    sheet.task(scored=Word("scored_objects"), positive=data.positive_label, thresholded=sheet.wants(*AT_THRESHOLD))
    sheet.task(curved=sheet.wants("auc", "gini"))
    positives = sum(data.is_positive)
    sheet.given("P", positives)
    sheet.given("N", len(data.table) - positives)
    counts = data.counts() if sheet.wants(*AT_THRESHOLD) else None
    if sheet.wants("auc", "gini"):
        _area(data, sheet, counts)
    if counts:
        _at_threshold(sheet, counts)


def _area(data: Data, sheet: Worksheet, counts: Confusion | None) -> None:
    scores, ups, rights = zip(*data.groups, strict=True)
    heights, widths = list(accumulate(ups)), list(accumulate(rights))
    ties = tied_pairs(data.groups)
    with sheet.step("sort", tied=ties > 0):
        header = [Word("score"), Word("ups"), Word("rights"), Word("height")]
        sheet.table(header, [scores, ups, rights, heights], decimal=True, across=True)
        sheet.state(*sheet.quantities())
    with sheet.step("area", tied=ties > 0):
        sheet.show(_staircase(widths, heights, counts))
        sheet.total("S", cells_under(data.groups), decimal=True)
        auc = sheet.define("auc", "S / (P * N)", r"\mathrm{AUC}", range=(0, 1))
    if sheet.wants("gini"):
        with sheet.step("gini"):
            sheet.define("gini", "2 * auc - 1", r"\mathrm{Gini}", range=(-1, 1))
    sheet.degenerate |= not Fraction(1, 2) < auc.value < 1
    slips = {"reversed": "1 - auc"}
    if ties:
        slips |= {"ties_as_nothing": "(S - T/2) / (P * N)", "ties_as_whole": "(S + T/2) / (P * N)"}
    for code, wrong in slips.items():
        sheet.mistake("auc", code, wrong, T=ties)
        sheet.mistake("gini", code, f"2 * ({wrong}) - 1", T=ties)
    sheet.mistake("auc", "cells", "S")
    sheet.mistake("gini", "half_gini", "auc - 1/2")


def _staircase(widths: list[int], heights: list[int], counts: Confusion | None) -> Figure:
    negatives, positives = widths[-1], heights[-1]
    curve: list[Point] = [(0, 0), *((x / negatives, y / positives) for x, y in zip(widths, heights, strict=True))]
    marks: list[Line | Area | Dots] = [Area([*curve, (1, 0)]), Line([(0, 0), (1, 1)], "guide"), Line(curve)]
    if counts:
        point = (counts.fp / negatives, counts.tp / positives)
        marks += [Line([(0, 0), point, (1, 1)], "second"), Dots([point], "second")]
    caption = Word("staircase", {"marked": bool(counts)})
    return Figure(
        caption, (0, 1), (0, 1), marks, ("FPR", "TPR"), (negatives, positives), (max(130, min(negatives, 12) * 22), 105)
    )


def _at_threshold(sheet: Worksheet, counts: Confusion) -> None:
    apply_threshold(sheet, counts, ("tpr", "fpr") if sheet.wants("binary_auc") else ())
    if sheet.wants("binary_auc"):
        with sheet.step("binarised"):
            sheet.define("binary_auc", "(1 + tpr - fpr) / 2", r"\mathrm{AUC}_{t}", range=(0, 1))
        sheet.mistake("binary_auc", "rectangle", "tpr * (1 - fpr)")
        sheet.mistake("binary_auc", "triangle_as_sum", "(tpr + fpr)/2 + tpr * (1 - fpr) + (1 - fpr) * (1 - tpr)/2")


def crosscheck(data: Data) -> dict[str, Check]:
    scores, positive = np.array(data.scores, dtype=float), np.array(data.is_positive)
    auc = pair_share(scores, positive)
    found: dict[str, Check] = {"auc": auc, "gini": auc - pair_share(-scores, positive)}
    if data.threshold is not None:
        flagged = scores > float(data.threshold)
        found |= float_metrics(positive, flagged) | {"binary_auc": pair_share(flagged.astype(float), positive)}
    return found


def draw(data: Data, dice: Dice) -> Data:
    return draw_ranking(data, dice)
