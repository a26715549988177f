"""The precision-recall curve of scored objects, and the area under it.

The curve has a point for each distinct score, where the objects scored at least that are called positive. Average
precision adds up its steps, as scikit-learn does; the trapezoids start from recall 0 and precision 1. At a given
`threshold` an object is called positive when its score is strictly above it.
"""

from fractions import Fraction
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from bda_tutor.formula.exact import total
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.binary import COUNTS, METRICS, float_metrics
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.ranking import Ranking, apply_threshold, cells_under, draw_ranking, tied_pairs
from bda_tutor.kinds.common.tabular import decimals
from bda_tutor.worksheet import Area, Cell, Dots, Figure, Line, Math, Point, Word, Worksheet

TOPIC = "quality"
ANSWERS = {
    "average_precision": "the area under the steps",
    "trapezoid_area": "the area under the segments that join the points, from recall 0 and precision 1",
    "best_f1": "the greatest F1 over all thresholds",
    "baseline": "the precision at the lowest threshold, where every object is called positive",
    "tp, fp, fn, tn": "the counts at the threshold",
    "tpr, fpr, fnr, specificity, precision, recall, f1, accuracy": "the metrics at the threshold",
}
OF_CURVE = ("average_precision", "trapezoid_area", "best_f1", "baseline")
AT_THRESHOLD = (*COUNTS, *METRICS)
MAX_DOTS = 40

Data = Ranking


class Rise(NamedTuple):
    """A move of the curve to the right: the positives that it takes in, and the precision at its two ends."""

    positives: int
    before: Fraction
    after: Fraction


def answers(data: Data) -> list[str]:
    return [*OF_CURVE, *(AT_THRESHOLD if data.threshold is not None else ())]


def main(data: Data) -> list[str]:
    return ["average_precision", *(["trapezoid_area"] if data.threshold is None else ["precision", "recall"])]


def solve(data: Data, sheet: Worksheet) -> None:
    sheet.task(scored=Word("scored_objects"), positive=data.positive_label, thresholded=sheet.wants(*AT_THRESHOLD))
    if sheet.wants(*OF_CURVE):
        _curve(data, sheet)
    if sheet.wants(*AT_THRESHOLD):
        apply_threshold(sheet, data.counts())


def _curve(data: Data, sheet: Worksheet) -> None:
    scores, ups, rights = zip(*data.groups, strict=True)
    tps, fps = list(accumulate(ups)), list(accumulate(rights))
    precisions = [Fraction(tp, tp + fp) for tp, fp in zip(tps, fps, strict=True)]
    positives, negatives = sheet.given("P", tps[-1]), sheet.given("N", fps[-1])
    shares = [Fraction(tp, tps[-1]) for tp in range(tps[-1] + 1)]
    with sheet.step("points", tied=tied_pairs(data.groups) > 0):
        sheet.state(positives, negatives)
        header: list[Cell] = [Word("lowest_score"), *(Math(rf"\mathrm{{{name}}}") for name in ("TP", "FP"))]
        header += [Math(METRICS[name][1]) for name in ("recall", "precision")]
        sheet.table(header, [decimals(scores), tps, fps, [shares[tp] for tp in tps], precisions], across=True)
        sheet.show(_figure(tps, precisions, stepped=sheet.wants("average_precision")))
    ends = pairwise([Fraction(1), *precisions])
    rises = [Rise(up, before, after) for up, (before, after) in zip(ups, ends, strict=True) if up]
    if sheet.wants("average_precision", "trapezoid_area"):
        _areas(data, sheet, rises, precisions)
    if sheet.wants("best_f1"):
        _best_f1(sheet, scores, tps, fps)
    if sheet.wants("baseline"):
        with sheet.step("baseline"):
            sheet.define("baseline", "P / (P + N)", r"\mathrm{precision}(t_{\min})", range=(0, 1))
        sheet.mistake("baseline", "odds", "P / N")
        sheet.mistake("baseline", "zero_precision", 0)


