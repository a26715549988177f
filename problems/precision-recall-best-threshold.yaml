kind: precision-recall
title: {ru: Выбор порога по F-мере, en: Choosing a threshold by the F-score}
data:
  table:
    score: [0.3, 0.85, 0.55, 0.1, 0.7, 0.4, 0.95, 0.2, 0.65, 0.5]
    label: [0, 0, 1, 0, 1, 0, 1, 0, 0, 1]
  threshold: 0.52
ask: [precision, recall, f1, best_f1]
