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
