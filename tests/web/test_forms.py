import pytest

from bda_tutor import InputError, kinds
from bda_tutor.web.forms import read_form


def read(kind, **values):
    return read_form(kinds.kind(kind).Data, {f"d.{name.replace('_', '.')}": text for name, text in values.items()})


@pytest.mark.parametrize("text", ["x_j = 0,5\nx r = b", "x_j = 0,5, x r = b", "x_j=0,5;x r=b"])
def test_pairs_on_one_line_or_several(text):
    assert read("naive-bayes", query=text)["query"] == {"x_j": "0,5", "x r": "b"}


@pytest.mark.parametrize(("text", "cause"), [("a = 1 b = 2", "several values"), ("a = 1\na = 2", "twice")])
def test_pairs_that_would_be_misread_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read("naive-bayes", query=text)


@pytest.mark.parametrize("text", ["1 200, 0,5, 900", "1 200; 0,5; 900", "1\xa0200 0,5 900"])
def test_thousands_stay_whole(text):
    cells = read("sample", table_1_name="x", table_1_cells=text)["table"]["x"]
    assert ["".join(cell.split()) for cell in cells] == ["1200", "0,5", "900"]


def test_two_columns_of_one_name_are_refused():
    with pytest.raises(InputError, match="twice"):
        read("sample", table_1_name="x", table_1_cells="1", table_2_name="x", table_2_cells="2")
