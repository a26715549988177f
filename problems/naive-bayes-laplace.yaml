kind: naive-bayes
title: {ru: Сглаживание Лапласа, en: Laplace smoothing}
source: {ru: 'Таблица из конспекта, раздел «Наивный байесовский классификатор»', en: 'The table of the notes, section “The naive Bayes classifier”'}
data:
  table:
    x_j: [1, 0, 1, 0, 1, 1]
    x_r: [a, a, b, a, b, b]
    Y: [1, 1, 1, 1, 0, 0]
  target: Y
  query: {x_j: 0, x_r: b}
  smoothing: 1
ask: [score.1, posterior.1, prediction]
