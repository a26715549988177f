kind: feature-selection
title: {ru: 'Три фильтра: дисперсия, F и AUC', en: 'Three filters: variance, F and AUC'}
data:
  table:
    x1: [7, 2, 9, 4, 6, 1, 8, 3]
    x2: [3, 8, 5, 12, 6, 9, 4, 1]
    y: [1, 0, 0, 0, 1, 0, 1, 1]
  target: y
ask: [variance.x1, f.x1, auc, best_auc]
