from pathlib import Path

import pytest

EXAM = """
title: Test
lang: en
seed: fixed
variants: 4
problems:
  - {problem: roc-seven-objects, points: 3, ask: [auc, gini]}
  - {problem: trap-three-doors, points: 1, ask: [mean]}
"""


@pytest.fixture
def build(run):
    """Builds the small exam, with its text changed by (old, new) pairs."""

    def built(*args, changes=(), folder="out", status=0, format="md"):
        text = EXAM
        for old, new in changes:
            text = text.replace(old, new)
        Path("exam.yaml").write_text(text, "utf-8")
        return run("exam", "exam.yaml", "-o", folder, "--format", format, *args, status=status)

    return built
