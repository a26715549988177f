line: 449
section: {ru: Модель прогнозирования, en: The prediction model}
fault: statement
about: {ru: Остатки и гомоскедастичность, en: Residuals and homoscedasticity}
printed:
  ru: разность модельного и реального значений названа разностью, а гомоскедастичность описана как то, что остатки не уходят в другие области графика
  en: the difference between the modelled and the real value is named a difference, and homoscedasticity is the residuals' not straying into other regions of their plot
right:
  ru: эта разность называется остатком, а гомоскедастичность — это одинаковая дисперсия ошибок во всех наблюдениях
  en: that difference is named the residual, and homoscedasticity means that the errors have the same variance in every observation
why:
  ru: По графику остатков постоянство дисперсии проверяют на глаз, но определением это не служит. Точное условие выписано ниже в том же разделе.
  en: A plot of the residuals is a way to check constant variance by eye, not a definition. The exact condition is given later in the same section.
