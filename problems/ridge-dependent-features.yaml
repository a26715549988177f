kind: least-squares
title: {ru: Ридж-регрессия с зависимыми признаками, en: Ridge regression with dependent features}
data:
  table:
    x1: [0, 1, 1, 2]
    x2: [1, 3, 3, 5]
    y: [1, 4, 5, 10]
  target: y
  ridge: 10
ask: [weight, intercept]
corrections: [ridge-scale, det-of-x]
