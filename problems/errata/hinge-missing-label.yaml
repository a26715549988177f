line: 625
section:
  ru: Метод опорных векторов для линейно неразделимой выборки
  en: Support vector machines for a non-separable sample
fault: formula
about: {ru: Потеря на одном объекте, en: The loss on one object}
printed: '$\max(0;\, 1 - (\langle \hat{w}, X_i \rangle + \hat{b}))$'
right: '$\max(0;\, 1 - y_i(\langle \hat{w}, X_i \rangle + \hat{b}))$'
why:
  ru: Пропущена метка $y_i$. Без неё грубая ошибка на объекте отрицательного класса ничего не стоит.
  en: The label $y_i$ is missing. Without it a gross error on an object of the negative class costs nothing.
proof:
  given: {w: 1, b: 0, X: 2, y: -1}
  printed: max(0, 1 - (w*X + b))
  corrected: max(0, 1 - y*(w*X + b))
  witness: sum(max(0, sign(1 - k/2 - y*(w*X + b))), k, 0, 20)/2
  by:
    ru: наименьший штраф $\xi \ge 0$, при котором выполнено ограничение исходной задачи, найденный перебором с шагом $\frac{1}{2}$
    en: the least slack $\xi \ge 0$ that meets the constraint of the original problem, found by trial in steps of $\frac{1}{2}$
