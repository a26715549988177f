kind: least-squares
title: {ru: Лассо и отбор признаков, en: Lasso and the choice of features}
data:
  table:
    x1: [0, 0, 2, 2]
    x2: [0, 1, 0, 1]
    y: [2, 4, 9, 9]
  target: y
  lasso: 6
ask: [weight, intercept]
corrections: [lasso-closed-form]
