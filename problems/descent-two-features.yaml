kind: gradient-descent
title: {ru: Шаг спуска и уменьшение ошибки, en: A step of descent and the fall in error}
data:
  table:
    x1: [1, 2, 0, 1]
    x2: [0, 1, 2, 1]
    y: [3, 6, 1, 4]
  target: y
  intercept: false
  start: [1, -1]
  rate: 0.1
ask: [loss.0, gradient, weight, loss.1]
