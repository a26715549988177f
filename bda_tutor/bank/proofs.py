"""The proofs of errata, and the booklet that prints them."""

from dataclasses import dataclass
from fractions import Fraction
from math import isclose
from typing import Any

from bda_tutor.bank.catalog import Bank
from bda_tutor.bank.errata import Erratum, Proof, entry_blocks, erratum, erratum_ids, side_by_side
from bda_tutor.bank.problem import Problem
from bda_tutor.bank.solution import Solution
from bda_tutor.errors import InputError
from bda_tutor.formula.exact import Exact, exact, is_number, to_float, undefined
from bda_tutor.formula.latex import SEPARATOR, name_latex
from bda_tutor.formula.numeric import Numeric, to_fraction
from bda_tutor.formula.rounding import places_of
from bda_tutor.formula.tree import BINDERS, Undefined, is_call, letters, walk
from bda_tutor.render.document import Block, Document, Heading, Span
from bda_tutor.render.wording import Wording
from bda_tutor.worksheet import Math, Quantity, math
from bda_tutor.worksheet.sheet import parsed
from bda_tutor.worksheet.showing import value_text


@dataclass(frozen=True)
class Outcome:
    printed: Exact
    corrected: Exact
    witness: Exact

    @property
    def holds(self) -> bool:
        return _same(self.corrected, self.witness) and not _same(self.printed, self.witness)


def _same(a: Exact, b: Exact) -> bool:
    """To nine digits, which quadrature can give."""
    return is_number(a) and is_number(b) and isclose(to_float(a), to_float(b), rel_tol=1e-9, abs_tol=1e-12)


def _value(text: str, proof: Proof, quadrature: bool = False) -> Exact:
    """Integrals are taken in closed form, but a witness takes them by `quadrature`, which is a way of its own."""
    values = {name: tuple(value) if isinstance(value, list) else value for name, value in proof.given.items()}
    formula = parsed(text, frozenset(values))
    try:
        if quadrature and any(is_call(node, "integral") for node in walk(formula)):
            return to_fraction(Numeric().value(formula, values))
        return exact(formula, values)
    except Undefined:
        return undefined()


def _witnessed(witness: str, proof: Proof) -> Exact:
    known = frozenset(proof.given)
    formula = parsed(witness, known)
    worked = letters(formula) or any(is_call(node, *BINDERS) for node in walk(formula))
    if not worked or formula == parsed(proof.corrected, known):
        raise InputError("the witness is a constant or the correction itself", "Work the value out another way.")
    return _value(witness, proof, quadrature=True)


def _solved(source: Any, name: str) -> Exact:
    problem = Problem.read(Bank().find(source)) if isinstance(source, str) else Problem.of(source)
    results = [answer.result for answer in Solution.of(problem, [name]).answers.values()]
    if len(results) != 1 or not isinstance(results[0], Quantity):
        raise InputError(f"the answer '{name}' is not one number", "Name a single numeric answer of the problem.")
    return results[0].value


def run(proof: Proof) -> Outcome:
    if proof.witness is not None and proof.problem is None:
        witness = _witnessed(proof.witness, proof)
    elif proof.witness is None and proof.problem is not None and proof.answer is not None:
        witness = _solved(proof.problem, proof.answer)
    else:
        raise InputError("a proof needs one independent value", "Give either `witness`, or `problem` and `answer`.")
    return Outcome(_value(proof.printed, proof), _value(proof.corrected, proof), witness)


def _is_decimal(value: Exact) -> bool:
    """Whether it reads better as a decimal: 0.472 rather than 59/125, but 3/16 as it is."""
    return isinstance(value, Fraction) and value.denominator % 5 == 0 and places_of(value) is not None


def _given(name: str, value: Fraction | list[Fraction]) -> Math:
    numbers = value if isinstance(value, list) else [value]
    decimals = any(map(_is_decimal, numbers))
    text = SEPARATOR.join(math(number, decimals) for number in numbers)
    return Math(f"{name_latex(name)} = " + (f"({text})" if isinstance(value, list) else text))


def _result(value: Exact) -> Math:
    return math(value, True) if _is_decimal(value) else value_text(value)


def _proof_blocks(entry: Erratum, wording: Wording) -> list[Block]:
    if entry.proof is None:
        return [wording.paragraph("argued", small=True)]
    outcome = run(entry.proof)
    given = [_given(name, value) for name, value in entry.proof.given.items()]
    values = {"printed": _result(outcome.printed), "corrected": _result(outcome.corrected)}
    return [wording.paragraph("proved", small=True, given=given, by=entry.proof.by, **values)]


def booklet(wording: Wording) -> Document:
    """In the notes' order; slips of notation come last, in one table."""
    wording = wording.about("errata")
    entries = sorted(map(erratum, erratum_ids()), key=lambda entry: entry.line)
    faults = [entry for entry in entries if entry.fault != "notation"]
    slips = [entry for entry in entries if entry.fault == "notation"]
    proved = sum(entry.proof is not None for entry in faults)
    blocks: list[Block] = [Heading(1, wording.phrase("title"))]
    blocks.append(wording.paragraph("preface", faults=len(faults), proved=proved, slips=len(slips)))
    for number, entry in enumerate(faults, 1):
        if number == 1 or entry.section != faults[number - 2].section:
            blocks.append(Heading(2, wording.phrase("words", words=entry.section)))
        blocks.append(Heading(3, [Span(f"{number}. "), *wording.phrase("words", words=entry.about)]))
        blocks += [*entry_blocks(entry, wording), *_proof_blocks(entry, wording)]
    blocks += [
        Heading(2, wording.phrase("slips")),
        side_by_side(slips, wording, ("section", "about", "printed", "right")),
    ]
    return Document(wording.text("title"), wording.lang, blocks)
