line: 470
section: {ru: Регуляризация, en: Regularisation}
fault: formula
about: {ru: Решение задачи ридж-регрессии, en: The solution of ridge regression}
printed: '$(X^{\top} X + \gamma E_n)^{-1} X^{\top} Y$'
right:
  ru: '$(X^{\top} X + l \gamma E_r)^{-1} X^{\top} Y$, либо нужно убрать $\frac{1}{l}$ из функционала'
  en: '$(X^{\top} X + l \gamma E_r)^{-1} X^{\top} Y$, or else drop $\frac{1}{l}$ from the objective'
why:
  ru: В функционале квадраты ошибок усреднены, а решение выписано для их суммы с тем же $\gamma$. Порядок единичной матрицы равен числу признаков $r$.
  en: The objective averages the squared errors, but the solution is that for their sum, with the same $\gamma$. The order of the identity matrix is the number of features, $r$.
caveat:
  ru: По отдельности обе записи общеприняты; они лишь не согласованы друг с другом.
  en: Each of the two formulas is a standard convention; they only disagree with each other.
proof:
  given: {x: [1, 2], y: [1, 2], l: 2, gamma: 1}
  printed: sum(x_i*y_i, i, 1, l)/(sum(x_i^2, i, 1, l) + gamma)
  corrected: sum(x_i*y_i, i, 1, l)/(sum(x_i^2, i, 1, l) + l*gamma)
  witness: sum((-x_i - y_i)^2 - (x_i - y_i)^2, i, 1, l)/l/(2*(sum((-x_i - y_i)^2 - 2*y_i^2 + (x_i - y_i)^2, i, 1, l)/l + 2*gamma))
  by:
    ru: вершина параболы, проведённой через значения функционала при весах $-1$, $0$ и $1$
    en: the vertex of the parabola through the objective's values at the weights $-1$, $0$ and $1$
