kind: roc
title: {ru: Порог спам-фильтра, en: A spam filter's threshold}
data:
  table:
    score: [0.95, 0.4, 0.7, 0.2, 0.85, 0.55, 0.3, 0.65, 0.1, 0.45]
    label: [spam, spam, ham, ham, spam, spam, ham, spam, ham, spam]
  positive: spam
  threshold: 0.5
ask: [precision, recall, f1]
