line: 451
section: {ru: Модель прогнозирования, en: The prediction model}
fault: formula
about: {ru: Свободный член линейной модели, en: The intercept of the linear model}
printed: '$\sum_{j=1}^{r} (w_j x_{ij} + w_0)$'
right: '$w_0 + \sum_{j=1}^{r} w_j x_{ij}$'
why:
  ru: Под знаком суммы свободный член прибавляется $r$ раз. То же повторено в теореме Гаусса — Маркова и в разделе «Линейная регрессия».
  en: Inside the sum the intercept is added $r$ times. The same recurs in the Gauss–Markov theorem and in the section “Linear regression”.
caveat:
  ru: Семейство моделей от этого не меняется, достаточно разделить $w_0$ на $r$. Но при заданных весах прогнозы различаются.
  en: The family of models is the same once $w_0$ is divided by $r$. For given weights, though, the predictions differ.
proof:
  given: {w_0: 1, w: [2, 3], x: [0, 0]}
  printed: sum(w_j*x_j + w_0, j, 1, 2)
  corrected: w_0 + sum(w_j*x_j, j, 1, 2)
  problem:
    kind: least-squares
    data: {table: {x1: [1, 0, 1, 2, 3], x2: [0, 1, 1, 3, 1], y: [3, 4, 6, 14, 10]}, target: y}
  answer: intercept
  by:
    ru: прогноз в начале координат, восстановленный методом наименьших квадратов по пяти точкам плоскости $1 + 2x_1 + 3x_2$
    en: the prediction at the origin, recovered by least squares from five points of the plane $1 + 2x_1 + 3x_2$
