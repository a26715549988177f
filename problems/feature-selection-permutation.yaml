kind: feature-selection
title: {ru: Важность признаков при перестановке, en: Permutation importance}
data:
  table:
    x1: [5, 1, 8, 2, 7, 3, 10, 4]
    x2: [2, 6, 9, 1, 4, 8, 7, 3]
    y: [1, 0, 1, 0, 1, 0, 1, 0]
  target: y
  weights: {x1: 2, x2: -1}
  intercept: -4.5
  permutation: [3, 5, 2, 6, 7, 4, 8, 1]
ask: [accuracy, importance, most_important]
