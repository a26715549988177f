"""Two classes: which is positive, and the metrics of a confusion matrix."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bda_tutor.errors import InputError, shorten, suggest
from bda_tutor.files.table import label_key
from bda_tutor.worksheet import Cell, Math, Quantity, Word, Worksheet

COUNTS = ("tp", "fp", "fn", "tn")
# Each metric's formula and symbol.
METRICS = {
    "tpr": ("tp / (tp + fn)", r"\mathrm{TPR}"),
    "fpr": ("fp / (fp + tn)", r"\mathrm{FPR}"),
    "precision": ("tp / (tp + fp)", r"\mathrm{precision}"),
    "recall": ("tp / (tp + fn)", r"\mathrm{recall}"),
    "f1": ("2 tp / (2 tp + fp + fn)", "F_1"),
    "accuracy": ("(tp + tn) / (tp + fp + fn + tn)", r"\mathrm{accuracy}"),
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
    tp, fp, fn, tn = cells
    header: list[Cell] = ["", Word("predicted_positive"), Word("predicted_negative")]
    sheet.table(header, [[Word("actual_positive"), Word("actual_negative")], [tp, fp], [fn, tn]])


def define_metrics(sheet: Worksheet, metrics: Sequence[str]) -> dict[str, Quantity]:
    """Prints these of METRICS from the counts that `show_confusion` named, with their typical mistakes."""
    found = {name: sheet.define(name, *METRICS[name], range=(0, 1), decimal=False) for name in metrics}
    for name, code, formula in (
        ("precision", "swapped_precision", "tp / (tp + fn)"),
        ("recall", "swapped_precision", "tp / (tp + fp)"),
        ("tpr", "swapped_precision", "tp / (tp + fp)"),
        ("fpr", "fpr_among_flagged", "fp / (tp + fp)"),
        ("f1", "arithmetic_mean", "(tp / (tp + fp) + tp / (tp + fn)) / 2"),
        ("accuracy", "error_rate", "(fp + fn) / (tp + fp + fn + tn)"),
        ("fp", "swapped_errors", "fn"),
        ("fn", "swapped_errors", "fp"),
    ):
        if name in sheet.results:
            sheet.mistake(name, code, formula)
    return found


def float_metrics(actual: np.ndarray, flagged: np.ndarray) -> dict[str, float]:
    """For cross-checks: each metric as a mean over the objects that it concerns, NaN if there are none."""

    def mean(values: np.ndarray) -> float:
        return float(values.mean()) if len(values) else np.nan

    precision, recall = mean(actual[flagged]), mean(flagged[actual])
    masks = (actual & flagged, ~actual & flagged, actual & ~flagged, ~actual & ~flagged)
    harmonic = 2 / (1 / precision + 1 / recall) if masks[0].any() else 0.0 if (actual | flagged).any() else np.nan
    return {name: float(mask.sum()) for name, mask in zip(COUNTS, masks, strict=True)} | {
        "tpr": recall, "fpr": mean(flagged[~actual]), "precision": precision, "recall": recall, "f1": harmonic,
        "accuracy": mean(actual == flagged),
    }  # fmt: skip
