from bda_tutor.render.document import Display
from bda_tutor.render.to_text import TextWriter


def test_rows_lose_their_alignment_and_keep_an_ampersand_of_the_text():
    assert TextWriter().display(Display([r"\text{R\&D} &= 1", "&= 2 - 1"])).strip() == "R&D = 1 = 2 − 1"
