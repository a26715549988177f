import contextlib
import csv
import io
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from pypdf import PdfReader

from bda_tutor import InputError, solve
from bda_tutor.render import formats, markup
from bda_tutor.render.document import Document
from bda_tutor.render.wording import plural

AWKWARD = ["=1+1", "O'Neil & Co_1", "#set", "<b>", r"\input{x}", '"$x$ [a](b)"']


def pdf_text(content):
    return "".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages)


def compile_tex(program, engine, path):
    done = subprocess.run(
        [program(engine), "-halt-on-error", "-interaction=batchmode", path.name], cwd=path.parent, capture_output=True
    )
    log = path.with_suffix(".log").read_text("utf-8", "replace")
    assert done.returncode == 0, log[-1500:]
    return log


@pytest.fixture
def awkward_exam(run):
    """Awkward text as students' names and as the labels that are answers."""
    with Path("roster.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["student", "group"], *([name, "g"] for name in AWKWARD)])
    rows = "".join(f"      - '{label.replace(chr(39), chr(39) * 2)}'\n" for label in AWKWARD)
    Path("p.yaml").write_text(
        f"kind: naive-bayes\ndata:\n  target: y\n  query: {{x: a}}\n  table:\n    x: [a, b, b, b, b, b]\n    y:\n{rows}"
    )
    Path("exam.yaml").write_text(
        "title: '#set & <b>'\nproblems: [{problem: p.yaml, same: true, ask: [prior, prediction]}]"
    )
    run("exam", "exam.yaml", "-o", ".", "--roster", "roster.csv", "--format", "pdf,tex,md,html,moodle")


def test_users_text_stays_text(awkward_exam):
    for name in ("handout/papers", "solutions"):
        pages = [
            Path(f"{name}.html").read_text("utf-8"),
            MarkdownIt("commonmark").render(Path(f"{name}.md").read_text("utf-8")),
        ]
        assert not any("<b>" in page or "<a " in page for page in pages)
        assert all(text in pdf_text(Path(f"{name}.pdf").read_bytes()) for text in AWKWARD)
        assert r"\input" not in Path(f"{name}.tex").read_text("utf-8")
    assert not any("<b>" in node.text for node in ElementTree.parse("moodle.xml").findall(".//*[@format='html']/text"))
    cells = [row[0] for row in openpyxl.load_workbook("answers.xlsx").active.iter_rows(min_row=2)]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in AWKWARD]
    assert ",'=1+1," in Path("key.csv").read_text()


@pytest.mark.parametrize("engine", ["pdflatex", "xelatex"])
def test_latex_of_an_exam_compiles(awkward_exam, program, engine):
    for name in ("handout/papers.tex", "solutions.tex", "key.tex"):
        compile_tex(program, engine, Path(name).resolve())
    assert "#set" in pdf_text(Path("key.pdf").read_bytes())


@pytest.mark.parametrize(("engine", "lang"), [("pdflatex", "ru"), ("xelatex", "ru"), ("pdflatex", "en")])
def test_latex_of_the_whole_bank_and_the_errata_compiles(run, program, engine, lang):
    for args in (("solve", "--all"), ("errata",)):
        run(*args, "-o", "all.tex", "--lang", lang)
        log = compile_tex(program, engine, Path("all.tex").resolve())
        assert "Missing character" not in log
        assert all(float(points) < 25 for points in re.findall(r"Overfull \\hbox \(([\d.]+)pt", log))


def test_markdown_has_its_figures_beside_it_and_html_needs_nothing(run):
    run("solve", "roc-seven-objects", "-o", "мой файл.md")
    text = Path("мой файл.md").read_text("utf-8")
    assert "-1.svg)" in text
    assert ElementTree.parse("мой файл-1.svg").getroot().tag.endswith("svg")
    assert not re.search(r"\\[,;{}]|\\operatorname|[^\n]\n\$\$\n\\", text)
    assert not re.search(r"<script|<link|src=|url\(", solve("roc-seven-objects").render("html"))


def test_each_language_has_its_decimal_mark():
    assert [
        mark in pdf_text(solve("roc-seven-objects").render("pdf", lang))
        for lang, mark in (("ru", "0,7917"), ("en", "0.7917"))
    ] == [True] * 2


def test_a_long_table_is_shown_by_its_head_and_tail():
    table = {"score": list(range(5000)), "label": [n % 3 // 2 for n in range(5000)]}
    assert len(PdfReader(io.BytesIO(solve({"kind": "roc", "data": {"table": table}}).render("pdf"))).pages) <= 2


def test_a_users_template_overrides_single_blocks_and_is_sandboxed(run):
    Path("mine/en").mkdir(parents=True)
    Path("mine/en/roc.md.j2").write_text("<% block gini %>\nMy title\nMy reason.\n<% endblock %>")
    text = run("solve", "roc-seven-objects", "--lang", "en", "--templates", "mine").stdout
    assert "My reason." in text
    assert "Sort the objects" in text
    Path("bad/en").mkdir(parents=True)
    Path("bad/en/roc.md.j2").write_text("<% block gini %><< table.__class__.__init__.__globals__ >><% endblock %>")
    assert (
        "the template failed"
        in run("solve", "roc-seven-objects", "--lang", "en", "--templates", "bad", status=2).stderr
    )


def test_russian_plurals():
    assert [plural(n, "час", "часа", "часов") for n in (1, 2, 5, 11, 21, 1.5)] == [
        "час",
        "часа",
        "часов",
        "часов",
        "час",
        "часа",
    ]


PIECES = [*"x1,.;:+-=<>|()[]{}^_'\"/*!&# ", r"\frac", r"\sqrt", r"\left(", r"\right)", r"\text{a}", r"\mathrm", r"\bar",
          r"\sum", r"\ln", r"\alpha", r"\\", r"\begin{cases}", r"\end{cases}",
          r"\begin{pmatrix}", r"\end{pmatrix}", "{,}", r"\,", "я", "√", r"\lceil"]  # fmt: skip


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=9).map(" ".join))
def test_maths_that_the_parser_accepts_is_set_by_typst(latex):
    blocks = None
    with contextlib.suppress(InputError):
        blocks = markup.blocks(f"${latex}$", "ru")
    if blocks:
        assert formats.render(Document("", "ru", blocks), "pdf").startswith(b"%PDF")
        assert formats.render(Document("", "ru", blocks), "text")
