kind: svm
title: {ru: Опорные векторы на прямой, en: Support vectors on a line}
data:
  table:
    x: [-3, 0, 1, 5, 6, 9]
    y: [-1, -1, -1, 1, 1, 1]
  target: y
ask: [weight, intercept, width]
