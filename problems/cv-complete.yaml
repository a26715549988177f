kind: cross-validation
title: {ru: Полная кросс-валидация, en: Complete cross-validation}
data:
  table:
    y: [2, 5, 9, 14]
  target: y
  scheme: complete
  test: 2
  metric: mae
ask: [splits, cv]
