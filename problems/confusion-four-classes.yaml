kind: confusion
title: {ru: Матрица ошибок для четырёх классов, en: A confusion matrix of four classes}
source: {ru: 'Конспект, раздел «Confusion Matrix»', en: 'The notes, section “Confusion Matrix”'}
data:
  matrix:
    - [10, 5, 0, 0]
    - [3, 12, 0, 0]
    - [0, 0, 14, 1]
    - [0, 0, 0, 15]
ask: [accuracy, precision.1, recall.1, macro_f1]
corrections: [precision-gloss]
