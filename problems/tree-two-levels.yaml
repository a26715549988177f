kind: tree
title: {ru: Дерево глубины два, en: A tree of depth two}
data:
  table:
    income: [2, 3, 3, 5, 5, 6, 6, 8, 8, 2]
    owner: [0, 0, 1, 0, 1, 0, 1, 0, 1, 0]
    repaid: [0, 0, 1, 1, 1, 0, 1, 1, 1, 0]
  target: repaid
  criterion: gini
  depth: 2
ask: [feature, threshold, leaves, training_error]
