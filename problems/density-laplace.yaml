kind: density
title: {ru: Плотность Лапласа, en: The Laplace density}
source: {ru: 'Конспект, «Задачи с РК»: плотность взята на всей прямой', en: 'The notes, “Midterm problems”, with the density taken on the whole line'}
data:
  pieces:
    - {f: '\frac{1}{2}e^{-|x|}', from: -inf, to: inf}
ask: [mean, variance]
mistakes:
  - answer: mean
    formula: 1 - 1/e
    correction: density-mean
    say:
      ru: Это значение из конспекта, и оно ошибочно — интегралы там вычислены неверно.
      en: This is the value in the notes, and it is wrong, since their integrals are miscalculated.
  - answer: variance
    formula: 0.109
    correction: density-variance
    say:
      ru: Это значение из конспекта, и оно ошибочно — неверны и моменты, и вычитание.
      en: This is the value in the notes, and it is wrong, as are both its moments and the subtraction.
corrections: [density-not-normalised, density-limits, density-i1, density-i2, density-mean, density-i3, density-i4,
  density-m2-sum, density-m2-decimal, density-variance]
