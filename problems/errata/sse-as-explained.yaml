line: 494
section: {ru: Меры качества прогнозирования, en: Measures of prediction quality}
fault: statement
about:
  ru: Доля дисперсии, объяснённая моделью
  en: The share of variance that the model explains
printed: '$\sum_i (a(x_i) - y_i)^2$'
right: '$R^2$'
why:
  ru: Сумма квадратов остатков — вообще не доля. Если разделить её на $\sum_i (y_i - \bar{y})^2$, получится доля *необъяснённой* дисперсии.
  en: The sum of squared residuals is no share at all. Divided by $\sum_i (y_i - \bar{y})^2$, it gives the share left *unexplained*.
caveat:
  ru: Возможно, эти слова относились к самому $R^2$ и лишь стоят не на месте.
  en: The words may have been meant for $R^2$ itself, and merely stand in the wrong place.
proof:
  given: {y: [2, 4, 5, 4, 5], a: [2.8, 3.4, 4, 4.6, 5.2]}
  printed: sum((a_i - y_i)^2, i, 1, 5)
  corrected: 1 - sum((a_i - y_i)^2, i, 1, 5)/sum((y_i - 4)^2, i, 1, 5)
  witness: sum((a_i - 4)^2, i, 1, 5)/sum((y_i - 4)^2, i, 1, 5)
  by:
    ru: отношение дисперсии прогнозов МНК $a$ к дисперсии ответов $y$
    en: the ratio of the variance of the least-squares predictions $a$ to that of the targets $y$
