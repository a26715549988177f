"""Two classes: which is positive, and the metrics of a confusion matrix."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bda_tutor.errors import InputError, shorten, suggest
from bda_tutor.files.table import label_key
from bda_tutor.formula.exact import special
from bda_tutor.kinds.common.tabular import indexed, move
from bda_tutor.worksheet import Cell, Math, Quantity, Word, Worksheet

COUNTS = ("tp", "fp", "fn", "tn")
# Each metric's formula and symbol.
METRICS = {
    "tpr": ("tp / (tp + fn)", r"\mathrm{TPR}"),
    "fpr": ("fp / (fp + tn)", r"\mathrm{FPR}"),
    "fnr": ("fn / (tp + fn)", r"\mathrm{FNR}"),
    "specificity": ("tn / (fp + tn)", r"\mathrm{specificity}"),
    "precision": ("tp / (tp + fp)", r"\mathrm{precision}"),
    "recall": ("tp / (tp + fn)", r"\mathrm{recall}"),
    "f1": ("2 tp / (2 tp + fp + fn)", "F_1"),
    "accuracy": ("(tp + tn) / (tp + fp + fn + tn)", r"\mathrm{accuracy}"),
}
# The typical mistakes in each metric, and what they give.
SLIPS = {
    "tpr": {"swapped_precision": "tp / (tp + fp)"},
    "fpr": {"fpr_among_flagged": "fp / (tp + fp)", "share_of_all": "fp / (tp + fp + fn + tn)"},
    "fnr": {"fnr_among_passed": "fn / (fn + tn)", "share_of_all": "fn / (tp + fp + fn + tn)"},
    "specificity": {"specificity_among_passed": "tn / (fn + tn)"},
    "precision": {"swapped_precision": "tp / (tp + fn)"},
    "recall": {"swapped_precision": "tp / (tp + fp)"},
    "f1": {"arithmetic_mean": "(tp / (tp + fp) + tp / (tp + fn)) / 2"},
    "accuracy": {"error_rate": "(fp + fn) / (tp + fp + fn + tn)"},
}


class Confusion(NamedTuple):
    tp: int
    fp: int
    fn: int
    tn: int


def positive_class(labels: Sequence[str], positive: str | None, field: str) -> str:
    """The positive one of exactly two classes, as the table spells it; `field` names their column."""
    classes = {label_key(label): label for label in dict.fromkeys(labels)}
    listed = shorten(", ".join(classes.values()), 60)
    if len(classes) != 2:
        cause = (
            f"there is a single class ({listed})"
            if len(classes) == 1
            else f"there are {len(classes)} classes ({listed})"
        )
        raise InputError(cause, "Give objects of exactly two classes.", field=("table", field))
    if positive is None and classes.keys() not in ({"0", "1"}, {"-1", "1"}, {"false", "true"}):
        raise InputError(f"it is not clear which class is positive ({listed})", "Name it in the field `positive`.")
    key = label_key(positive) if positive is not None else "1" if "1" in classes else "true"
    if key not in classes:
        raise InputError(f"no object has the class '{positive}'", suggest(key, classes.values()), field=("positive",))
    return classes[key]


def show_confusion(sheet: Worksheet, counts: Confusion) -> None:
    """Names the four counts and prints their matrix, with both axes labelled."""
    cells = []
    for name, count in zip(COUNTS, counts, strict=True):
        symbol = rf"\mathrm{{{name.upper()}}}"
        sheet.given(name, count, symbol, count=True, range=(0, sum(counts)))
        cells.append(Math(f"{symbol} = {count}"))
    sheet.mistake("fp", "swapped_errors", "fn")
    sheet.mistake("fn", "swapped_errors", "fp")
    tp, fp, fn, tn = cells
    header: list[Cell] = ["", Word("predicted_positive"), Word("predicted_negative")]
    sheet.table(header, [[Word("actual_positive"), Word("actual_negative")], [tp, fp], [fn, tn]])


def define_metric(sheet: Worksheet, metric: str, of: str = "", position: int = 0) -> Quantity:
    """One of METRICS with its typical mistakes, from the counts named earlier: `tp`, or `tp.<of>` for one class."""
    formula, symbol = METRICS[metric]
    suffix = f".{of}" if of else ""
    known = {name: sheet.results.get(name + suffix) for name in (*COUNTS, "precision", "recall")}
    inputs = {name: result for name, result in known.items() if isinstance(result, Quantity)}
    # A student who has both takes their harmonic mean; with no true positives only the counts give F1.
    if metric == "f1" and {"precision", "recall"} <= inputs.keys() and inputs["tp"].value:
        formula = "2 * precision * recall / (precision + recall)"
    if of:
        symbol = indexed(r"\mathrm{F1}" if metric == "f1" else symbol, of)
    result = move(sheet, position)(metric + suffix, formula, symbol, range=(0, 1), decimal=False, **inputs)
    for code, wrong in SLIPS[metric].items():
        sheet.mistake(result.name, code, wrong, **inputs)
    return result


def define_metrics(sheet: Worksheet, metrics: Sequence[str]) -> dict[str, Quantity]:
    """Prints these of METRICS from the counts that `show_confusion` named."""
    found = {name: define_metric(sheet, name) for name in metrics}
    say_undefined(sheet, list(found.values()))
    return found


def say_undefined(sheet: Worksheet, results: Sequence[Quantity]) -> None:
    if symbols := [result.symbol for result in results if special(result.value)]:
        sheet.say("no_objects", symbols=symbols)


def float_metrics(actual: np.ndarray, flagged: np.ndarray, weights: np.ndarray | None = None) -> dict[str, float]:
    """For cross-checks: each metric as a mean over the objects that it concerns, NaN if there are none.

    An object of weight w stands for w like it.
    """

    def size(objects: np.ndarray) -> float:
        return float(objects.sum() if weights is None else weights[objects].sum())

    def mean(values: np.ndarray, among: np.ndarray) -> float:
        return size(values & among) / size(among) if size(among) else np.nan

    precision, recall = mean(actual, flagged), mean(flagged, actual)
    masks = (actual & flagged, ~actual & flagged, actual & ~flagged, ~actual & ~flagged)
    harmonic = 2 / (1 / precision + 1 / recall) if size(masks[0]) else 0.0 if size(actual | flagged) else np.nan
    return {name: size(mask) for name, mask in zip(COUNTS, masks, strict=True)} | {
        "tpr": recall, "fpr": mean(flagged, ~actual), "fnr": mean(~flagged, actual),
        "specificity": mean(~flagged, ~actual), "precision": precision, "recall": recall, "f1": harmonic,
        "accuracy": mean(actual == flagged, np.ones_like(actual)),
    }  # fmt: skip
