import pytest

from bda_tutor.files.yaml_file import parse_yaml

CLEAN = "data:\n  p: [0.5, 010]\n  say: no\n"


@pytest.mark.parametrize("text", [CLEAN, CLEAN.replace(" ", "\xa0"), f"```yaml\n{CLEAN}```\n"])
def test_text_pasted_from_a_page_reads_as_the_clean_file(text):
    assert parse_yaml(text, "p.yaml").raw == {"data": {"p": ["0.5", "010"], "say": "no"}}


def test_a_no_break_space_within_a_text_is_kept():
    assert parse_yaml("title: №\xa01", "p.yaml").raw == {"title": "№\xa01"}
