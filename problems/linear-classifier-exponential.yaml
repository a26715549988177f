kind: linear-classifier
title: {ru: Цена уверенной ошибки, en: The price of a confident error}
data:
  table:
    x: [-3, 0, 2, 5]
    y: [-1, -1, 1, -1]
  target: y
  weights: [0.5]
  intercept: -0.5
ask: [hinge_loss, exponential_loss]
