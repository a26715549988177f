line: 481
section: {ru: Стандартизация данных, en: Standardising the data}
fault: formula
about:
  ru: Среднеквадратичное отклонение $\sigma_j$
  en: The standard deviation $\sigma_j$
printed: '$\frac{1}{l} \sum_i (f_{ij} - \bar{f}_j)^2$'
right: '$\sqrt{\frac{1}{l} \sum_i (f_{ij} - \bar{f}_j)^2}$'
why:
  ru: Без корня это дисперсия. После деления на неё разброс признака не становится единичным и по-прежнему зависит от единиц измерения.
  en: Without the root this is the variance. Dividing by it does not give the feature unit spread, and leaves it dependent on its units.
proof:
  given: {f: [0, 4]}
  printed: sum((f_i - (f_1 + f_2)/2)^2, i, 1, 2)/2
  corrected: sqrt(sum((f_i - (f_1 + f_2)/2)^2, i, 1, 2)/2)
  problem:
    kind: discrete
    data: {table: {value: [0, 4], probability: [1/2, 1/2]}}
  answer: std
  by:
    ru: стандартное отклонение случайной величины с этими двумя равновероятными значениями
    en: the standard deviation of a random variable that takes these two values with equal chances
