kind: naive-bayes
title: {ru: Три класса и сглаженные априорные вероятности, en: Three classes with smoothed priors}
data:
  table:
    x1: [a, b, a, c, b, c, a, c, b, c]
    x2: [1, 0, 1, 0, 1, 1, 0, 0, 0, 1]
    Y: [A, B, A, C, B, A, A, C, B, A]
  target: Y
  query: {x1: c, x2: 0}
  smoothing: 1
  smooth_prior: true
ask: [posterior, prediction]
