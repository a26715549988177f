import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from bda_tutor import verify
from bda_tutor.bank import proofs
from bda_tutor.bank.errata import Proof, erratum, erratum_ids
from bda_tutor.errors import InputError
from bda_tutor.files.fields import Words
from bda_tutor.render import formats
from bda_tutor.render.wording import LANGUAGES, Wording

ENTRIES = {id: erratum(id) for id in erratum_ids()}
PROVED = [id for id, entry in ENTRIES.items() if entry.proof]
SQUARE = Proof("2*x", "x^2", Words(), {"x": Fraction(3)}, witness="sum(2*k - 1, k, 1, x)")


def test_counts():
    faults = Counter(entry.fault for entry in ENTRIES.values())
    assert faults == {"notation": 21, "formula": 21, "statement": 18, "typo": 16, "result": 9, "ill-posed": 6}
    assert len(PROVED) == 46


@pytest.mark.parametrize("id", ENTRIES)
def test_an_entry_is_complete(id):
    entry = ENTRIES[id]
    assert (entry.why is None) == (entry.fault == "notation")
    assert entry.proof or entry.fault not in ("formula", "result")
    for lang in LANGUAGES:
        assert not any(words(lang).endswith(".") for words in (entry.about, entry.printed, entry.right))
        assert all(words(lang).endswith(".") for words in (entry.why, entry.caveat) if words)


def test_a_section_has_one_spelling():
    sections = {entry.section for entry in ENTRIES.values()}
    for lang in LANGUAGES:
        assert len({re.sub(r"\W", "", section(lang)).lower() for section in sections}) == len(sections)


def test_the_booklet_follows_the_notes_and_ends_with_the_slips(run):
    text = run("errata", "--lang", "en", "--format", "md").stdout
    assert re.findall(r"(?m)^### (\d+)", text) == [str(number) for number in range(1, 71)]
    landmarks = ["What prediction is", "The log-loss", "The sigmoid", "The limits of integration", "Slips of notation"]
    assert sorted(landmarks, key=text.index) == landmarks
    assert text.count("Proved by computation") == len(PROVED)
    assert text.count("Argued, not computed") == 70 - len(PROVED)
    assert "model-labelled" in text
    assert not re.search("[А-Яа-я]", text)
    lines = [int(entry["line"]) for entry in run("errata", "--format", "json").objects]
    assert len(lines) == len(ENTRIES) and lines == sorted(lines)


@pytest.mark.parametrize("id", PROVED)
def test_a_proof_holds_and_fails_when_swapped(id):
    proof = ENTRIES[id].proof
    assert list(verify.erratum_faults(id)) == []
    assert not proofs.run(replace(proof, printed=proof.corrected, corrected=proof.printed)).holds


def test_data_that_cannot_tell_the_formulas_apart_prove_nothing():
    assert proofs.run(SQUARE).holds
    assert not proofs.run(replace(SQUARE, given={"x": Fraction(2)})).holds


def test_a_printed_formula_may_have_no_value():
    assert proofs.run(replace(SQUARE, printed="1/(x - 3)")).holds


@pytest.mark.parametrize("witness", ["9", "3*3", "9*e/e", "x^2", "( x^2 )"])
def test_a_constant_or_repeated_witness_is_refused(witness):
    with pytest.raises(InputError, match="constant or the correction"):
        proofs.run(replace(SQUARE, witness=witness))


@pytest.mark.parametrize(
    "changes",
    [{"witness": None}, {"witness": None, "problem": "roc-seven-objects"}, {"problem": "roc-seven-objects"}],
)
def test_a_proof_has_exactly_one_independent_value(changes):
    with pytest.raises(InputError, match="one independent value"):
        proofs.run(replace(SQUARE, **changes))


@pytest.mark.parametrize("answer", ["prediction", "prior"])
def test_the_solver_must_give_one_number(answer):
    problem = ENTRIES["lost-indicator"].proof.problem
    with pytest.raises(InputError, match="not one number"):
        proofs.run(replace(SQUARE, witness=None, problem=problem, answer=answer))


def test_the_booklet_prints_no_false_equality():
    assert list(verify.booklet_faults()) == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_format_renders(lang):
    document = proofs.booklet(Wording(lang))
    for format in formats.FORMATS:
        content = formats.render(document, format)
        assert content.startswith(b"%PDF") if format == "pdf" else document.title in content.decode()
