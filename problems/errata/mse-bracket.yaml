line: 359
section:
  ru: Метрики. Оценка качества работы алгоритма
  en: 'Metrics: how well an algorithm works'
fault: typo
about: {ru: Слагаемое в формуле MSE, en: A term of the MSE}
printed: '$(a(X_i - Y_i))^2$'
right: '$(a(X_i) - Y_i)^2$'
why:
  ru: Из-за сдвинутой скобки правильный ответ вычитается из аргумента модели, а не из её прогноза. Так даже безошибочная модель может получить штраф.
  en: The misplaced bracket subtracts the target from the model's argument, not from its prediction. Even a perfect model can then be penalised.
proof:
  given: {X: [1, 2], Y: [2, 5]}
  printed: sum((2*(X_i - Y_i))^2, i, 1, 2)/2
  corrected: sum((2*X_i - Y_i)^2, i, 1, 2)/2
  problem:
    kind: regression-metrics
    data: {table: {actual: [2, 5], a: [2, 4]}}
  answer: mse.a
  by:
    ru: MSE по таблице остатков модели, удваивающей $X$
    en: the MSE from the table of residuals of the model that doubles $X$
