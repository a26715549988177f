kind: discrete
title: {ru: Цена ошибки классификатора, en: The cost of a classifier's error}
statement:
  ru: >-
    Верный ответ классификатора ничего не стоит, а ошибки разных видов обходятся по-разному. Потери $X$ на одном объекте
    (в рублях) принимают значения $x$ с вероятностями $p$. {{table}}
  en: >-
    A classifier's right answer costs nothing, and errors of different sorts cost different amounts. The loss $X$ on one object
    (in roubles) takes the values $x$ with the probabilities $p$. {{table}}
data:
  table:
    x: [0, 10, 30, 80]
    p: [0.6, 0.2, 0.1, 0.1]
  value: x
  probability: p
ask: [mean, variance, std]
