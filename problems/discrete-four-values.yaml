kind: discrete
title: {ru: Моменты по ряду распределения, en: Moments from a distribution table}
data:
  table:
    x: [-2, 0, 1, 4]
    p: [0.1, 0.3, 0.4, 0.2]
  value: x
  probability: p
ask: [mean, second_moment, variance]
