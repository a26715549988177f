"""The confusion matrix and its metrics, for two classes or for many (up to 100).

True classes are in rows. A type I error is a false positive, and a type II error a false negative. With more than two
classes, or a 2 by 2 `matrix` and no `positive`, each class is judged against all the others. Macro F1 is the mean of
the classes' F1. A share of no objects is undefined, and so is a mean that includes one.
"""

from fractions import Fraction

import numpy as np

from bda_tutor.formula.exact import special, undefined
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.binary import (
    COUNTS,
    METRICS,
    define_metric,
    define_metrics,
    float_metrics,
    say_undefined,
    show_confusion,
)
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.tabular import WRITTEN_OUT, indexed, state_rest
from bda_tutor.kinds.confusion.data import Tally, draw_tally
from bda_tutor.worksheet import Cell, Grid, Math, Quantity, Word, Worksheet
from bda_tutor.worksheet.showing import grid

TOPIC = "quality"
ANSWERS = {
    "accuracy": "the share of right answers",
    "tp, fp, fn, tn": "two classes: the counts",
    "type1_errors, type2_errors": "two classes: the numbers of errors of each type",
    "tpr, fpr, fnr, specificity, precision, recall, f1": "two classes: the metrics",
    "tp.C, fp.C, fn.C, tn.C, precision.C, recall.C, f1.C": "more classes: class C against the others",
    "macro_precision, macro_recall, macro_f1": "more classes: the mean over classes",
    "micro_precision, micro_recall, micro_f1": "more classes: the metric of the summed counts",
}
ERRORS = {"type1_errors": ("fp", "fn", r"n_{\mathrm{I}}"), "type2_errors": ("fn", "fp", r"n_{\mathrm{II}}")}
BY_CLASS = ("precision", "recall", "f1")
MAX_COLUMNS = 10  # of a matrix that fits the page

Data = Tally


def answers(data: Data) -> list[str]:
    if data.positive_label is not None:
        return [*COUNTS, *ERRORS, *METRICS]
    by_class = [f"{name}.{label}" for name in (*COUNTS, *BY_CLASS) for label in data.names]
    return ["accuracy", *by_class, *(f"{way}_{metric}" for way in ("macro", "micro") for metric in BY_CLASS)]


def main(data: Data) -> list[str]:
    return ["accuracy", "macro_f1", "micro_f1"] if data.positive_label is None else list(BY_CLASS)


def solve(data: Data, sheet: Worksheet) -> None:
    given = "table" if data.table else "matrix" if data.matrix else "counts"
    sheet.task(given=given, positive=data.positive_label, matrix=_labelled(data))
    if data.positive_label is not None:
        _two_classes(data, sheet, data.positive_label)
        return
    if data.table:
        with sheet.step("tally"):
            sheet.show(_labelled(data))
    if sheet.wants("accuracy"):
        _accuracy(data, sheet)
    if sheet.asked != ("accuracy",):
        _many_classes(data, sheet)


def _labelled(data: Data) -> Grid:
    """The matrix with both axes named; a wide one as the list of its filled cells."""
    if len(data.names) <= MAX_COLUMNS:
        rows = [Word("true_class", {"name": name}) for name in data.names]
        return grid([Word("predicted_classes"), *data.names], [rows, *zip(*data.cells, strict=True)])
    filled = [
        (actual, predicted, count)
        for actual, row in zip(data.names, data.cells, strict=True)
        for predicted, count in zip(data.names, row, strict=True)
        if count
    ]
    return grid([Word("column_actual"), Word("column_predicted"), Word("objects")], list(zip(*filled, strict=True)))


def _two_classes(data: Data, sheet: Worksheet, positive: str) -> None:
    counts = data.counts(positive)
    sheet.degenerate |= 0 in counts
    with sheet.step("counts"):
        show_confusion(sheet, counts)
    if sheet.wants(*ERRORS):
        with sheet.step("errors"):
            for name, (count, other, symbol) in ERRORS.items():
                sheet.define(name, count, symbol, count=True, range=(0, data.size))
                sheet.mistake(name, "swapped_types", other)
    for step, metrics in (("rates", ("tpr", "fpr", "fnr", "specificity")), ("quality", BY_CLASS)):
        if asked := [name for name in metrics if sheet.wants(name)]:
            with sheet.step(step, asked=asked):
                define_metrics(sheet, asked)
    if sheet.wants("accuracy"):
        with sheet.step("accuracy"):
            accuracy = define_metric(sheet, "accuracy")
            larger = max(map(sum, data.cells))
            if larger >= accuracy.value * data.size:
                sheet.say("no_better_than_constant", larger=larger, size=data.size)


def _accuracy(data: Data, sheet: Worksheet) -> None:
    with sheet.step("diagonal"):
        size = sheet.total("n", [Fraction(sum(row)) for row in data.cells])
        right = sheet.total("right", [Fraction(row[index]) for index, row in enumerate(data.cells)], "n_{+}")
        sheet.define("accuracy", "r / n", METRICS["accuracy"][1], r=right, n=size, range=(0, 1))
    sheet.mistake("accuracy", "error_rate", "1 - accuracy")


