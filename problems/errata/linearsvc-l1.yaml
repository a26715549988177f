line: 653
section: svm.LinearSVC
fault: statement
about: {ru: Неподдерживаемое сочетание параметров, en: The unsupported pair of parameters}
printed:
  ru: штраф `l1` с потерей `squared_hinge`
  en: the penalty `l1` with the loss `squared_hinge`
right:
  ru: штраф `l1` с потерей `hinge`
  en: the penalty `l1` with the loss `hinge`
why:
  ru: Первая пара работает при `dual=False`, а в scikit-learn 1.9.1 и с настройками по умолчанию. Вторая не работает никогда.
  en: The first pair works with `dual=False`, and in scikit-learn 1.9.1 with the default settings too. The second never works.
caveat:
  ru: При `dual=True`, как в напечатанной сигнатуре, первая пара действительно вызывает ошибку.
  en: With `dual=True`, as in the printed signature, the first pair does raise an error.
