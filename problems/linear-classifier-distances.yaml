kind: linear-classifier
title: {ru: Отступ и расстояние до границы, en: Margin and distance to the boundary}
data:
  table:
    x1: [1, 3, -2]
    x2: [1, 1, 0]
    y: [-1, 1, -1]
  target: y
  weights: [3, 4]
  intercept: -3
ask: [margin.1, distance.1, margin.2, distance.2]
corrections: [margin-equals-distance]
