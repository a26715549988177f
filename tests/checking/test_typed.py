from pathlib import Path

import pytest

from bda_tutor import check_answer
from bda_tutor.checking.typed import read_label

CASES = [line.split("\t") for line in Path(__file__).with_name("typed_answers.tsv").read_text("utf-8").splitlines()[1:]]


@pytest.mark.parametrize(("key", "typed", "verdict"), CASES)
def test_answers_as_students_type_them(key, typed, verdict):
    assert check_answer(key, typed).verdict == verdict


@pytest.mark.parametrize("typed", ["x_r", "xr", "xᵣ", "$x_{r}$", "«xᵣ»", "признак X_R"])
def test_a_label_is_read_in_every_way_that_it_is_printed(typed):
    assert read_label(typed, ["x_j", "x_r"]) == "x_r"
