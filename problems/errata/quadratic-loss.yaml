line: 363
section: {ru: Верхняя оценка пороговой функции потерь, en: Upper bounds on the threshold loss}
fault: formula
about: {ru: Квадратичная функция потерь, en: The quadratic loss}
printed: '$M^2$'
right: '$(1 - M)^2$'
why:
  ru: При $-1 < M < 0$ квадрат отступа меньше пороговой потери, так что верхней оценкой он не служит. К тому же его минимум приходится на саму границу классов.
  en: For $-1 < M < 0$ the squared margin is below the threshold loss, so it is no upper bound. Besides, it is least on the class boundary itself.
proof:
  given: {y: -1, a: 1/2, M: -1/2}
  printed: M^2
  corrected: (1 - M)^2
  witness: (a - y)^2
  by:
    ru: квадрат отклонения линейной оценки $a$ от метки $y$
    en: the squared error of the linear score $a$ against the label $y$
