import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bda_tutor import audit_text, solve
from bda_tutor.audit.readings import understood
from bda_tutor.bank.catalog import Bank
from bda_tutor.formula.numeric import Numeric
from bda_tutor.formula.rounding import lone_decimal
from bda_tutor.formula.tree import FormulaError, letters


def statuses(text, syntax=None):
    return [str(link.status) for link in audit_text(text, syntax)]


@pytest.mark.parametrize(
    ("maths", "status"),
    [
        (r"2 \cdot 3 = 6", "true"), (r"2 \cdot 3 = 5", "false"), ("19/24 = 0{,}79", "rounded"),
        ("19/24 = 0.791", "last-digit"),
        ("0.1 - 0.3 = -0.1", "false"), (r"\frac{12.76}{1.67} = 7.65", "last-digit"),
        (r"2^{10} \approx 1000", "rounded"),
        (r"1/3 = 33\%", "rounded"), (r"1/7000 = 1.4 \cdot 10^{-4}", "rounded"), ("23/150 = 0.15(3)", "true"),
        ("2,500 + 500 = 3000", "true"), (r"2\frac{19}{60} = \frac{19}{30}", "true"), ("[2.6] + 1 = 3", "true"),
        (r"\ln(e)^2 = 2", "true"), (r"\log 8 = 3", "true"), (r"\sqrt{2} \approx \frac{7}{5}", "skipped"),
        (r"\int_0^1 x e^{-x} dx = 1 - \frac{2}{e}", "true"), (r"\int_0^\infty e^{-x} dx = 2", "false"),
        (r"\int_0^1 \int_0^x xy\,dy\,dx = 1/4", "false"), (r"x^3 \Big|_0^2 = 6", "false"),
        (r"\sum_{n=0}^\infty 2^{-n} = 2", "true"), (r"\sum_{n=0}^\infty 2^n = -1", "skipped"),
        (r"\int_{-\infty}^\infty \frac{x}{1+x^2} dx = 0", "skipped"), (r"\int_0^\infty \sin(x^2) dx = 5", "skipped"),
        (r"\sum_{n=1}^{10^9} n = 1", "skipped"), ("(a+b)^2 = a^2 + 2ab + b^2", "true"),
        ("(a+b)^2 = a^2 + b^2", "doubtful"),
        ("(x+1)^2 = x^2 + 1", "doubtful"), ("x^2 = 2x + 3", "skipped"), ("P(A) = 1.2", "false"),
        ("P(2) = 5", "skipped"),
        (r"\underbrace{1+1}_{a} + 1 = \ldots = 4", "false"), (r"2 \cdot 60 = 2 \text{ h}", "skipped"),
        (r"2 + 2 = 5 \text{ cm}", "false"), (r"\sin 30 = 0.5", "skipped"), (r"\pi = 0.3", "skipped"),
    ],
)  # fmt: skip
def test_one_link(maths, status):
    assert statuses(f"${maths}$") == [status]


@pytest.mark.parametrize(
    "maths",
    [
        r"a = 1, \quad b = 2", r"x = 1 \Rightarrow y = 2", r"a &= 1 & b &= 2 \\ &= 2 - 1 & c &= 4",
        r"a &= 1 + 2 \\ &\quad + 3 = 6",
        r"s = 1 + 2 + \\ + 3 = 6", r"s = 7 - 2 - \\ - 3 = 2", r"x &= 5 \\ -2 + 1 &= -1", "1+1=2,2+2=4", "i = 1,2,3",
        r"F(3/2) = 0.5, \E(X) = 3, \Phi(1.96) = 0.975", r"P(X = 1 \mid Y = 2) = 1/2", r"x = 1 \\ x = 2",
        r"2x + 1 = 5 \\ 3x - 2 = 7",
        r"f = \begin{cases} 1, & x = 0 \\ 2, & x = 1 \end{cases}", r"7 = 2 \pmod 5", r"20\% \text{ of } 50 = 10",
        r"\text{rank} \begin{pmatrix} 1 & 2 \\ 2 & 4 \end{pmatrix} = 1", r"\lim_{n \to \infty} 1/n = 0",
        r"1 \ne 2 = 1 + 1",
        r"\sum_{i=1}^n (x_i - \bar x)^2 = \sum_{i=1}^n x_i^2 - n \bar x^2 = S", r"1 \text{ km} = 1000 \text{ m}",
    ],
)  # fmt: skip
def test_no_alarm(maths):
    assert not {"false", "doubtful"} & set(statuses(f"\\begin{{align}}\n{maths}\n\\end{{align}}"))


