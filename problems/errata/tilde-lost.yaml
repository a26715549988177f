line: 444
section:
  ru: Регрессия. Постановка задачи
  en: 'Regression: the problem'
fault: notation
about: {ru: Знак «распределено как», en: The sign for “is distributed as”}
printed: '$\xi \; N(0, \sigma^2)$'
right: '$\xi \sim N(0, \sigma^2)$'
