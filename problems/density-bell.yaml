kind: density
title: {ru: Нормальная плотность, en: The normal density}
data:
  pieces:
    - {f: 'c e^{-(x-5)^2/8}', from: -inf, to: inf}
ask: [constant, mean, variance]
