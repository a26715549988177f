kind: sample
title: {ru: Гистограмма с неравными интервалами, en: A histogram with unequal bins}
data:
  table:
    x: [3, 12, 7, 5, 18, 9, 1, 14, 6, 26, 10, 8, 4, 21, 16, 7]
  edges: [0, 5, 10, 20, 30]
ask: [count.2, density.2, density.3]
