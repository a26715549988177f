kind: linear-classifier
title: {ru: Пороговая потеря и её верхние оценки, en: The zero-one loss and its upper bounds}
data:
  table:
    x1: [2, 1, -1, 0, 3]
    x2: [0, 2, 1, -1, 4]
    y: [1, -1, -1, -1, 1]
  target: y
  weights: [1, -0.5]
  intercept: -0.5
ask: [zero_one_loss, hinge_loss, quadratic_loss]
corrections: [quadratic-loss]
