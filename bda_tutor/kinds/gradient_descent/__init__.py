"""A few steps of full-batch gradient descent for a linear model.

The objective is a mean over the objects: of (prediction - y)², with no factor of 1/2, or of ln(1 + exp(-M)) for the
margin M and classes -1 and 1. Squared loss stays exact. Logistic loss nests one exponential in another at each step,
so once the weights leave zero it is worked to 50 digits. There may be up to 20 rows, 4 features and 5 steps.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np

from bda_tutor.errors import InputError
from bda_tutor.formula.latex import name_latex
from bda_tutor.kinds import Check
from bda_tutor.kinds.common.columns import Column, grain
from bda_tutor.kinds.common.dice import Dice
from bda_tutor.kinds.common.nudging import Nudge, settled
from bda_tutor.kinds.common.supervised import draw_target
from bda_tutor.kinds.gradient_descent.data import Descent
from bda_tutor.worksheet import Math, Quantity, Worksheet

TOPIC = "regression"
ANSWERS = {
    "intercept_gradient.N, gradient.F.N": "the objective's derivative in a weight, as step N uses it",
    "intercept.N, weight.F.N": "the intercept and the weight of feature F after step N",
    "loss.N": "the objective after step N; loss.0 is that at the start",
}
MAX_MARGIN = 100


Data = Descent
Weights = Mapping[int, Quantity]


def answers(data: Data) -> list[str]:
    return [name for step in range(data.steps + 1) for name in data.answers_of(step)]


def main(data: Data) -> list[str]:
    return [data.weight(j, data.steps) for j in data.places]


def solve(data: Data, sheet: Worksheet) -> None:
    terms = [rf"w_{{{j}}} \, {name_latex(data.names[j - 1])}" if j else "w_0" for j in data.places]
    sheet.task(model=Math(" + ".join(terms)), first=list(data.first.values()))
    sheet.task(symbols=[Math(f"w_{j}^{{(0)}}") for j in data.places], logistic=data.loss == "logistic")
    sheet.task(derived=sheet.wants("gradient", "intercept_gradient"))
    if data.loss == "logistic":
        sheet.task(positive=data.positive_label)
    last = max(step for step in range(data.steps + 1) if sheet.wants(*data.answers_of(step)))
    _descend(data, sheet, data.rate, last)
    if sheet.wants("weight", "intercept"):
        _name_mistakes(data, sheet, last)


def _descend(data: Data, sheet: Worksheet, rate: Fraction, last: int) -> None:
    sheet.decimals = True
    sheet.given("eta", rate)
    sheet.given("n", len(data.table))
    weights: Weights = {j: sheet.given(data.weight(j, 0), value, f"w_{j}^{{(0)}}") for j, value in data.first.items()}
    if last:
        with sheet.step("derive"):
            sheet.say("rule")
    for step in range(last + 1):
        if step == last and not sheet.wants(f"loss.{step}"):
            break
        with sheet.step("evaluate" if step == last else "iterate", done=step, number=step + 1):
            scores, pulls = _evaluate(data, sheet, weights, step)
            if sheet.wants(f"loss.{step}"):
                _loss(data, sheet, scores, step)
            if step < last:
                weights = _move(data, sheet, weights, pulls, step + 1)


def _evaluate(data: Data, sheet: Worksheet, weights: Weights, step: int) -> tuple[list[Quantity], list[Quantity]]:
    """What each object's loss depends on (its error or its margin), and its factor in the gradient."""
    logistic = data.loss == "logistic"
    rounded = logistic and (step > 0 or any(data.start))
    linear = " + ".join(f"w{j} * x{j}" for j in weights)
    rows = []
    for i, y in enumerate(data.targets):
        inputs: dict[str, Any] = {f"w{j}": weights[j] for j in weights} | {f"x{j}": data.design[j][i] for j in weights}
        answer = sheet.compute(f"a.{step}.{i}", linear, **inputs)
        score = sheet.compute(f"score.{step}.{i}", "y * a" if logistic else "a - y", a=answer, y=y)
        if not logistic:
            rows.append([answer, score])
        elif abs(score.value) > MAX_MARGIN:
            cause = f"a margin passes {MAX_MARGIN}, where the sigmoid is flat"
            raise InputError(cause, "Scale the features down, or lower the rate.", field=("table",))
        else:
            rows.append([answer, score, sheet.compute(f"p.{step}.{i}", "1 / (1 + exp(M))", M=score, rounded=rounded)])
    header = [*(f"x_{{i{j}}}" for j in weights if j), "y_i", "a_i", *(("M_i", "p_i") if logistic else ("e_i",))]
    sheet.table([*map(Math, header)], [*data.xs, data.targets, *zip(*rows, strict=True)])
    return [row[1] for row in rows], [row[-1] for row in rows]


def _numbered(quantities: Sequence[Quantity]) -> dict[str, Any]:
    return {f"q{i}": quantity for i, quantity in enumerate(quantities)}


