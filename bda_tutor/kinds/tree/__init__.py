"""A decision tree grown greedily: impurity, the gain of each feature, the best split, and the tree to a depth.

Entropy is in bits, the Gini impurity is 1 - Σp², and the variance has the divisor n. A gain weights the children by
their sizes. A numeric feature is cut midway between two neighbouring values, and `x ≤ t` goes left; a categorical one
gets a branch for each value. Any of the tied features or thresholds is a right answer, and the tree takes the earlier
feature and the lower threshold. A node is split, even for no gain, until it is pure, its objects look alike or the
depth is reached. Limits: a depth of 10, 100 features, and 30 classes or values of a category.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from bda_tutor.formula.exact import Exact, exact, undefined
from bda_tutor.formula.latex import name_latex
from bda_tutor.formula.rounding import significant
from bda_tutor.kinds.common.carried import define_in_decimals
from bda_tutor.kinds.tree.data import MAX_LISTED, Training, draw_training, is_clear_cut
from bda_tutor.kinds.tree.floats import float_tree
from bda_tutor.kinds.tree.picture import mean, prediction, tree_figure
from bda_tutor.kinds.tree.splits import Node, Split, Tally
from bda_tutor.worksheet import Cell, Math, Quantity, Word, Worksheet, math
from bda_tutor.worksheet.sheet import parsed
from bda_tutor.worksheet.showing import DIGITS

TOPIC = "trees"
ANSWERS = {
    "impurity": "the impurity of the root",
    "gain.F": "the gain of the best split by the feature F",
    "feature": "the feature that the root splits by",
    "threshold": "its threshold; it does not exist if that feature is categorical",
    "leaves": "the number of leaves of the tree",
    "training_error": "the share of errors on the table; under `variance` the mean squared error",
}
LETTERS = {"entropy": "H", "gini": "G", "variance": "D"}
MAX_SHOWN_CLASSES = 4

Data = Training
crosscheck = float_tree
draw = draw_training


def answers(data: Data) -> list[str]:
    gains = [f"gain.{name}" for name in data.names]
    return ["impurity", *gains, "feature", *["threshold"] * bool(data.numeric), "leaves", "training_error"]


def main(data: Data) -> list[str]:
    if data.depth > 1:
        return ["feature", "leaves", "training_error"]
    return ["gain", "feature", *["threshold"] * (data.numeric == data.names)]


def solve(data: Data, sheet: Worksheet) -> None:
    root, grown = data.root, sheet.wants("leaves", "training_error")
    chosen = grown or sheet.wants("feature", "threshold")
    sheet.decimals = root.sample.unit > 1
    sheet.task(numeric=data.numeric, coded=[name for name in data.names if name not in data.numeric], grown=grown)
    sheet.task(letter=Math(LETTERS[data.criterion]), classes=data.classes, splitting=chosen or sheet.wants("gain"))
    _impurity(data, sheet)
    gains = {name: _gain(data, sheet, name) for name in data.names if chosen or sheet.wants(f"gain.{name}")}
    if chosen:
        _choose(data, sheet, gains)
        _grow(data, sheet)
    if grown:
        _assess(data, sheet)


def _entropy(tally: Tally) -> str:
    return " ".join(f"- {count}/{tally[0]} * log({count}/{tally[0]}; 2)" for count in tally[1:] if count)


@lru_cache(maxsize=1024)
def _exact_entropy(tally: Tally) -> Exact:
    return exact(parsed(_entropy(tally), frozenset()))


def _impurity(data: Data, sheet: Worksheet) -> None:
    n, *counts = data.root.tally
    with sheet.step("root"):
        if data.classes:
            sheet.table([Word("class"), Word("objects")], [data.classes, counts], across=True)
        if data.criterion == "entropy":
            general = r"-\sum_k p_k \log_2 p_k"
            sheet.define("impurity", _entropy(data.root.tally), "H", general, range=(0, len(counts) - 1))
            sheet.mistake("impurity", "nats", "impurity * ln(2)")
            sheet.mistake("impurity", "sign", "-impurity")
        elif data.criterion == "gini":
            formula = "1" + "".join(f" - ({count}/{n})^2" for count in counts)
            sheet.define("impurity", formula, "G", r"1 - \sum_k p_k^2", range=(0, 1))
            sheet.mistake("impurity", "purity", "1 - impurity")
            if len(counts) == 2:
                sheet.mistake("impurity", "one_class", "impurity / 2")
        else:
            targets = data.table.numbers(data.target_name)
            sheet.total("S", targets, "S_1", r"\sum_i y_i")
            sheet.total("Q", [y * y for y in targets], "S_2", r"\sum_i y_i^2")
            sheet.define("impurity", "Q/n - (S/n)^2", "D", n=n, range=(0, None))
            sheet.mistake("impurity", "unbiased", "impurity * n / (n - 1)", n=n)
            sheet.mistake("impurity", "sum_of_squares", "impurity * n", n=n)


def _cell(data: Data, value: Fraction) -> Math:
    """An impurity in a table."""
    return math(value, data.criterion == "entropy" or data.root.sample.unit > 1)


def _in_decimals(gain: Fraction) -> Math:
    """Gains are there to be compared, which is hard with fractions."""
    return math(gain if gain.denominator == 1 else significant(gain, DIGITS))


def _makeup(data: Data, tally: Tally) -> Math:
    return Math(" : ".join(map(str, tally[1:] if 0 < len(data.classes) <= MAX_SHOWN_CLASSES else tally[:1])))


def _gain(data: Data, sheet: Worksheet, name: str) -> Quantity:
    splits, sample, letter = data.root.candidates[name], data.root.sample, LETTERS[data.criterion]
    answer, symbol = f"gain.{name}", rf"\mathrm{{IG}}({name_latex(name)})"
    if not splits:
        sheet.degenerate = True
        with sheet.step("constant", name=name):
            gain = sheet.given(answer, 0, symbol)
            sheet.state(gain)
        return gain
    best = splits[0]
    legend = Word("legend", {"counted": 0 < len(data.classes) <= MAX_SHOWN_CLASSES})
    first = not any(step.idea.code in ("by_number", "by_category") for step in sheet.steps)
    with sheet.step("by_number" if name in data.numeric else "by_category", name=name, legend=legend, first=first):
        if name in data.numeric:
            _list_thresholds(data, sheet, splits)
        else:
            rows = [
                (best.feature.categories[key], _makeup(data, child), _cell(data, sample.impurity(child)))
                for key, child in zip(best.keys, best.children, strict=True)
            ]
            _table(sheet, [name, Word("objects"), Math(f"{letter}_v")], rows, across=True)
        value_of = _exact_entropy if data.criterion == "entropy" else sample.impurity
        children = {f"I_{k}": value_of(child) for k, child in enumerate(best.children)}
        n, sizes = len(data.table), [child[0] for child in best.children]
        formula = "impurity" + "".join(f" - {size}/{n} * {child}" for size, child in zip(sizes, children, strict=True))
        sides = (rf"\frac{{n_{side}}}{{n}} {letter}_{side}" for side in ("LR" if name in data.numeric else "v"))
        general = f"{letter} - " + r"\sum_v " * (name not in data.numeric) + " - ".join(sides)
        gain = define_in_decimals(sheet, answer, formula, symbol, general, range=(0, None), **children)
    if any(children.values()):
        sheet.mistake(answer, "remainder", "impurity - gain", gain=gain)
        if len(set(sizes)) > 1 and len(set(children.values())) > 1:
            sheet.mistake(answer, "unweighted", f"impurity - ({' + '.join(children)})/{len(sizes)}", **children)
    if data.criterion == "entropy" and gain.value:
        sheet.mistake(answer, "nats", "gain * ln(2)", gain=gain)
    return gain


def _table(sheet: Worksheet, header: Sequence[Cell], rows: Sequence[Sequence[Any]], **how: Any) -> None:
    sheet.table(header, list(zip(*rows, strict=True)), **how)


def _list_thresholds(data: Data, sheet: Worksheet, splits: Sequence[Split]) -> None:
    sample, letter = data.root.sample, LETTERS[data.criterion]
    rows = [
        (
            math(split.threshold, True),
            *(_makeup(data, child) for child in split.children),
            *(_cell(data, sample.impurity(child)) for child in split.children),
            _in_decimals(sample.gain(split)),
        )
        for split in sorted(splits[:MAX_LISTED], key=lambda split: split.threshold)
    ]
    measures = map(Math, (f"{letter}_L", f"{letter}_R", r"\mathrm{IG}"))
    _table(sheet, [Math("t"), Word("left"), Word("right"), *measures], rows)
    count = len(set(splits[0].feature.keys)) - 1
    sheet.say("best_threshold", t=math(splits[0].threshold, True), count=count, listed=len(rows))


def _choose(data: Data, sheet: Worksheet, gains: dict[str, Quantity]) -> None:
    root = data.root
    # A constant feature makes no split, so it loses even to a split that gains nothing.
    choice = sheet.choose("feature", {name: gain if root.candidates[name] else -1 for name, gain in gains.items()})
    cuts = [split for split in root.best if not split.feature.categories]
    with sheet.step("choose"):
        sheet.say("chosen", best=list(choice.best), useless=not root.sample.gain(root.best[0]))
        if cuts:
            (below, above), unit = cuts[0].keys, cuts[0].feature.unit
            others = tuple(dict.fromkeys(split.threshold for split in cuts))[1:]
            ends = {"a": Fraction(below, unit), "b": Fraction(above, unit)}
            sheet.say("midpoint", name=cuts[0].feature.name)
            threshold = sheet.define("threshold", "(a + b)/2", "t", "", decimal=True, also=others, **ends)
            if others:
                sheet.say("tied_thresholds", others=[math(t, True) for t in others[:8]], more=len(others) > 8)
            elif sheet.wants("threshold"):
                sheet.mistake("threshold", "not_midpoint", threshold.inputs["a"])
        elif sheet.wants("threshold"):
            sheet.given("threshold", undefined(), "t")
            sheet.say("no_threshold")
            sheet.degenerate = True
    sheet.degenerate |= not is_clear_cut(root)


def _conditions(split: Split) -> list[Word]:
    """What leads to each child."""
    name, categories = split.feature.name, split.feature.categories
    if categories:
        return [Word("is_value", {"name": name, "value": categories[key]}) for key in split.keys]
    return [Word(code, {"name": name, "t": math(split.threshold, True)}) for code in ("at_most", "above")]


def _paths(node: Node, path: Sequence[Word] = ()) -> Iterator[tuple[Word, Node]]:
    yield Word("path", {"conditions": list(path)}), node
    if node.children:
        for child, condition in zip(node.children, _conditions(node.best[0]), strict=True):
            yield from _paths(child, [*path, condition])


def _grow(data: Data, sheet: Worksheet) -> None:
    root, sample = data.root, data.root.sample
    inner = [(path, node) for path, node in _paths(root) if node.children][1:]
    with sheet.step("grow"):
        if inner:
            rows = [
                (path, _makeup(data, node.tally), _cell(data, sample.impurity(node.tally)),
                 split.feature.name if split.feature.categories else _conditions(split)[0],
                 _in_decimals(sample.gain(split)))
                for path, node in inner for split in node.best[:1]
            ]  # fmt: skip
            letter = Math(LETTERS[data.criterion])
            _table(sheet, [Word("node"), Word("objects"), letter, Word("best_split"), Math(r"\mathrm{IG}")], rows)
        if figure := tree_figure(root, data.classes):
            sheet.show(figure)
        else:
            sheet.say("too_wide")


def _assess(data: Data, sheet: Worksheet) -> None:
    root, n = data.root, len(data.table)
    paths, leaves = zip(*((path, node) for path, node in _paths(root) if not node.children), strict=True)

    def error(node: Node) -> Fraction:
        size, *counts = node.tally
        return Fraction(size - max(counts)) if data.classes else size * root.sample.impurity(node.tally)

    said = [prediction(leaf, data.classes) if data.classes else math(mean(leaf), True) for leaf in leaves]
    errors = [error(leaf) for leaf in leaves]
    with sheet.step("leaves"):
        header = [Word("leaf"), Word("objects"), Word("prediction"), Word("errors")]
        sheet.table(header, [paths, [_makeup(data, leaf.tally) for leaf in leaves], said, errors])
        count = sheet.given("leaves", len(leaves), "K", count=True, range=(1, n))
        if sheet.wants("leaves"):
            sheet.state(count)
        if sheet.wants("training_error"):
            sheet.total("E", errors)
            sheet.define("training_error", "E / n", "Q", n=n, range=(0, 1 if data.classes else None))
    sheet.mistake("leaves", "all_nodes", sum(1 for _ in root.walk()))
    if data.classes:
        sheet.mistake("training_error", "accuracy", "1 - training_error")
    if any(errors):
        sheet.mistake("training_error", "not_averaged", "E")
