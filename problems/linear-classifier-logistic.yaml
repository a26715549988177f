kind: linear-classifier
title: {ru: Вероятности и потери логистической регрессии, en: Probabilities and loss in logistic regression}
data:
  table:
    x1: [2, -1, 1]
    x2: [1, 1, -2]
    y: [1, 0, 0]
  target: y
  weights: [0.8, 0.3]
  intercept: 0.1
ask: [probability.1, probability.2, logistic_loss]
corrections: [logistic-bound-base]
