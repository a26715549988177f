kind: gradient-descent
title: {ru: Обучение логистической регрессии, en: Training a logistic regression}
topic: classification
data:
  table:
    x: [-2, 0, 1, 3]
    y: [-1, 1, 1, 1]
  target: y
  loss: logistic
  rate: 1
  steps: 2
ask: [weight.x.1, intercept.2, weight.x.2]
corrections: [logloss-sign, sigmoid-minus]
