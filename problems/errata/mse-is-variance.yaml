line: 536
section: {ru: Линейная регрессия, en: Linear regression}
fault: formula
about: {ru: Среднеквадратичная ошибка, en: The mean squared error}
printed: '$\frac{1}{n} \sum_i (y_i - \bar{y})^2$'
right: '$\frac{1}{n} \sum_i (y_i - a(x_i))^2$'
why:
  ru: На месте прогноза стоит среднее, и получается дисперсия ответов, не зависящая от модели. Не равна она и дисперсии ошибки $\sigma_r^2$.
  en: The mean stands where the prediction should, which gives the variance of the targets whatever the model. Nor is that the error variance $\sigma_r^2$.
caveat:
  ru: Для модели, которая всегда предсказывает среднее, формула верна.
  en: The formula is right for the model that always predicts the mean.
proof:
  given: {y: [2, 4, 5, 4, 5], a: [2.8, 3.4, 4, 4.6, 5.2]}
  printed: sum((y_i - 4)^2, i, 1, 5)/5
  corrected: sum((y_i - a_i)^2, i, 1, 5)/5
  problem:
    kind: regression-metrics
    data: {table: {actual: [2, 4, 5, 4, 5], a: [2.8, 3.4, 4, 4.6, 5.2]}}
  answer: mse.a
  by: {ru: MSE по таблице остатков, en: the MSE from the table of residuals}
