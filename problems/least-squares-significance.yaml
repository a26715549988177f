kind: least-squares
title: {ru: Значимость признака и качество модели, en: The significance of a feature and the quality of a model}
data:
  table:
    x1: [0, 1, 2, 0, 1, 2]
    x2: [0, 0, 1, 1, 2, 2]
    y: [3, 4, 9, 5, 9, 12]
  target: y
ask: [adjusted_r2, t.x1, aic, bic]
corrections: [adjusted-r2, t-stat-root, aic-square-of-log, bic-named-aic]
