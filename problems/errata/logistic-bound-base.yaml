line: 363
section: {ru: Верхняя оценка пороговой функции потерь, en: Upper bounds on the threshold loss}
fault: statement
about: {ru: Логистическая верхняя оценка пороговой потери, en: The logistic upper bound on the threshold loss}
printed:
  ru: '$\log(1 + e^{-M})$, без основания'
  en: '$\log(1 + e^{-M})$, with no base'
right: '$\log_2(1 + e^{-M})$'
why:
  ru: С натуральным логарифмом при $-\ln(e - 1) < M < 0$ функция меньше единицы, то есть лежит ниже пороговой потери. На точку минимума основание не влияет.
  en: With the natural logarithm the function is below one, and so below the threshold loss, for $-\ln(e - 1) < M < 0$. The base does not move the minimiser.
caveat:
  ru: Если читать логарифм как двоичный, утверждение верно. Однако в формуле энтропии основание 2 выписано явно.
  en: Read in base 2, the claim is true. In the formula for entropy, however, the notes do write the 2.
proof:
  given: {M: -1/4}
  printed: min(ln(1 + exp(-M)), 1)
  corrected: min(log(1 + exp(-M), 2), 1)
  witness: (1 - sign(M))/2
  by:
    ru: сама пороговая потеря, с которой должно совпасть меньшее из двух чисел — оценки и единицы
    en: the threshold loss itself, which the lesser of the bound and one must equal
