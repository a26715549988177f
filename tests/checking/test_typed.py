from pathlib import Path

import pytest

from bda_tutor import check_answer

CASES = [line.split("\t") for line in Path(__file__).with_name("typed_answers.tsv").read_text("utf-8").splitlines()[1:]]


@pytest.mark.parametrize(("key", "typed", "verdict"), CASES)
def test_answers_as_students_type_them(key, typed, verdict):
    assert check_answer(key, typed).verdict == verdict
