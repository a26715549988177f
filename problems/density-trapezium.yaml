kind: density
title: {ru: Кусочная плотность и функция распределения, en: A piecewise density and its distribution function}
data:
  pieces:
    - {f: c x, from: 0, to: 1}
    - {f: c, from: 1, to: 3}
  quantiles: [0.5]
ask: [constant, cdf.2, quantile.1]
