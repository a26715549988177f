from bda_tutor.render.breaking import PAGE, narrowed, table_width
from bda_tutor.render.document import Span


def table(columns):
    return [[[Span(f"{name}{n}")] for n in range(columns)] for name in "ab"]


def test_a_wide_table_is_parted_with_no_column_lost():
    rows, parts = table(60), narrowed(table(60))
    assert max(map(table_width, parts)) <= PAGE
    assert all(part[0][0] == rows[0][0] for part in parts)
    assert [cell for part in parts for cell in part[1][1:]] == rows[1][1:]


def test_a_table_that_nearly_fits_stays_whole():
    assert table_width(table(19)) > PAGE
    assert narrowed(table(19)) == [table(19)]
