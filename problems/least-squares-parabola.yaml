kind: least-squares
title: {ru: Парабола и базисные функции, en: A parabola by basis functions}
data:
  table:
    x: [-1, 0, 1, 2]
    y: [3, 1, 2, 8]
  target: y
  basis: [x, x^2]
  query: {x: 3}
ask: [weight, intercept, prediction]
