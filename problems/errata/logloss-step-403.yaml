line: 403
section: {ru: Преобразование критерия, en: Transforming the criterion}
fault: formula
about:
  ru: Логарифм для класса $-1$ в третьей строке выкладки
  en: The logarithm for class $-1$ in the third line of the derivation
printed:
  ru: '$\log\left(1 - \frac{e^{-z}}{1 + e^{-z}}\right)$, где $z$ обозначает $\langle X_i, w \rangle$'
  en: '$\log\left(1 - \frac{e^{-z}}{1 + e^{-z}}\right)$, where $z$ stands for $\langle X_i, w \rangle$'
right: '$\log \frac{e^{-z}}{1 + e^{-z}}$'
why:
  ru: Эта дробь уже равна $1 - \sigma(z)$, а её вычитают из единицы ещё раз. Поэтому переход от второй строки к третьей неверен.
  en: The fraction already equals $1 - \sigma(z)$, yet it is taken from one again. So the step from the second line to the third is false.
proof:
  given: {p: 3/4}
  printed: -ln(1 - exp(-ln(p/(1 - p)))/(1 + exp(-ln(p/(1 - p)))))
  corrected: -ln(exp(-ln(p/(1 - p)))/(1 + exp(-ln(p/(1 - p)))))
  witness: -ln(1 - p)
  by:
    ru: потеря на объекте класса $-1$ по определению, $-\ln(1 - p)$, где $p$ — значение $\sigma(z)$
    en: the loss on an object of class $-1$ by its definition, $-\ln(1 - p)$, where $p$ is the value of $\sigma(z)$
