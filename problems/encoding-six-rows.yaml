kind: encoding
title: {ru: Target encoding со сглаживанием, en: Smoothed target encoding}
source: {ru: 'Таблица из конспекта, раздел «Отбор признаков по Теореме Байеса»', en: 'A table from the notes, section “Feature selection by Bayes’ theorem”'}
data:
  table:
    x_j: [1, 0, 1, 0, 1, 1]
    x_r: [a, a, b, a, b, b]
    Y: [1, 1, 1, 1, 0, 0]
  target: Y
  feature: x_r
  smoothing: 2
ask: [target.b, smoothed]
