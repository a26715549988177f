kind: gradient-descent
title: {ru: Две итерации градиентного спуска, en: Two iterations of gradient descent}
data:
  table:
    x: [0, 1, 2, 3]
    y: [1, 2, 4, 7]
  target: y
  rate: 0.1
  steps: 2
ask: [intercept.2, weight.x.2]
corrections: [mse-bracket]