def _many_classes(data: Data, sheet: Worksheet) -> None:
    counts = {label: data.counts(label) for label in data.names}
    sheet.degenerate |= any(not own.tp for own in counts.values())
    symbols = [Math(rf"\mathrm{{{name.upper()}}}") for name in COUNTS]
    with sheet.step("one_against_rest"):
        header: list[Cell] = [Word("class"), *symbols]
        sheet.table(header, [data.names, *zip(*counts.values(), strict=True)])
    for label, own in counts.items():
        for name, symbol, count in zip(COUNTS, symbols, own, strict=True):
            sheet.given(f"{name}.{label}", count, indexed(symbol, label), count=True, range=(0, data.size))
        sheet.mistake(f"fp.{label}", "swapped_errors", own.fn)
        sheet.mistake(f"fn.{label}", "swapped_errors", own.fp)
    found: dict[str, list[Quantity]] = {}
    for metric in BY_CLASS:
        if labels := [label for label in data.names if sheet.wants(f"macro_{metric}", f"{metric}.{label}")]:
            with sheet.step(f"class_{metric}"):
                found[metric] = [define_metric(sheet, metric, label, place) for place, label in enumerate(labels)]
                state_rest(sheet, found[metric])
                say_undefined(sheet, found[metric])
    if macro := [metric for metric in BY_CLASS if sheet.wants(f"macro_{metric}")]:
        with sheet.step("macro", with_f1="f1" in macro):
            for metric in macro:
                _macro(sheet, metric, found[metric])
    if micro := [metric for metric in BY_CLASS if sheet.wants(f"micro_{metric}")]:
        with sheet.step("micro"):
            for name, symbol, column in zip(COUNTS[:3], symbols, zip(*counts.values(), strict=True), strict=False):
                sheet.total(name, column, symbol)
            for metric in micro:
                sheet.define(f"micro_{metric}", METRICS[metric][0], _averaged(metric, "micro"), range=(0, 1))
            sheet.say("micro_is_accuracy")
    _averaging_mistakes(data, sheet)


def _averaged(metric: str, way: str) -> str:
    return rf"\mathrm{{{'F1' if metric == 'f1' else metric}}}_{{\mathrm{{{way}}}}}"


def _macro(sheet: Worksheet, metric: str, parts: list[Quantity]) -> None:
    name, symbol = f"macro_{metric}", _averaged(metric, "macro")
    if any(special(part.value) for part in parts):
        sheet.given(name, undefined(), symbol, range=(0, 1))
        sheet.say("macro_undefined", symbol=Math(symbol))
        return
    terms = {f"v{place}": part for place, part in enumerate(parts)}
    if len(parts) > WRITTEN_OUT:  # their sum would not fit over one fraction bar
        terms = {"S": sheet.total(f"sum_{metric}", [part.value for part in parts], "S")}
    sheet.define(name, f"({' + '.join(terms)}) / {len(parts)}", symbol, "", range=(0, 1), **terms)


def _averaging_mistakes(data: Data, sheet: Worksheet) -> None:
    counts = [data.counts(label) for label in data.names]
    tp, fp, fn, _ = zip(*counts, strict=True)
    inputs = {"t": tp, "p": fp, "q": fn, "K": len(counts), "n": data.size}
    macro = {
        "precision": "sum(t_i / (t_i + p_i), i, 1, K) / K",
        "recall": "sum(t_i / (t_i + q_i), i, 1, K) / K",
        "f1": "sum(2 t_i / (2 t_i + p_i + q_i), i, 1, K) / K",
    }
    for metric, formula in macro.items():
        sheet.mistake(f"micro_{metric}", "macro_for_micro", formula, **inputs)
        sheet.mistake(f"macro_{metric}", "micro_for_macro", "sum(t_i, i, 1, K) / n", **inputs)
    precision, recall = macro["precision"], macro["recall"]
    sheet.mistake("macro_precision", "swapped_precision", recall, **inputs)
    sheet.mistake("macro_recall", "swapped_precision", precision, **inputs)
    sheet.mistake("macro_f1", "f1_of_means", f"2 / (1 / ({precision}) + 1 / ({recall}))", **inputs)


def crosscheck(data: Data) -> dict[str, Check]:
    weights = None
    if data.table is None:
        actual, predicted = np.indices((len(data.names),) * 2).reshape(2, -1)
        weights = np.array(data.cells, dtype=float).ravel()
    else:
        codes = {label: code for code, label in enumerate(data.names)}
        actual, predicted = (np.array([codes[label] for label in column]) for column in data.pairs)
    by_class = {label: float_metrics(actual == n, predicted == n, weights) for n, label in enumerate(data.names)}
    if data.positive_label is not None:
        own = by_class[data.positive_label]
        return {**own, **{name: own[count] for name, (count, _, _) in ERRORS.items()}}
    accuracy = float(np.average(actual == predicted, weights=weights))
    found: dict[str, Check] = {"accuracy": accuracy}
    for label, own in by_class.items():
        found |= {f"{name}.{label}": own[name] for name in (*COUNTS, *BY_CLASS)}
    for metric in BY_CLASS:
        found[f"macro_{metric}"] = float(np.mean([own[metric] for own in by_class.values()]))
        found[f"micro_{metric}"] = accuracy
    return found


def draw(data: Data, dice: Dice) -> Data:
    return draw_tally(data, dice)
