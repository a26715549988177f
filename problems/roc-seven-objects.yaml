kind: roc
title: {ru: ROC-кривая по семи объектам, en: ROC curve of seven objects}
source: {ru: 'Конспект, раздел «ROC-кривая»', en: 'The notes, section “The ROC curve”'}
data:
  table:
    score: [0.5, -0.1, 0.1, 0.6, 0.1, 0.3, -0.2]
    label: [0, 0, 0, 1, 1, 1, 0]
  threshold: 0.25
ask: [auc, gini, binary_auc]
corrections: [binary-auc-lhs]
