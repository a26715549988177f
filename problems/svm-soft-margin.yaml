kind: svm
title: {ru: Опорные векторы со штрафом за нарушения, en: A soft margin}
data:
  table:
    x: [-4, -1, 3, 2, 5, 8]
    y: [-1, -1, -1, 1, 1, 1]
  target: y
  c: 1
ask: [weight, intercept, objective]
corrections: [hinge-missing-label, svm-min-over-m]
