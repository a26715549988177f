"""Objects of two classes ranked by a score: the data of ROC and precision-recall curves."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import Annotated, NamedTuple, TypeVar

import numpy as np

from bda_tutor.files.table import Table
from bda_tutor.kinds.common.binary import METRICS, Confusion, define_metrics, positive_class, show_confusion
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.worksheet import Worksheet

MAX_DRAWN = 20


class Group(NamedTuple):
    """The objects that share a score."""

    score: Fraction
    positives: int
    negatives: int


def ranked(scores: Sequence[Fraction], is_positive: Sequence[bool]) -> list[Group]:
    """From the highest score down. Scores are sorted as whole numbers, which is far quicker than as fractions."""
    unit = math.lcm(*{score.denominator for score in scores[:1000]})
    keys = [s.numerator * (unit // s.denominator) if unit % s.denominator == 0 else s * unit for s in scores]
    counts, originals = Counter(zip(keys, is_positive, strict=True)), dict(zip(keys, scores, strict=True))
    return [Group(originals[key], counts[key, True], counts[key, False]) for key in sorted(originals, reverse=True)]


def cells_under(groups: Sequence[Group]) -> list[Fraction]:
    """The cells under each step of the ROC curve to the right: the height before it, and half of its own rise."""
    heights = accumulate(group.positives for group in groups)
    steps = zip(groups, heights, strict=True)
    return [Fraction(right * (2 * top - up), 2) for (_, up, right), top in steps if right]


def tied_pairs(groups: Sequence[Group]) -> int:
    return sum(group.positives * group.negatives for group in groups)


def pair_share(scores: np.ndarray, positive: np.ndarray) -> float:
    """For cross-checks: the share of (positive, negative) pairs in the right order, a tie counting one half."""
    negatives = np.sort(scores[~positive])
    below, not_above = (np.searchsorted(negatives, scores[positive], side) for side in ("left", "right"))
    return float((below + not_above).mean() / 2 / len(negatives))


@dataclass(frozen=True)
class Ranking:
    table: Annotated[Table, "a row for each object"]
    score: Annotated[str, "the column of scores"] = "score"
    label: Annotated[str, "the column of true classes"] = "label"
    positive: Annotated[str | None, "the positive class; 1 among 0/1 or -1/1"] = None
    threshold: Annotated[Fraction | None, "an object is called positive if its score is above this"] = None

    @cached_property
    def scores(self) -> list[Fraction]:
        return self.table.numbers(self.table.name(self.score, "score"))

    @cached_property
    def labels(self) -> list[str]:
        return self.table.labels(self.table.name(self.label, "label"))

    @cached_property
    def positive_label(self) -> str:
        return positive_class(self.labels, self.positive, self.label)

    @cached_property
    def is_positive(self) -> list[bool]:
        return [label == self.positive_label for label in self.labels]

    @cached_property
    def groups(self) -> list[Group]:
        return ranked(self.scores, self.is_positive)

    def counts(self) -> Confusion:
        """At the threshold, which must be given."""
        assert self.threshold is not None
        above = [group for group in self.groups if group.score > self.threshold]
        tp, fp = sum(group.positives for group in above), sum(group.negatives for group in above)
        positives = sum(self.is_positive)
        return Confusion(tp, fp, positives - tp, len(self.table) - positives - fp)


def apply_threshold(sheet: Worksheet, counts: Confusion, needed: Sequence[str] = ()) -> None:
    """The step that counts the answers at a threshold and works the metrics that are asked or `needed` later."""
    with sheet.step("apply_threshold"):
        show_confusion(sheet, counts)
        define_metrics(sheet, [name for name in METRICS if sheet.wants(name) or name in needed])
    sheet.degenerate |= 0 in counts


R = TypeVar("R", bound=Ranking)


def draw_ranking(data: R, dice: Dice) -> R:
    """As many objects of each class, a tie between classes just if the original has one, and a useful classifier."""
    size = min(len(data.table), MAX_DRAWN)
    positives = min(max(round(Fraction(sum(data.is_positive) * size, len(data.table))), 1), size - 1)
    tied = tied_pairs(data.groups) > 0
    merit = [(dice.integer(0, 100) + 25 * (n < positives), n < positives) for n in range(size)]
    classes = [positive for _, positive in sorted(merit, reverse=True)]
    step = Fraction(1, 20 if size <= 12 else 50)
    low = -step.denominator // 2 if min(data.scores) < 0 else 1
    scores = [n * step for n in sorted(dice.sample(range(low, step.denominator), size), reverse=True)]
    if tied:
        place = dice.choice([n for n in range(size - 1) if classes[n] != classes[n + 1]])
        scores[place + 1] = scores[place]
    threshold = None
    if data.threshold is not None:
        below = scores[dice.integer(min(2, size - 1), max(size - 2, 1))]
        threshold = below + Fraction(dice.integer(1, int(100 * step) - 1), 100)  # never on a score
    negative = next(label for label in data.labels if label != data.positive_label)
    rows = dice.shuffled(zip(scores, classes, strict=True))
    columns: dict[str, Sequence[str | Fraction]] = {
        data.table.name(data.score): [score for score, _ in rows],
        data.table.name(data.label): [data.positive_label if positive else negative for _, positive in rows],
    }
    return replace(data, table=Table.of(columns), threshold=threshold)
