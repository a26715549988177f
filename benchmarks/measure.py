"""Timing in U, the wall time of `python -c "import sympy, numpy"` in the same run."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("bda-tutor"))


def process(*args: object, cwd: Path | None = None) -> tuple[float, float]:
    """The seconds and the peak megabytes of one command."""
    start = time.perf_counter()
    child = subprocess.Popen([str(arg) for arg in args], cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    assert child.stderr
    errors = child.stderr.read()
    _, status, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1) or b"Error" in errors:
        raise RuntimeError(f"{args}: {errors.decode()}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def unit() -> float:
    return process(sys.executable, "-c", "import sympy, numpy")[0]


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def row(name: str, figure: str, target: str = "", met: bool = True) -> None:
    print(f"| {name} | {figure} | {target}{'' if met else ' (missed)'} |", flush=True)


def command(
    name: str,
    *args: object,
    cwd: Path,
    most: float = 0,
    memory: float = 0,
    runs: int = 5,
    before: Callable[[], object] = int,
) -> float:
    """Prints the median of a command's runs in U. U is measured between them, so that drift cancels."""
    units, times, peak = [], [], 0.0
    for _ in range(runs):
        before()
        units += [unit(), unit()]
        elapsed, used = process(COMMAND, *args, cwd=cwd)
        times, peak = [*times, elapsed], max(peak, used)
    figure = statistics.median(times) / statistics.median(units)
    target = ", ".join(filter(None, [most and f"{most:.3g} U", memory and f"{memory:g} MB"]))
    row(name, f"{figure:.2f} U, {peak:.0f} MB", target, figure <= (most or figure) and peak <= (memory or peak))
    return figure
