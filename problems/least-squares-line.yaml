kind: least-squares
title: {ru: Прямая по пяти точкам, en: A line through five points}
data:
  table:
    x: [1, 2, 3, 4, 5]
    y: [2, 4, 5, 4, 5]
  target: y
ask: [weight, intercept, r2]
corrections: [r2-no-square, mean-no-1-over-l]
