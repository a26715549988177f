kind: tree
title: {ru: Лучший порог по критерию Джини, en: The best threshold by the Gini impurity}
data:
  table:
    hours: [2, 9, 4, 12, 6, 15, 7, 11]
    passed: [0, 1, 0, 1, 1, 1, 0, 1]
  target: passed
  criterion: gini
ask: [impurity, gain, threshold]
