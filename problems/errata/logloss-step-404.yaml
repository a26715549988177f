line: 404
section: {ru: Преобразование критерия, en: Transforming the criterion}
fault: formula
about:
  ru: Логарифм для класса $-1$ в четвёртой строке выкладки
  en: The logarithm for class $-1$ in the fourth line of the derivation
printed:
  ru: '$\log\left(1 - \frac{1}{1 + e^{z}}\right)$, где $z$ обозначает $\langle X_i, w \rangle$'
  en: '$\log\left(1 - \frac{1}{1 + e^{z}}\right)$, where $z$ stands for $\langle X_i, w \rangle$'
right: '$\log \frac{1}{1 + e^{z}}$'
why:
  ru: Лишнее вычитание из единицы перенесено из третьей строки, так что пятая строка из четвёртой не следует. Сам итог выкладки верен.
  en: The extra subtraction from one is carried over from the third line, so the fifth line does not follow from the fourth. The end result itself is right.
proof:
  given: {p: 3/4}
  printed: -ln(1 - 1/(1 + exp(ln(p/(1 - p)))))
  corrected: -ln(1/(1 + exp(ln(p/(1 - p)))))
  witness: -ln(1 - p)
  by:
    ru: потеря на объекте класса $-1$ по определению, $-\ln(1 - p)$, где $p$ — значение $\sigma(z)$
    en: the loss on an object of class $-1$ by its definition, $-\ln(1 - p)$, where $p$ is the value of $\sigma(z)$
