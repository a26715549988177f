line: 800
section: {ru: Задачи с РК, en: Problems from the mid-term}
fault: result
about:
  ru: Значение $1 - \frac{5}{2e}$
  en: The value of $1 - \frac{5}{2e}$
printed: '$0.472$'
right: '$0.0803$'
why:
  ru: Вычитается $\frac{5}{2e} \approx 0.9197$.
  en: What is subtracted is $\frac{5}{2e} \approx 0.9197$.
proof:
  printed: 0.472
  corrected: floor(10000*(1 - 5/(2*e)) + 1/2)/10000
  witness: floor(10000*(1 - 5/2*sum((-1)^k/k!, k, 0, 15)) + 1/2)/10000
  by:
    ru: ряд для $e^{-1}$ с округлением результата до четырёх знаков
    en: the series for $e^{-1}$, with the result rounded to four places
