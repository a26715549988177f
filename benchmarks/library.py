"""The Python API once warm: variants of each kind, answers beside Math-Verify, and bad input."""

import json
import logging
import statistics
from functools import partial
from pathlib import Path

from measure import row, seconds

import bda_tutor
from bda_tutor.bank.catalog import Bank

OWN_CASES = Path(__file__).parent.parent / "tests" / "checking" / "typed_answers.tsv"


def variants() -> None:
    times: dict[str, list[float]] = {}
    for entry in Bank().entries("en"):
        runs = [seconds(lambda n=n, id=entry.id: bda_tutor.solve(id, variant=n).render("md")) for n in range(12)]
        times.setdefault(entry.kind, []).extend(runs[2:])
    medians = {kind: 1000 * statistics.median(runs) for kind, runs in times.items()}
    slowest = max(medians, key=medians.__getitem__)
    row("a variant drawn, solved and rendered: the median kind", f"{statistics.median(medians.values()):.0f} ms")
    row(f"the slowest kind (`{slowest}`)", f"{medians[slowest]:.0f} ms", "50 ms", medians[slowest] <= 50)


def answers(path: Path | None) -> None:
    """Both read the key and the answer, and compare them. Neither has seen the case before; messages are not worded."""
    import math_verify
    import sympy

    if path:
        cases = [(case["expected"], case["given"]) for case in map(json.loads, path.read_text("utf-8").splitlines())]
    else:
        cases = [tuple(line.split("\t")[:2]) for line in OWN_CASES.read_text("utf-8").splitlines()[1:]]
    logging.getLogger("math_verify").setLevel(logging.CRITICAL)

    def theirs(key: str, given: str) -> object:
        return math_verify.verify(math_verify.parse(key), math_verify.parse(given if "$" in given else f"${given}$"))

    keys = [f"${sympy.latex(sympy.sympify(key, {'e': sympy.E}, evaluate=False))}$" for key, _ in cases]
    theirs(r"$\sqrt{5}/7$", "2/x"), bda_tutor.check_answer("sqrt(5)/7", "2/x")
    ours = [seconds(partial(bda_tutor.check_answer, *case)) for case in cases]
    other = [seconds(partial(theirs, key, given)) for key, (_, given) in zip(keys, cases, strict=True)]
    for name, summary in (("at the median", statistics.median), ("in total", sum)):
        a, b = summary(ours) * 1000, summary(other) * 1000
        row(
            f"{len(cases)} answers beside Math-Verify, {name}",
            f"{a:.3g} ms to {b:.4g} ms: {b / a:.0f}x",
            "5x",
            b >= 5 * a,
        )


def bad_input() -> None:
    bda_tutor.check_answer("sqrt(2)", "(").message  # noqa: B018
    texts = [
        "9^9^9^9",
        "100000000!",
        "(" * 900,
        "word " * 2000,
        "1/0",
        "__import__('os')",
        "x^x^x^x",
        "10^99947",
        "0.0498^91000",
        "+".join(["999!"] * 390),
    ]
    worst = 1000 * max(seconds(lambda text=text: bda_tutor.check_answer("sqrt(2)", text).message) for text in texts)
    row("the slowest verdict on bad input", f"{worst:.0f} ms", "50 ms", worst <= 50)
