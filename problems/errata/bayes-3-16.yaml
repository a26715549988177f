line: 193
section: {ru: Отбор признаков по теореме Байеса, en: Feature selection by Bayes' theorem}
fault: result
about:
  ru: Вероятность $P(x_r = b \mid Y = 1)$
  en: The probability $P(x_r = b \mid Y = 1)$
printed: '$\frac{3}{16}$'
right: '$\frac{1}{4}$'
why:
  ru: 'Значение $b$ встречается в одной из четырёх строк класса 1. Вывод об информативности признака не меняется: вероятность по-прежнему меньше $0.3$.'
  en: The value $b$ occurs in one of the four rows of class 1. The feature still counts as informative, since the probability is still below $0.3$.
proof:
  given: {b: [0, 0, 1, 0, 1, 1], Y: [1, 1, 1, 1, 0, 0]}
  printed: 3/16
  corrected: (1/3)*(1/2)/(2/3)
  witness: sum(b_i*Y_i, i, 1, 6)/sum(Y_i, i, 1, 6)
  by:
    ru: подсчёт строк таблицы (единицы в списке $b$ отмечают строки с этим значением)
    en: counting the rows of the table (the ones in the list $b$ mark the rows with that value)
