kind: naive-bayes
title: {ru: Наивный Байес по шести объектам, en: Naive Bayes on six objects}
source: {ru: 'Конспект, раздел «Наивный байесовский классификатор»', en: 'The notes, section “The naive Bayes classifier”'}
data:
  table:
    x_j: [1, 0, 1, 0, 1, 1]
    x_r: [a, a, b, a, b, b]
    Y: [1, 1, 1, 1, 0, 0]
  target: Y
  query: {x_j: 0, x_r: b}
ask: [posterior.1, posterior.0, prediction]
corrections: [bayes-3-16]
