line: 799
section: {ru: Задачи с РК, en: Problems from the mid-term}
fault: result
about:
  ru: Сумма $-\frac{1}{2} - \frac{1}{e} + \frac{1}{2} - \frac{3}{2e}$
  en: The sum $-\frac{1}{2} - \frac{1}{e} + \frac{1}{2} - \frac{3}{2e}$
printed: '$1 - \frac{5}{2e}$'
right: '$-\frac{5}{2e} \approx -0.9197$'
why:
  ru: Половины взаимно уничтожаются. Сумма же верных интегралов равна $2 - \frac{5}{e}$.
  en: The halves cancel. The right integrals would add up to $2 - \frac{5}{e}$.
proof:
  given: {a: [-1/2, 1/2], b: [-1, -3/2]}
  printed: 1 - 5/(2*e)
  corrected: -5/(2*e)
  witness: sum(a_i + b_i/e, i, 1, 2)
  by:
    ru: сложение двух напечатанных значений вида $a_i + \frac{b_i}{e}$
    en: adding the two printed values, each of the form $a_i + \frac{b_i}{e}$