def _loss(data: Data, sheet: Worksheet, scores: Sequence[Quantity], step: int) -> None:
    name, symbol, inputs, logistic = f"loss.{step}", f"Q^{{({step})}}", _numbered(scores), data.loss == "logistic"
    if logistic and step == 0 and not any(data.start):
        loss = sheet.define(name, "ln(1 + exp(0))", symbol, range=(0, None))
    else:
        total = " + ".join(f"ln(1 + exp(-{q}))" if logistic else f"{q}^2" for q in inputs)
        general = r"\frac{1}{n} \sum " + (r"\ln(1 + e^{-M_i})" if logistic else "e_i^2")
        loss = sheet.define(name, f"1/n * ({total})", symbol, general, range=(0, None), rounded=logistic, **inputs)
    if len(scores) > 1:
        sheet.mistake(name, "loss_summed", len(scores) * loss.value)


def _move(data: Data, sheet: Worksheet, weights: Weights, pulls: Sequence[Quantity], step: int) -> Weights:
    logistic, gradients = data.loss == "logistic", {}
    for j, column in data.design.items():
        # A class is a sign, and the intercept's column is ones: neither is written as a factor.
        signs = ["-" if logistic and y < 0 else "+" for y in data.targets]
        total = " ".join(f"{sign} q{i}" + f" * x{i}" * bool(j) for i, sign in enumerate(signs)).removeprefix("+ ")
        factor, general = ("-1/n", r"-\frac{1}{n} \sum y_i p_i") if logistic else ("2/n", r"\frac{2}{n} \sum e_i")
        inputs = _numbered(pulls) | {f"x{i}": x for i, x in enumerate(column)}
        name, symbol = data.gradient(j, step), f"g_{j}^{{({step})}}"
        gradients[j] = sheet.define(name, f"{factor} * ({total})", symbol, general + f" x_{{i{j}}}" * bool(j), **inputs)
        sheet.mistake(name, "antigradient", -gradients[j].value)
        for code, times in _scalings(data).items():
            sheet.mistake(name, code, times * gradients[j].value)
    if not any(gradient.value for gradient in gradients.values()):
        sheet.say("stationary")
    moved = {
        j: sheet.define(data.weight(j, step), "w - eta * g", f"w_{j}^{{({step})}}", w=weights[j], g=gradients[j])
        for j in weights
    }
    sheet.degenerate |= not all(moved[j].value and gradients[j].value for j in weights if j)
    return moved


def _scalings(data: Data) -> dict[str, Fraction]:
    """The mistakes that multiply every gradient by one number."""
    summed = {"summed": Fraction(len(data.table))} if len(data.table) > 1 else {}
    return summed | ({"two_lost": Fraction(1, 2)} if data.loss == "squared" else {})


def _name_mistakes(data: Data, sheet: Worksheet, last: int) -> None:
    """Each is the whole descent at another rate, since a student repeats a mistake at every step."""
    for code, times in {"ascent": Fraction(-1), **_scalings(data)}.items():
        scratch = Worksheet(())
        with suppress(InputError):
            _descend(data, scratch, data.rate * times, last)
        for name, result in scratch.results.items():
            if name.startswith(("weight.", "intercept.")) and isinstance(result, Quantity):
                sheet.mistake(name, code, result.value)


def crosscheck(data: Data) -> Mapping[str, Check]:
    def method(nudged: Nudge) -> dict[str, float]:
        x, y = nudged(np.column_stack([column.floats() for column in data.design.values()])), data.targets.floats()

        def objective(w: np.ndarray) -> Any:
            return np.mean((x @ w - y) ** 2 if data.loss == "squared" else _log1p(np.exp(-y * (x @ w))))

        w = nudged(np.array(list(data.first.values()), dtype=float))
        found = {"loss.0": objective(w).real}
        for step in range(1, data.steps + 1):
            # A tiny imaginary step gives a derivative with no formula for it, and no subtraction to lose digits in.
            gradient = np.array([objective(w + 1e-30j * unit).imag * 1e30 for unit in np.eye(len(w))])
            w = w - float(data.rate) * gradient
            found |= dict(zip(data.answers_of(step), (*gradient, *w, objective(w).real), strict=True))
        return found

    return settled(method)


def _log1p(z: np.ndarray) -> np.ndarray:
    """For an all but real z; NumPy's complex `log1p` loses the digits of a small one."""
    return np.asarray(np.log1p(z.real) + 1j * np.angle(1 + z))


def draw(data: Data, dice: Dice) -> Data:
    if data.loss == "squared":  # the same rows of features, so that the same rate suits them
        order = dice.shuffled(range(len(data.table)))
        xs = [x.rows(order) for x in data.xs]
        trends = [-1 if (data.y - data.y.mean()) @ x < 0 else 1 for x in data.xs]
        return replace(data, table=data.table_of(xs, draw_target(data.y, trends, xs, dice)))
    xs = []
    for x in data.xs:
        step, (low, high) = grain([x], 20), x.bounds()
        xs.append(Column.of([dice.number(low // step * step - step, high + step, step) for _ in x]))
    return replace(data, table=data.table_of(xs, dice.shuffled(data.labels)))
