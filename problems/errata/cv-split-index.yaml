line: 663
section:
  ru: Оценка качества решения задачи. Режимы тестирования
  en: 'Assessing a solution: ways of testing'
fault: notation
about: {ru: Вторая часть разбиения, en: The second part of a split}
printed: '$T_{l-t}$'
right: '$T^{l-t}$'
