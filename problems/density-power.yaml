kind: density
title: {ru: Степенная плотность с неизвестной постоянной, en: A power density with an unknown constant}
data:
  pieces:
    - {f: c x^2, from: 0, to: 2}
  intervals:
    - {from: 1, to: inf}
  quantiles: [0.5]
ask: [constant, mean, probability.1]
