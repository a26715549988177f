kind: density
title: {ru: Плотность с тяжёлым хвостом, en: A density with a heavy tail}
data:
  pieces:
    - {f: c/x^3, from: 2, to: inf}
ask: [constant, mean, variance]
