line: 495
section: {ru: Меры качества прогнозирования, en: Measures of prediction quality}
fault: typo
about: {ru: Слагаемое в формуле MAE, en: A term of the MAE}
printed: '$\lceil y_i - a(x_i) \rceil$'
right: '$|y_i - a(x_i)|$'
why:
  ru: Вместо модуля набраны скобки округления вверх. С ними средняя ошибка может оказаться отрицательной.
  en: Ceiling brackets stand in place of the modulus. With them the mean error can come out negative.
proof:
  given: {y: [1, 2], a: [1.5, 3.5]}
  printed: sum(ceil(y_i - a_i), i, 1, 2)/2
  corrected: sum(abs(y_i - a_i), i, 1, 2)/2
  problem:
    kind: regression-metrics
    data: {table: {actual: [1, 2], a: [1.5, 3.5]}}
  answer: mae.a
  by: {ru: MAE по таблице остатков, en: the MAE from the table of residuals}
