line: 534
section: {ru: Линейная регрессия, en: Linear regression}
fault: formula
about:
  ru: Числитель дроби в формуле $R^2$
  en: The numerator of the fraction in $R^2$
printed: '$\sum_i (a(x_i) - y_i)$'
right: '$\sum_i (a(x_i) - y_i)^2$'
why:
  ru: Остатки МНК со свободным членом в сумме дают нуль, поэтому без квадрата $R^2$ такой модели всегда равнялся бы единице.
  en: Least-squares residuals add up to zero when there is an intercept, so without the square such a model would always have an $R^2$ of one.
proof:
  given: {y: [2, 4, 5, 4, 5], a: [2.8, 3.4, 4, 4.6, 5.2]}
  printed: 1 - sum(a_i - y_i, i, 1, 5)/sum((y_i - 4)^2, i, 1, 5)
  corrected: 1 - sum((a_i - y_i)^2, i, 1, 5)/sum((y_i - 4)^2, i, 1, 5)
  problem:
    kind: regression-metrics
    data: {table: {actual: [2, 4, 5, 4, 5], a: [2.8, 3.4, 4, 4.6, 5.2]}}
  answer: r2.a
  by:
    ru: '$R^2$ по таблице остатков'
    en: '$R^2$ from the table of residuals'
