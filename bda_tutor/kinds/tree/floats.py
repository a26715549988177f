"""A decision tree in floats, with each gain found directly as the dependence of the target on the branch."""

from collections.abc import Iterator

import numpy as np

from bda_tutor.kinds import Check
from bda_tutor.kinds.tree.data import Training

_TIE = 1e-12


def _gains(x: np.ndarray, y: np.ndarray, numeric: bool, entropy: bool) -> tuple[np.ndarray, np.ndarray]:
    """The distinct values, and for each split the mutual information or the variance between its branches.

    `y` has a column for each class's indicator, whose variances add up to the Gini impurity.
    """
    values, codes, sizes = np.unique(x, return_inverse=True, return_counts=True)
    if len(values) < 2:
        return values, np.empty(0)
    sums = np.stack([np.bincount(codes, column) for column in (y if entropy else y - y.mean(0)).T], 1)
    if numeric:
        sums, sizes = (np.stack([a.cumsum(0)[:-1], a[::-1].cumsum(0)[-2::-1]], 1) for a in (sums, sizes))
    else:
        sums, sizes = sums[None], sizes[None]
    means = sums / sizes[..., None]
    terms = sums * np.log2(np.where(sums > 0, means / y.mean(0), 1)) if entropy else sums * means
    return values, terms.sum((1, 2)) / len(x)


def float_tree(data: Training) -> dict[str, Check]:
    table, entropy = data.table, data.criterion == "entropy"
    xs = {
        name: np.array(table.numbers(name), dtype=float)
        if name in data.numeric
        else np.unique(table.labels(name), return_inverse=True)[1]
        for name in data.names
    }
    if data.classes:
        y = (np.array(table.labels(data.target_name))[:, None] == np.array(data.classes)).astype(float)
    else:
        targets = table.numbers(data.target_name)
        y = np.array([[float(value - targets[0])] for value in targets])  # a large mean would swamp the variance

    def impurity(rows: np.ndarray) -> float:
        return float(-np.log2(y[rows] @ y[rows].mean(0)).mean() if entropy else y[rows].var(0).sum())

    def search(rows: np.ndarray) -> tuple[dict[str, float], dict[str, np.ndarray]]:
        """Each feature's gain, and for the best features the two values around their first best threshold."""
        found = {name: _gains(x[rows], y[rows], name in data.numeric, entropy) for name, x in xs.items()}
        tops = {name: float(gains.max(initial=0)) for name, (_, gains) in found.items()}
        enough = max(tops.values()) - _TIE * impurity(rows)
        best = {name: values[(g >= enough).argmax() :][:2] for name, (values, g) in found.items() if any(g >= enough)}
        return tops, best

    def leaves(rows: np.ndarray, depth: int) -> Iterator[np.ndarray]:
        best = search(rows)[1] if depth and np.ptp(y[rows], axis=0).any() else {}
        if not best:
            yield y[rows]
            return
        name, around = next(iter(best.items()))
        branch = xs[name][rows] > around[0] if name in data.numeric else xs[name][rows]
        for value in np.unique(branch):
            yield from leaves(rows[branch == value], depth - 1)

    everything = np.arange(len(y))
    gains, best = search(everything)
    parts = list(leaves(everything, data.depth))
    errors = [len(part) - part.sum(0).max() if data.classes else len(part) * part.var() for part in parts]
    return {
        "impurity": impurity(everything),
        **{f"gain.{name}": gain for name, gain in gains.items()},
        "feature": set(best),
        "threshold": next((float(around.mean()) for name, around in best.items() if name in data.numeric), np.nan),
        "leaves": float(len(parts)),
        "training_error": float(sum(errors) / len(y)),
    }
