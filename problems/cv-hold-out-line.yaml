kind: cross-validation
title: {ru: Прямая на отложенной выборке, en: A line on a hold-out set}
data:
  table:
    x: [1, 2, 4, 5, 3, 6]
    y: [2, 5, 7, 10, 5, 13]
  target: y
  model: line
  scheme: hold-out
  test: 2
ask: [cv]
corrections: [test-error-validation]