@pytest.mark.parametrize(
    "text",
    [
        "1/4 = 0,25 (25%)", "6/36 = 0,167 (1/6)", "2*3 = 6    (2)", "2*3 = 6 [2]", "(1) 2+3=5\n(2) 3*4=12",
        "по формуле (3) 2*5 = 10", "- 0,3*0,2 = 0,06\n- 0,7*0,1 = 0,07", "a = 1\n- 2 + 5 = 3", "Класс 1 – 3/5 = 0,6",
        "Этап 2 (3+4)/7 = 1", "The mean of 2, 4, 6 = 4", r"$\cos\pi/3=1/2$", "tg π/4 = 1", r"$\log_2 1/8=-3$",
        r"$(1,1)\cdot(2,3)-2=3$", "$|(3,4)|=5$", r"\begin{align*} &2+3=5 \\ &-2+7=5\end{align*}",
        "S = 10 - 2 -\n- 3 = 5", "D = 3,6\n- 1,4^2 = 1,64", "60/20/20 = 600/200/200", "2^32 ≈ 4 млрд",
        r"$C_{49}^6 \approx 14$ млн", "1024*1024*4 = 4 МБ", "max(0,1-0,3) = 0,7", "log(2,5) = 0,916",
        "arccos(0,5) = 60", "Получилось 2*3 = 6!", "1000 + 10% = 1100", "$(I-H)^2=I-2H+H^2$",
        "$(a-b)^T(a-b)=a^Ta-2a^Tb+b^Tb$", "1/400 * 100 = 0,25%", "1/4 = 25 (процентов)",
        "$1-e^{-5} = 1-0.0067$", r"$\frac{5}{2/\sqrt{10}} = \frac{5}{0.63} = 7.91$", "1/7+1/6 = 0,14+0,17 = 0,31",
        r"$\frac13 = 0.\overline{3} = 33.\bar3\%$", "1/3 = 0,(3)", "P(A) = 3/10 * 100 = 30%",
        "The last row gives $0 = 1$, a contradiction.", "1/2 ÷ 1/4 = 2", "1/36 / 6/36 = 1/6", "$5!/2!3! = 10$",
        r"$4096\cdot4096 \approx 16.8$M", r"$\frac{1}{2}.\frac{1}{3} = \frac16$", r"$0, 3\cdot 0, 5 = 0, 15$",
        "60 мин. - 15 = 45 мин.", r"$\int_{-2}^{2}\frac{1}{\sqrt{2\pi}}e^{-x^2/2}dx \approx 0.9544$",
        r"$10! \approx 3598696$ by Stirling's formula", "3/4 = 0.75 – 1 балл", r"$\frac{|\{6\}|}{6} = \frac16$",
        r"$\pi(1-\pi) = 0.3\cdot0.7$", "10:45 - 9:15 = 90 minutes", "5 cm * 3 cm = 15 cm^2", "2x1 = 6",
    ],
)  # fmt: skip
def test_homework_as_people_write_it_raises_no_alarm(text):
    found = statuses(text)
    assert found
    assert not {"false", "doubtful"} & set(found)


@pytest.mark.parametrize(
    "text",
    [
        "P = 0,3*0,2 = 0,6", r"$P=0,9\cdot0,01=0,09$", "45/50=0,9%", r"\[\boxed{P=\frac12+\frac13=\frac25}\]",
        "$$1+2+3=$$\n$$=7$$", "Ответ:2+3=6", "2+3=6 (часов)", "|2-5|=4", "- 2*3 = 5", "1/4 = 0,35 (35%)",
        r"$(0,5)\cdot(0,4)=0,3$", "2^32 ≈ 6 млрд", "Шаг 2 - 3*4 = 13", "$1-e^{-1} = 1-0.38$",
        r"$0.5+0.25 \stackrel{(1)}{=} 0.85$", "So 3*4 = 14.", "We have 4*3 = 14 (since order matters)",
        "0.3 x 0.5 = 0.25", r"$\binom{10}{2}\,0.1^{2}\,0.9^{8} = 0.29$", r"$\frac14 = \textcolor{red}{0.35}$",
        r"$\frac13 = 0.\overline{4}$", r"$\frac{5}{2/\sqrt{10}} = \frac{5}{0.63} = 7.81$", "C(10,3) = 130",
    ],
)  # fmt: skip
def test_a_slip_in_homework_is_found(text):
    assert statuses(text).count("false") == 1


