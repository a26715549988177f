kind: precision-recall
title: {ru: PR-кривая по семи объектам, en: PR curve of seven objects}
source: {ru: 'Конспект, разделы «ROC-кривая» и «Precision-recall кривая»', en: 'The notes, sections “The ROC curve” and “The precision-recall curve”'}
data:
  table:
    score: [0.5, -0.1, 0.1, 0.6, 0.1, 0.3, -0.2]
    label: [0, 0, 0, 1, 1, 1, 0]
ask: [average_precision, trapezoid_area, baseline]
