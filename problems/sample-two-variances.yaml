kind: sample
title: {ru: Смещённая и несмещённая дисперсия, en: Biased and unbiased variance}
data:
  table:
    x: [7, 2, 12, 5, 9, 7]
ask: [mean, variance, unbiased_variance]
