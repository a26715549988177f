line: 793
section: {ru: Задачи с РК, en: Problems from the mid-term}
fault: result
about:
  ru: Интеграл $\int_{0}^{1} \frac{x^2}{2} e^{-x}\,dx$
  en: The integral $\int_{0}^{1} \frac{x^2}{2} e^{-x}\,dx$
printed: '$\frac{1}{2} - \frac{3}{2e}$'
right: '$1 - \frac{5}{2e} \approx 0.0803$'
why:
  ru: По симметрии он равен интегралу по $[-1;\, 0]$ и тоже положителен.
  en: By symmetry it equals the integral over $[-1;\, 0]$, and is positive too.
proof:
  printed: 1/2 - 3/(2*e)
  corrected: 1 - 5/(2*e)
  witness: integral(x^2*exp(-x)/2, x, 0, 1)
  by: {ru: численное интегрирование, en: quadrature}
