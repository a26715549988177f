kind: tree
title: {ru: Регрессионное дерево с одним разбиением, en: A regression tree with one split}
data:
  table:
    x: [1, 3, 4, 6, 8, 9]
    y: [2, 4, 3, 9, 7, 11]
  target: y
  criterion: variance
ask: [impurity, threshold, training_error]