def _areas(data: Data, sheet: Worksheet, rises: list[Rise], precisions: list[Fraction]) -> None:
    ups, befores, afters = zip(*rises, strict=True)
    steps = [up * after for up, _, after in rises]
    trapezoids = [up * (before + after) / 2 for up, before, after in rises]
    positives = sum(ups)
    width = Math(r"\Delta\mathrm{TP}")
    if sheet.wants("average_precision"):
        with sheet.step("steps"):
            sheet.table([width, Word("after"), Word("product")], [ups, afters, steps], across=True)
            sheet.total("S", steps)
            sheet.define("average_precision", "S / P", r"\mathrm{AP}", range=(0, 1))
        sheet.mistake("average_precision", "trapezoids_for_steps", total(trapezoids)[0] / positives)
        sheet.mistake("average_precision", "mean_precision", total(precisions)[0] / len(precisions))
        sheet.mistake("average_precision", "roc_area", "A / (P * N)", A=total(cells_under(data.groups))[0])
    if sheet.wants("trapezoid_area"):
        with sheet.step("trapezoids"):
            header: list[Cell] = [width, Word("before"), Word("after"), Word("trapezoid")]
            sheet.table(header, [ups, befores, afters, trapezoids], across=True)
            sheet.total("T", trapezoids)
            sheet.define("trapezoid_area", "T / P", r"\mathrm{AUC}_{\mathrm{PR}}", range=(0, 1))
        sheet.mistake("trapezoid_area", "steps_for_trapezoids", total(steps)[0] / positives)
        if data.groups[0].positives:
            sheet.mistake("trapezoid_area", "no_start", "(T - A) / P", A=trapezoids[0])
    sheet.degenerate |= all(after == 1 for after in afters)


def _best_f1(sheet: Worksheet, scores: tuple[Fraction, ...], tps: list[int], fps: list[int]) -> None:
    f1s = [Fraction(2 * tp, tp + fp + tps[-1]) for tp, fp in zip(tps, fps, strict=True)]
    best = f1s.index(max(f1s))
    with sheet.step("best_f1"):
        sheet.table([Word("lowest_score"), Math("F_1")], [decimals(scores), f1s], across=True)
        sheet.say("best_at", cut=scores[best])
        sheet.define("best_f1", "2 * a / (a + b + P)", r"F_{\max}", "", a=tps[best], b=fps[best], range=(0, 1))


def _figure(tps: list[int], precisions: list[Fraction], stepped: bool) -> Figure:
    points: list[Point] = [(0, 1), *((tp / tps[-1], float(p)) for tp, p in zip(tps, precisions, strict=True))]
    outline = points
    if stepped:
        outline = [corner for (left, _), (right, top) in pairwise(points) for corner in ((left, top), (right, top))]
    marks: list[Line | Area | Dots] = [Area([(0, 0), *outline, (1, 0)]), Line(points)]
    marks.append(Line([(0, precisions[-1]), (1, precisions[-1])], "guide"))
    if len(tps) <= MAX_DOTS:
        marks.append(Dots(points[1:]))
    caption = Word("curve", {"stepped": stepped})
    return Figure(caption, (0, 1), (0, 1), marks, ("recall", "precision"), (tps[-1], 0), (190, 105))


def crosscheck(data: Data) -> dict[str, Check]:
    scores, positive = np.array(data.scores, dtype=float), np.array(data.is_positive)
    everyone, own = np.sort(-scores), np.sort(-scores[positive])
    # For each positive object: the precision among those scored strictly higher, and among those scored no lower.
    hits, flagged = ([np.searchsorted(among, own, side) for side in ("left", "right")] for among in (own, everyone))
    before, after = np.where(flagged[0] > 0, hits[0] / flagged[0], 1), hits[1] / flagged[1]
    found: dict[str, Check] = {
        "average_precision": float(after.mean()),
        "trapezoid_area": float((before.mean() + after.mean()) / 2),
        "best_f1": float((2 / (1 / after + len(own) / hits[1])).max()),
        "baseline": float(positive.mean()),
    }
    if data.threshold is not None:
        found |= float_metrics(positive, scores > float(data.threshold))
    return found


def draw(data: Data, dice: Dice) -> Data:
    return draw_ranking(data, dice)
