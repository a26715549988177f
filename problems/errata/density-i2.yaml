line: 771
section: {ru: Задачи с РК, en: Problems from the mid-term}
fault: result
about:
  ru: Интеграл $\int_{0}^{1} \frac{x}{2} e^{-x}\,dx$
  en: The integral $\int_{0}^{1} \frac{x}{2} e^{-x}\,dx$
printed: '$\frac{1}{2} - \frac{1}{2e}$'
right: '$\frac{1}{2} - \frac{1}{e} \approx 0.1321$'
why:
  ru: Потеряно внеинтегральное слагаемое $-\frac{1}{2e}$.
  en: The boundary term $-\frac{1}{2e}$ is lost.
proof:
  printed: 1/2 - 1/(2*e)
  corrected: 1/2 - 1/e
  witness: integral(x*exp(-x)/2, x, 0, 1)
  by: {ru: численное интегрирование, en: quadrature}
