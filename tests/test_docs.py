"""The manual is run: in each page, titled blocks are saved as files, and commands and Python follow in order."""

import re
import shlex
from pathlib import Path

import pytest

from bda_tutor.bank.catalog import Bank
from bda_tutor.kinds import kind_names

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("README*.md"), *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    return re.findall(r'(?ms)^```(\w+)(?: title="(.+?)")?\n(.*?)^```', page.read_text("utf-8"))


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_what_a_page_shows_works(run, page):
    for language, title, text in blocks(page):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(text, "utf-8")
        elif language == "python":
            exec(text, {})
        for line in re.findall("(?m)^bda-tutor (.*)", text):
            words = shlex.split(line, comments=True)
            # A server would never return, so only its options are parsed.
            run(*words, *["--help"] * (words[0] == "serve"), status=int("exit status 1" in line), input="")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")([\w/.]+\.(?:md|png))', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_reference_is_that_of_the_code(run):
    assert (ROOT / "docs" / "kinds.md").read_text("utf-8") == run("kinds", "--all").stdout


def test_the_course_has_a_section_for_every_kind():
    assert set(kind_names()) <= set(re.findall("`(.+?)`", (ROOT / "docs" / "course.md").read_text("utf-8")))


def test_the_readme_counts_the_bank():
    assert f"{len(Bank().paths)} problems of {len(kind_names())} kinds" in (ROOT / "README.md").read_text("utf-8")
