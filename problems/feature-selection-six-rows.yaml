kind: feature-selection
title: {ru: Информативность признаков по правилу курса, en: Informative features by the course's rule}
source: {ru: 'Конспект, раздел «Отбор признаков по Теореме Байеса»', en: 'The notes, section “Feature selection by Bayes’ theorem”'}
data:
  table:
    x_j: [1, 0, 1, 0, 1, 1]
    x_r: [a, a, b, a, b, b]
    Y: [1, 1, 1, 1, 0, 0]
  target: Y
ask: [p_positive, informative]
corrections: [bayes-3-16, joint-for-conditional, informativeness-rule]
mistakes:
  - answer: p_positive.x_r
    formula: 3/16
    say:
      ru: Так напечатано в конспекте, но это ошибка. Сосчитайте строки положительного класса с этим значением.
      en: The notes print this value, but it is wrong. Count the rows of the positive class that have the value.
    correction: bayes-3-16
