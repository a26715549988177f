kind: correlation
title: {ru: Пирсон и Спирмен на одной выборке, en: Pearson and Spearman on one sample}
data:
  table:
    x: [1, 2, 3, 4, 5, 6, 14]
    y: [5, 3, 8, 7, 10, 11, 12]
ask: [pearson, spearman]
