line: 499
section: {ru: Критерии Акаике и Шварца, en: The Akaike and Schwarz criteria}
fault: typo
about: {ru: Первое слагаемое обоих критериев, en: The first term of both criteria}
printed: '$\widehat{\ln \sigma_r}^2$'
right: '$\ln \hat{\sigma}_r^2$'
why:
  ru: Крышка и квадрат накрыли логарифм, и получился квадрат логарифма. При $\sigma_r < 1$ он растёт с уменьшением ошибки, так что критерий мог бы предпочесть худшую модель.
  en: The hat and the square cover the logarithm, which makes it the square of a logarithm. For $\sigma_r < 1$ that grows as the error shrinks, so the criterion could prefer the worse model.
caveat:
  ru: 'Похоже на ошибку набора: ниже та же оценка дисперсии записана правильно.'
  en: 'It looks like a slip of typesetting: just below, the same estimate of the variance is written rightly.'
proof:
  given: {sigma: 1/2, d: [1/2, -1/2]}
  printed: (ln(sigma))^2
  corrected: ln(sigma^2)
  witness: -ln(product(exp(-d_i^2/(2*sigma^2))/(sigma*sqrt(2*pi)), i, 1, 2)) - ln(2*pi) - 1
  by:
    ru: величина $-\frac{2}{l} \ln L$ за вычетом постоянной $1 + \ln 2\pi$, где $L$ — нормальное правдоподобие остатков $d$
    en: the quantity $-\frac{2}{l} \ln L$ less the constant $1 + \ln 2\pi$, where $L$ is the normal likelihood of the residuals $d$
