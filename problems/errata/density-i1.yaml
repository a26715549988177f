line: 765
section: {ru: Задачи с РК, en: Problems from the mid-term}
fault: result
about:
  ru: Интеграл $\int_{-1}^{0} \frac{x}{2} e^{x}\,dx$
  en: The integral $\int_{-1}^{0} \frac{x}{2} e^{x}\,dx$
printed: '$\frac{1}{2} - \frac{1}{2e}$'
right: '$\frac{1}{e} - \frac{1}{2} \approx -0.1321$'
why:
  ru: Интеграл от неположительной функции не бывает положительным.
  en: A function that is nowhere positive cannot have a positive integral.
proof:
  printed: 1/2 - 1/(2*e)
  corrected: 1/e - 1/2
  witness: integral(x*exp(x)/2, x, -1, 0)
  by: {ru: численное интегрирование, en: quadrature}
