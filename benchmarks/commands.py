"""Each command from a cold start, on small and large inputs."""

import csv
import random
import shutil
from fractions import Fraction
from pathlib import Path

from measure import COMMAND, command, process, row


def small(folder: Path) -> None:
    command("`--help`", "--help", cwd=folder, most=0.6)
    command("`list`", "list", cwd=folder, most=0.6)
    command("`kinds`", "kinds", cwd=folder)
    command("`init`", "init", "new", cwd=folder, before=lambda: shutil.rmtree(folder / "new", ignore_errors=True))
    command(
        "`solve roc-seven-objects` to PDF",
        "solve",
        "roc-seven-objects",
        "-o",
        "a.pdf",
        cwd=folder,
        most=1.8,
        memory=150,
    )
    command("`solve density-laplace` to PDF", "solve", "density-laplace", "-o", "a.pdf", cwd=folder)
    command("`solve --all` to PDF", "solve", "--all", "-o", "a.pdf", cwd=folder, runs=1)
    command("`check roc-seven-objects auc=0,79`", "check", "roc-seven-objects", "auc=0,79", cwd=folder, most=1.7)
    command("`errata` to PDF", "errata", "-o", "a.pdf", cwd=folder, runs=1)
    command("`verify`", "verify", cwd=folder, runs=1)


def tables(folder: Path) -> None:
    draw = random.Random(1)
    kinds = {
        "roc": ("score,label", lambda y: f"{draw.gauss(y, 1):.6f},{y}", ["--set", "threshold=0.5"]),
        "regression-metrics": (
            "actual,a,b",
            lambda y: ",".join(f"{draw.gauss(50 + 9 * y, 5):.3f}" for _ in range(3)),
            ["--ask", "sse,rmse,mape,r2,best"],
        ),
        "naive-bayes": (
            "a,b,c,y",
            lambda y: ",".join([*(draw.choice("pqr" + "p" * y) for _ in range(3)), str(y)]),
            ["--set", "target=y", "--set", "query={a: p, b: q, c: r}"],
        ),
        "confusion": ("actual,predicted", lambda y: f"{y * draw.randint(1, 3)},{y * draw.randint(0, 3)}", []),
    }
    for kind, (header, line, fields) in kinds.items():
        times = []
        for count in (10_000, 100_000):
            (folder / "t.csv").write_text("\n".join([header, *(line(draw.randint(0, 1)) for _ in range(count))]))
            limits = {"most": min(15, 12 * times[0]), "memory": 500} if times else {}
            args = ("solve", "--kind", kind, "--table", "t.csv", *fields, "-o", "a.pdf")
            times.append(command(f"`{kind}`, {count:,} rows to PDF", *args, cwd=folder, runs=3, **limits))


def exams(folder: Path) -> None:
    def build(name: str, out: str, *args: object, **limits: float) -> float:
        def clear() -> None:
            shutil.rmtree(folder / out, ignore_errors=True)

        return command(name, "exam", "rk1", "-o", out, *args, cwd=folder, before=clear, **limits)

    thirty = build("`exam rk1`, 30 variants, all PDFs", "30", most=8, memory=500)
    build("`exam rk1`, 30 variants, Moodle", "moodle", "--format", "moodle", most=5)
    build("`exam rk1`, 300 variants, all PDFs", "300", "--variants", 300, most=11 * thirty, memory=1500, runs=1)
    for variants, limits in ((30, {"most": 6}), (300, {})):
        _answer(folder / str(variants), 300)
        args = ("grade", variants, f"{variants}/filled.csv", "-o", "marks.xlsx")
        command(f"`grade`, 300 students on {variants} variants", *args, cwd=folder, runs=3, **limits)


def _answer(exam: Path, students: int) -> None:
    """Exact, rounded, wrong and missing answers, mixed."""
    draw, variants = random.Random(2), {}
    for key in csv.DictReader((exam / "key.csv").open(encoding="utf-8-sig")):
        variants.setdefault(key["variant"], []).append(key)

    def typed(key: dict[str, str]) -> str:
        value = float(Fraction(key["value"] or 0))
        numbers = [f"{value:.3g}", f"{value:.2g}".replace(".", ","), f"{value * draw.uniform(0.5, 1):.3g}"]
        return draw.choice([key["exact"], key["exact"], *(numbers if key["value"] else []), ""])

    rows = [[f"s{n}", number := str(n % len(variants) + 1), *map(typed, variants[number])] for n in range(students)]
    with (exam / "filled.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["student", "variant", *(key["question"] for key in variants["1"])], *rows])


def audits(folder: Path, documents: list[Path]) -> None:
    if not documents:
        process(COMMAND, "solve", "--all", "-o", "bank.tex", cwd=folder)
    for path in documents or [folder / "bank.tex"]:
        text = path.read_text("utf-8")
        once = command(
            f"`audit {path.name}` ({len(text.encode()) // 1000} kB)", "audit", path.resolve(), cwd=folder, runs=3
        )
        # Each copy gets other digits, so that no cache has seen its formulas.
        copies = (text.translate(str.maketrans("123456789", ("123456789" * 2)[n : n + 9])) for n in range(10))
        (folder / f"long{path.suffix}").write_text("\n".join(copies), "utf-8")
        tenfold = command("ten times that text", "audit", f"long{path.suffix}", cwd=folder, runs=1)
        row("their ratio", f"{tenfold / once:.1f}", "12", tenfold <= 12 * once)
