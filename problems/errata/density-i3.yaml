line: 788
section: {ru: Задачи с РК, en: Problems from the mid-term}
fault: result
about:
  ru: Интеграл $\int_{-1}^{0} \frac{x^2}{2} e^{x}\,dx$
  en: The integral $\int_{-1}^{0} \frac{x^2}{2} e^{x}\,dx$
printed: '$-\frac{1}{2} - \frac{1}{e}$'
right: '$1 - \frac{5}{2e} \approx 0.0803$'
why:
  ru: Интеграл от неотрицательной функции не бывает отрицательным.
  en: A function that is nowhere negative cannot have a negative integral.
proof:
  printed: -1/2 - 1/e
  corrected: 1 - 5/(2*e)
  witness: integral(x^2*exp(x)/2, x, -1, 0)
  by: {ru: численное интегрирование, en: quadrature}
