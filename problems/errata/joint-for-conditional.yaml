line: 188
section: {ru: Отбор признаков по теореме Байеса, en: Feature selection by Bayes' theorem}
fault: typo
about:
  ru: Вероятность значения признака в положительном классе
  en: The probability of a feature's value within the positive class
printed: '$P(X_j, Y)$'
right: '$P(X_j \mid Y = 1)$'
why:
  ru: Словами описана условная вероятность, а записана совместная. Они различаются множителем $P(Y = 1)$.
  en: The words describe a conditional probability, but a joint one is written. They differ by the factor $P(Y = 1)$.
proof:
  given: {x: [1, 0, 1, 0, 1, 1], Y: [1, 1, 1, 1, 0, 0]}
  printed: sum(x_i*Y_i, i, 1, 6)/6
  corrected: (sum(x_i*Y_i, i, 1, 6)/6)/(sum(Y_i, i, 1, 6)/6)
  witness: sum(x_i, i, 1, 4)/4
  by: {ru: доля единиц в четырёх строках класса 1, en: the share of ones in the four rows of class 1}
