"""A decision tree as boxes and branches."""

from collections.abc import Sequence
from fractions import Fraction

from bda_tutor.errors import shorten
from bda_tutor.formula.rounding import number_text, round_half_up, unit_of
from bda_tutor.kinds.tree.splits import Node, Split
from bda_tutor.worksheet import Figure, Label, Line, Word

WIDTH = 440
LEVEL = 52
MAX_COLUMNS = 10
_LETTER = 4.8  # points, as boxes are measured


def prediction(leaf: Node, classes: Sequence[str]) -> str:
    """The commonest class, or those that tie."""
    counts = leaf.tally[1:]
    return " / ".join(label for label, count in zip(classes, counts, strict=True) if count == max(counts))


def mean(leaf: Node) -> Fraction:
    return Fraction(leaf.tally[1], leaf.tally[0] * leaf.sample.unit)


def _branches(split: Split) -> list[str | Word]:
    categories = split.feature.categories
    return [shorten(categories[key], 12) for key in split.keys] if categories else [Word("yes"), Word("no")]


def _short(value: Fraction, digits: int) -> str:
    rounded = value and round_half_up(value, unit_of(value, digits))
    return ("" if rounded == value else "≈") + number_text(rounded)


def _columns(node: Node, levels: int) -> int:
    return sum(_columns(child, levels - 1) for child in node.children) if levels and node.children else 1


def tree_figure(root: Node, classes: Sequence[str]) -> Figure | None:
    """As many levels as fit across the page; None if not even the root's children do."""
    levels = max(n for n in range(root.depth + 1) if _columns(root, n) <= MAX_COLUMNS)
    if not levels:
        return None
    columns = _columns(root, levels)
    pitch = min(WIDTH / columns, 100)
    lines: list[Line] = []
    labels: list[Label] = []
    boxes: list[tuple[int, Node]] = []

    def place(node: Node, level: int, left: int) -> float:
        width = _columns(node, levels - level)
        x, letters = left + width / 2, int(min(width * pitch - 12, 120) / _LETTER)
        if node.children:
            split = node.best[0]
            test = "" if split.feature.categories else f" ≤ {_short(split.threshold, 8)}"
            text = shorten(split.feature.name, max(letters - len(test), 4)) + test if level < levels else "…"
        elif classes:
            text = shorten(f"→ {prediction(node, classes)}", letters)
        else:
            text = f"→ {_short(mean(node), 4)}"
        labels.append(Label((x, -level), f"{text}\nn = {node.tally[0]}", boxed=True))
        boxes.append((level, node))
        if node.children and level < levels:
            for child, branch in zip(node.children, _branches(node.best[0]), strict=True):
                below = place(child, level + 1, left)
                # A branch turns down above its child, which leaves its name a place of its own.
                corner = (below, -level - 0.36)
                lines.append(Line([(x, -level), (x, corner[1]), corner, (below, -level - 0.45)], "plain"))
                lines.append(Line([(below, -level - 0.68), (below, -level - 1)], "plain"))
                labels.append(Label((below, -level - 0.56), branch))
                left += _columns(child, levels - level - 1)
        return x

    place(root, 0, 0)
    height = max(level for level, _ in boxes)
    caption = Word("picture", {"cut": any(level == levels and node.children for level, node in boxes)})
    size = (columns * pitch, (height + 0.6) * LEVEL)
    return Figure(caption, (0, columns), (-height - 0.3, 0.3), [*lines, *labels], None, size=size)
