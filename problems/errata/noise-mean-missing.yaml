line: 457
section: {ru: Модель прогнозирования, en: The prediction model}
fault: typo
about:
  ru: Математическое ожидание ошибки $\xi_i$
  en: The mean of the error $\xi_i$
printed: {ru: после знака равенства ничего нет, en: nothing follows the equals sign}
right: '$0$'
why:
  ru: У белого шума нулевое среднее. На этом условии держится несмещённость оценок в теореме Гаусса — Маркова.
  en: White noise has zero mean. The unbiasedness of the estimates in the Gauss–Markov theorem rests on this condition.
