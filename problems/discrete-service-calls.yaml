kind: discrete
title: {ru: Число обращений в поддержку, en: The number of calls to support}
statement:
  ru: 'Число $X$ обращений в службу поддержки за час принимает значения $x$ с вероятностями $p$. {{table}}'
  en: 'The number $X$ of calls to a support desk in an hour takes the values $x$ with the probabilities $p$. {{table}}'
data:
  table:
    x: [1, 2, 5]
    p: [0.25, 0.6, 0.15]
  value: x
  probability: p
ask: [mean, variance]