def test_an_equation_keeps_its_root_line_by_line():
    def steps(text):
        return [str(link.status) for link in audit_text(text) if link.about == "step"]

    assert steps("M = 1 + (1+M)/3 + (2+M)/3\n1/3M = 2\nM = 6") == ["true", "true"]
    assert steps("M = 1 + (1+M)/3 + (2+M)/3\n2/3M = 2\nM = 3") == ["false", "true"]


def test_a_step_with_unknown_parts_is_doubted():
    first = r"\sum_{i=1}^N [y_i=1]\log\left(1 - \frac{1}{1+\exp(-\langle x_i,w\rangle)}\right)"
    second = r"\sum_{i=1}^N [y_i=1]\log\left(%s\frac{1}{1+\exp(\langle x_i,w\rangle)}\right)"
    assert statuses(f"$L = {first} = {second % ''}$")[1] == "true"
    assert statuses(f"$L = {first} = {second % '1 - '}$")[1] == "doubtful"


def test_latex_documents():
    text = "\n".join(
        [r"\documentclass{article}\newcommand{\half}[1]{\frac{#1}{2}}\def\loop{\loop}", "% $1 = 2$",
         r"\verb|$1=2$| costs 5\$",
         r"\begin{verbatim}$1 = 2$\end{verbatim}", "an unclosed $ dollar {", "",
         r"$\frac{1}{ = 2$ $\loop = 1$ and $\half{3} = 2.5$"]
    )  # fmt: skip
    (link,) = [link for link in audit_text(text) if link.status != "skipped"]
    assert (link.line, link.column, link["status"], link.left_value, link.right_value) == (7, 43, "false", 1.5, 2.5)


def test_markdown_and_plain_lines():
    text = "# Итого\n```\n1 = 2\n```\n`3 = 4` стоит $5 и $10.\n"
    text += "- Шаг 1: 2+2=4, значит 3*4 = 13 рублей.\n1) 20% от 50 = 10\n"
    assert [(link.line, str(link.status)) for link in audit_text(text) if link.status != "skipped"] == [
        (6, "true"),
        (6, "false"),
    ]


def _is_now_false(link):
    """By plain evaluation: the sides differ by more than the rounding of any number printed in them could explain."""
    a, b = understood(link.left), understood(link.right)
    if a is None or b is None or letters(a) or letters(b):
        return False
    try:
        x, y = (float(Numeric().value(side, {})) for side in (a, b))
    except FormulaError:
        return False
    units = [float(lone.unit) for side in (a, b) if (lone := lone_decimal(side)) and not lone.whole]
    return abs(x - y) > max([1e-3 * max(abs(x), abs(y)), 1e-9, *units])


def test_a_changed_number_in_our_own_solutions_is_caught():
    choose, made_false, caught = random.Random(0), 0, 0
    for id in Bank().paths:
        formulas = re.findall(r"\$\$\n(.*?)\n\$\$", solve(id).render("md", choose.choice(["ru", "en"])), re.DOTALL)
        digits = [(formula, digit) for formula in formulas for digit in re.finditer(r"\d", formula)]
        for formula, digit in choose.sample(digits, min(len(digits), 12)):
            other = choose.choice([new for new in "123456789" if new != digit[0]])
            links = audit_text(f"$$\n{formula[: digit.start()]}{other}{formula[digit.end() :]}\n$$")
            if any(map(_is_now_false, links)):
                made_false += 1
                caught += any(link.status == "false" for link in links)
    print(f"caught {caught} of {made_false}")
    assert made_false > 300
    assert caught >= 0.95 * made_false


PIECES = [*"012.,+-/^_(){}[]|=&$%\n xe", r"\\", r"\frac", r"\int", r"\sum", "dx", r"\infty", r"\approx",
          r"\left", r"\right", r"\text{a b}", r"\begin{align}", r"\end{align}", r"\newcommand{\a}", r"\a",
          r"\[", r"\]", "P(A)"]  # fmt: skip


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.sampled_from(["latex", "markdown"]))
def test_any_text_is_audited_and_each_link_is_placed_at_its_sign(text, syntax):
    for link in audit_text(text, syntax):
        assert text.split("\n")[link.line - 1][link.column - 1 :].startswith(("=", r"\approx"))
