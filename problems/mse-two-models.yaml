kind: regression-metrics
title: {ru: Ошибки двух регрессионных моделей, en: The errors of two regression models}
source: {ru: 'Конспект, раздел «Задания на РК»', en: 'The notes, section “Mid-term tasks”'}
data:
  table:
    f1: [2.623, 2.423, 2.423, 2.448, 2.762, 2.435, 2.519, 2.772, 2.601, 2.422]
    f2: [2.664, 2.436, 2.399, 2.447, 2.847, 2.411, 2.516, 2.870, 2.586, 2.414]
    fact: [2.691, 2.367, 2.412, 2.440, 2.693, 2.493, 2.598, 2.814, 2.583, 2.485]
  actual: fact
ask: [sse, best]
