kind: correlation
title: {ru: Ранговая корреляция прогноза и факта, en: Rank correlation of forecast and fact}
source: {ru: 'Таблица из конспекта, раздел «Задания на РК»', en: 'A table from the notes, section “Mid-term tasks”'}
data:
  table:
    f1: [2.623, 2.423, 2.423, 2.448, 2.762, 2.435, 2.519, 2.772, 2.601, 2.422]
    fact: [2.691, 2.367, 2.412, 2.440, 2.693, 2.493, 2.598, 2.814, 2.583, 2.485]
  x: f1
  y: fact
ask: [spearman]
