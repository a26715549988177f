line: 494
section: {ru: Меры качества прогнозирования, en: Measures of prediction quality}
fault: formula
about:
  ru: Среднее $\bar{y}$ в формуле $R^2$
  en: The mean $\bar{y}$ in the formula for $R^2$
printed: '$\sum_i y_i$'
right: '$\frac{1}{l} \sum_i y_i$'
why:
  ru: С суммой вместо среднего знаменатель в $R^2$ завышен. Для первой модели из задания на РК вышло бы $0.99999$ вместо $0.8466$.
  en: With the sum for the mean, the denominator of $R^2$ is inflated. The first model of the mid-term task would score $0.99999$ instead of $0.8466$.
proof:
  given: {y: [2, 4, 5, 4, 5]}
  printed: sum(y_i, i, 1, 5)
  corrected: sum(y_i, i, 1, 5)/5
  problem:
    kind: discrete
    data: {table: {value: [2, 4, 5], probability: [1/5, 2/5, 2/5]}}
  answer: mean
  by: {ru: математическое ожидание по таблице частот, en: the expectation from the table of frequencies}
