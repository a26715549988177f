"""SymPy's open-ended algorithms, run in a process of their own that is killed at a deadline.

A plain subprocess works from any thread, inside a pool's worker and on Windows, where signals and forks do not.
"""

import faulthandler
import pickle
import subprocess
import sys
from functools import lru_cache

import sympy

from bda_tutor.formula.exact import Exact
from bda_tutor.formula.tree import FormulaError

DEADLINE = 5  # seconds
_PRINTABLE = frozenset(
    "exp log sin cos tan cot asin acos atan sinh cosh tanh asinh acosh atanh erf erfinv gamma factorial binomial "  # noqa: SIM905
    "Abs sign floor ceiling".split()
)


@lru_cache(maxsize=256)
def bounded(job: str, *args: Exact) -> Exact:
    """The result of one of `_JOBS`, or FormulaError if it takes too long or has no closed form."""
    try:
        command = [sys.executable, "-P", "-m", __name__]
        done = subprocess.run(command, input=pickle.dumps((job, args)), capture_output=True, timeout=DEADLINE)
    except subprocess.TimeoutExpired:
        raise FormulaError("no_closed_form_in_time") from None
    if done.returncode:
        raise FormulaError("no_closed_form")
    return pickle.loads(done.stdout)


def is_closed(value: Exact) -> bool:
    """Whether a value is real and made of functions that a student can type."""
    odd = sympy.I, sympy.zoo, sympy.Integral, sympy.Sum, sympy.Product, sympy.Limit, sympy.RootSum, sympy.AccumBounds
    constants = value.atoms(sympy.NumberSymbol) <= {sympy.E, sympy.pi}
    functions = all(type(part).__name__ in _PRINTABLE for part in value.atoms(sympy.Function))
    return constants and functions and not value.has(*odd, sympy.CRootOf)


def closed_form(head: str, f: Exact, x: Exact, low: Exact, high: Exact) -> Exact:
    if head == "integral" and f.is_polynomial(x) and low.is_finite and high.is_finite:
        antiderivative = sympy.Poly(f, x).integrate().as_expr()
        return antiderivative.subs(x, high) - antiderivative.subs(x, low)
    return bounded(head, f, x, low, high)


def _over_integers(operation: Exact, f: Exact, x: Exact, low: Exact, high: Exact) -> Exact:
    n = sympy.Dummy(integer=True)
    return operation(f.subs(x, n), (n, low, high))


_JOBS = {
    "integral": lambda f, x, low, high: sympy.integrate(f, (x, low, high)),
    "sum": lambda *args: _over_integers(sympy.summation, *args),
    "product": lambda *args: _over_integers(sympy.product, *args),
    "bar": lambda f, x, low, high: sympy.limit(f, x, high, "-") - sympy.limit(f, x, low, "+"),
    "antiderivative": sympy.integrate,
    "limit": lambda f, x, end, side: sympy.limit(f, x, end, side),
    "roots": lambda f, x: sympy.Tuple(*filter(is_closed, sympy.solve(f, x))),
}


def _work() -> None:
    faulthandler.dump_traceback_later(DEADLINE + 1, exit=True)  # in case the parent is killed first
    job, args = pickle.loads(sys.stdin.buffer.read())
    result = _JOBS[job](*args).replace(sympy.erfc, lambda z: 1 - sympy.erf(z))
    if not is_closed(result):
        sys.exit(1)
    sys.stdout.buffer.write(pickle.dumps(result))


if __name__ == "__main__":
    _work()
