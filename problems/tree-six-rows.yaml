kind: tree
title: {ru: Прирост информации по шести объектам, en: Information gain on six objects}
source: {ru: 'Конспект, таблица к наивному байесовскому классификатору', en: 'The notes, the table for naive Bayes'}
data:
  table:
    x_j: [1, 0, 1, 0, 1, 1]
    x_r: [a, a, b, a, b, b]
    Y: [1, 1, 1, 1, 0, 0]
  target: Y
  categorical: [x_j]
ask: [impurity, gain, feature]
