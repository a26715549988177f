kind: svm
title: {ru: Полоса на трёх опорных векторах, en: A strip on three support vectors}
data:
  table:
    x1: [0, 4, 0, 3, 5]
    x2: [2, 0, 0, 3, 4]
    y: [-1, -1, -1, 1, 1]
  target: y
ask: [weight, intercept, width]
