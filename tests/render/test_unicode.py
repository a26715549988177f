import pytest

from bda_tutor.render.unicode import unicode_math


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\ln \frac{51}{20}", "ln (51/20)"),
        (r"\log_2 \frac{1}{3}", "log₂ (1/3)"),
        (r"\frac{r \ln l}{l}", "(r ln l)/l"),
        (r"C_n^k p^k (1 - p)^{n - k}", "Cₙᵏpᵏ(1 − p)ⁿ⁻ᵏ"),
        (r"\frac{1}{2 I_1} + \frac{1}{ab} + \frac{3^2}{P(A)}", "1/(2I₁) + 1/(ab) + 3²/P(A)"),
        (r"a^q b", "a^q b"),
        (r"w_0^{(1)}", "w₀⁽¹⁾"),
        (r"\frac{1}{2} \|w\|^2", "(1/2)‖w‖²"),
        (r"\sqrt{\sigma^2}", "√(σ²)"),
        (r"\frac{1}{2} \le \frac{2}{3} - 1", "1/2 ≤ 2/3 − 1"),
    ],
)
def test_one_line_keeps_the_meaning(latex, text):
    assert unicode_math(latex) == text
