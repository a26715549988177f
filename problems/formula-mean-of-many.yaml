kind: formula
title: {ru: Среднее большой выборки, en: The mean of a large sample}
statement:
  ru: >-
    Измерения независимы, их математическое ожидание равно {{mu}}, а среднее квадратическое отклонение — {{sigma}}.
    Среднее по $n = {{n}}$ измерениям оказалось равным {{m}}. На сколько своих стандартных отклонений оно отстоит от
    ожидания (со знаком)?
  en: >-
    Independent measurements have the mean {{mu}} and the standard deviation {{sigma}}. The average of $n = {{n}}$ of
    them came to {{m}}. How many of its own standard deviations is it from the mean, with the sign?
data:
  given: {mu: 50, sigma: 6, n: 16, m: 52.4}
  symbols: {m: '\bar{x}'}
  steps:
    - name: s
      formula: sigma / sqrt(n)
      check: sqrt(sum(sigma^2 / n^2, i, 1, n))
      range: [0, inf]
      label: {ru: отклонение среднего, en: the deviation of the average}
      say: {ru: 'Дисперсии независимых слагаемых складываются, поэтому у среднего она в $n$ раз меньше.', en: 'Variances of independent terms add up, so that of the average is $n$ times smaller.'}
    - name: z
      formula: (m - mu) / s
      label: {ru: стандартизованное значение, en: the standard score}
      say: {ru: По центральной предельной теореме эта величина близка к стандартной нормальной., en: By the central limit theorem this is close to a standard normal variable.}
ask: [s, z]
generate:
  sigma: {from: 3, to: 12}
  n: [16, 25, 36, 64, 100]
  m: {from: 47, to: 53, step: 0.1}
  require: [abs(z) > 0.3, abs(z) < 4]
mistakes:
  - {answer: s, formula: sigma / n, say: {ru: 'На $n$ делится дисперсия, а отклонение — на корень из $n$.', en: 'It is the variance that is divided by $n$; the deviation is divided by its root.'}}
  - {answer: z, formula: (m - mu) / sigma, say: {ru: 'Взято отклонение одного измерения, а не среднего.', en: 'The deviation of one measurement was used, not that of the average.'}}
