"""`marking.yaml`: the instructor's rules of marking."""

from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Annotated

from bda_tutor.bank.catalog import read_source
from bda_tutor.checking.key import Verdict
from bda_tutor.errors import InputError, suggest
from bda_tutor.exam.record import Record
from bda_tutor.files.fields import load
from bda_tutor.files.yaml_file import Source
from bda_tutor.render.templates import BUNDLED

RULES = "marking.yaml"
SHARES = {Verdict.CORRECT: Fraction(1), Verdict.IMPRECISE: Fraction(1, 2), Verdict.FOLLOW_THROUGH: Fraction(1, 2)}


def default_rules() -> str:
    return (BUNDLED / "page" / RULES).read_text("utf-8")


@dataclass(frozen=True)
class Target:
    question: Annotated[str, "like 1.auc, or 1 for a whole problem"]
    variants: list[int] = field(default_factory=list)

    def covers(self, question: str, variant: int) -> bool:
        named = f"{question}.".casefold().startswith(f"{self.question}.".casefold())
        return named and (not self.variants or variant in self.variants)


@dataclass(frozen=True, kw_only=True)
class SecondKey(Target):
    key: Annotated[str, "a value, a label, or a formula in the problem's answers such as 1 - auc"]


@dataclass(frozen=True)
class RulesFile:
    shares: dict[str, Fraction] = field(default_factory=dict)
    void: list[str | Target] = field(default_factory=list)
    credit: list[str | Target] = field(default_factory=list)
    second_keys: list[SecondKey] = field(default_factory=list)

    def __post_init__(self) -> None:
        for verdict, share in self.shares.items():
            if verdict not in set(Verdict):
                raise InputError(
                    f"there is no verdict '{verdict}'", suggest(verdict, Verdict), field=("shares", verdict)
                )
            if not 0 <= share <= 1:
                raise InputError("a share is from 0 to 1", "Half the points is 0.5.", field=("shares", verdict))


class Rules:
    def __init__(self, folder: Path, record: Record) -> None:
        self.source = read_source(folder / RULES) if (folder / RULES).exists() else Source({}, RULES)
        with self.source.located():
            file = load(RulesFile, self.source.raw)
        self.shares = {verdict: file.shares.get(verdict, SHARES.get(verdict, Fraction(0))) for verdict in Verdict}
        self.void, self.credit = (
            [Target(t) if isinstance(t, str) else t for t in ts] for ts in (file.void, file.credit)
        )
        self.second_keys = file.second_keys
        questions = record.questions()
        for name in ("void", "credit", "second_keys"):
            for index, target in enumerate(getattr(self, name)):
                with self.source.located(name, index):
                    if not any(Target(target.question).covers(question, 0) for question in questions):
                        raise InputError(
                            f"there is no question '{target.question}'", suggest(target.question, questions)
                        )
                    if unknown := [n for n in target.variants if not 1 <= n <= len(record.variants)]:
                        raise InputError(f"there is no variant {unknown[0]}", f"They are 1 to {len(record.variants)}.")
