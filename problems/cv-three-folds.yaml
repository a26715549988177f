kind: cross-validation
title: {ru: Кросс-валидация по трём блокам, en: Cross-validation with three folds}
data:
  table:
    y: [3, 7, 4, 10, 8, 4]
  target: y
  scheme: k-fold
  folds: 3
ask: [error, cv]
