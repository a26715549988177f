line: 519
section: {ru: Меры качества прогнозирования, en: Measures of prediction quality}
fault: formula
about:
  ru: '$t$-статистика коэффициента'
  en: The $t$-statistic of a coefficient
printed: '$\frac{w - \bar{w}}{\sigma_w \sqrt{l}}$'
right:
  ru: '$\frac{w - \bar{w}}{\sigma_w}$, где $\sigma_w$ — стандартная ошибка оценки, а $\bar{w}$ — проверяемое значение, обычно нуль'
  en: '$\frac{w - \bar{w}}{\sigma_w}$, where $\sigma_w$ is the standard error of the estimate and $\bar{w}$ the value under test, usually zero'
why:
  ru: Стандартная ошибка уже учитывает объём выборки, поэтому статистика занижена в $\sqrt{l}$ раз. Если же $\sigma_w$ — разброс одного наблюдения, корень должен стоять в числителе. Формула повторена в разделе «Линейная регрессия».
  en: The standard error already allows for the sample size, so the statistic is $\sqrt{l}$ times too small. If $\sigma_w$ is instead the spread of one observation, the root belongs in the numerator. The formula recurs in the section “Linear regression”.
proof:
  given: {x: [1, 2, 3, 4, 5], y: [2, 4, 5, 4, 5], w_0: 11/5, w: 3/5, l: 5}
  printed: w/(sqrt(sum((y_i - w_0 - w*x_i)^2, i, 1, l)/(l - 2)/sum((x_i - 3)^2, i, 1, l))*sqrt(l))
  corrected: w/sqrt(sum((y_i - w_0 - w*x_i)^2, i, 1, l)/(l - 2)/sum((x_i - 3)^2, i, 1, l))
  problem:
    kind: least-squares
    data: {table: {x: [1, 2, 3, 4, 5], y: [2, 4, 5, 4, 5]}, target: y}
  answer: t.x
  by: {ru: решение задачи МНК на этих данных, en: solving least squares on these data}
