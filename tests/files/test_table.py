from fractions import Fraction

import openpyxl
import pytest

from bda_tutor.errors import InputError
from bda_tutor.files.numbers import to_number
from bda_tutor.files.sheets import read_sheet
from bda_tutor.files.table import Table

SCORES = [Fraction("0.5"), Fraction("-1.25"), Fraction(1200)]


def table(tmp_path, content, name="данные.csv"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Table.from_sheet(read_sheet(path, ["балл"]))


@pytest.mark.parametrize(
    "content",
    [
        "балл,класс\n0.5,да\n-1.25,нет\n1200,да\n",
        "балл;класс\r\n0,5;да\r\n-1,25;нет\r\n1 200;да\r\n".encode("cp1251"),
        "Балл\tКЛАСС\n0,5\tда\n−1,25\tнет\n1200\tДа\n".encode("utf-16"),
        "\ufeffИтоги, 2027\n\nбалл;класс;\n;;\n 0,5 ; да ;\n-1,25;нет;\n1,2e3;да;\n;;\n",
        ',балл,класс\n0,"0,5",да\n1,"-1,25",нет\n2,1200,да\n',
        "```csv\nбалл,класс\n0.5,да\n-1.25,нет\n1200,да\n```\n",
        "номер 1 2 3\nкласс да нет да\nбалл 0,5 -1,25 1200",
        "Группа;61\nбалл;класс\n0,5;да\n-1,25;нет\n1200;да",
        "балл класс\n0,5 да\n-1,25 нет\n1200 да",
        "| балл | класс |\n|---|---|\n| 50% | да |\n| -5/4 | нет |\n| 1200 | да |",
    ],
)
def test_a_table_as_people_save_it(tmp_path, content):
    found = table(tmp_path, content)
    assert (found.numbers("балл"), found.labels("класс")) == (SCORES, ["да", "нет", "да"])


def test_a_workbook_with_a_cover_sheet_and_a_title(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["О курсе"])
    sheet = book.create_sheet()
    for row in [["Итоги"], [], [None, "балл", "класс"], [None, 0.1 + 0.4, 1.0], [None, -1.25, 0], [None, 1200, 1]]:
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    found = Table.from_sheet(read_sheet(tmp_path / "a.xlsx", ["балл"]))
    assert (found.numbers("балл"), found.labels("класс")) == (SCORES, ["1", "0", "1"])


def test_one_column_with_decimal_commas(tmp_path):
    assert table(tmp_path, "балл\n0,5\n-1,25\n1200\n").numbers("балл") == SCORES


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("балл;к\n1;a\n;b\n", r"csv:3: column 'балл': a value is missing"),
        ("балл;к\n1;a\nпять;b\n", r"csv:3: .*'пять' is not a number"),
        ("балл;к\n2.5;a\n1,200;b\n", r"csv:3: .*'1,200' may be a decimal or a number of thousands"),
        ("балл,к\n1,a\n0,5,b\n2,c\n", r"csv:3: this row has more cells"),
        ("к;балл\na;1\nИтого;1\n", r"csv:3: the last row is a total"),
        ("балл;балл\n1;2\n", "two columns are named"),
        (b"\x89PNG\x00\x00\x01\x02" * 20, "not a text file"),
        ("балл\n" + "1\n" * 200_001, "limit of 200,000 rows"),
        (b"1" * (20 * 2**20 + 1), "limit of 20 MB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_doubtful_is_named(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        table(tmp_path, content).numbers("балл")


@pytest.mark.parametrize(
    "text", ["1234.5", "1 234,5", "1,234.5", "1.234,5", "1'234.5", "2469/2", "1,2345E3", "+1234.50"]
)
def test_spellings_of_a_number(text):
    assert to_number(text) == Fraction(2469, 2)


def test_labels_stay_labels():
    assert Table({"a": ["010", "10", "no", "1.0", "+1"]}).labels("a") == ["010", "10", "no", "1", "1"]


def test_a_column_with_no_header_does_not_lose_its_first_value(tmp_path):
    with pytest.raises(InputError, match="no header"):
        table(tmp_path, "31\n22\n40\n")


def test_a_unit_in_the_header_does_not_part_decimals(tmp_path):
    assert table(tmp_path, "Время, с\n1,5\n2,5\n").numbers("Время, с") == [Fraction(3, 2), Fraction(5, 2)]


def test_a_label_that_could_be_a_number_stays_as_written(tmp_path):
    assert table(tmp_path, "балл\n50%\n1/2\n+1\n").labels("балл") == ["50%", "1/2", "1"]
