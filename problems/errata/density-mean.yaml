line: 777
section: {ru: Задачи с РК, en: Problems from the mid-term}
fault: result
about: {ru: Математическое ожидание, en: The mean}
printed: '$1 - \frac{1}{e} \approx 0.632$'
right:
  ru: '$0$ на всей прямой; $0.4180$ на $[0;\, 1]$ после нормировки'
  en: '$0$ on the whole line; $0.4180$ on the rescaled $[0;\, 1]$'
why:
  ru: Сложены два неверных интеграла; верные взаимно уничтожаются.
  en: Two wrong integrals are added; the right ones cancel.
proof:
  printed: 1 - 1/e
  corrected: integral(x*exp(x)/2, x, -inf, 0) + integral(x*exp(-x)/2, x, 0, inf)
  problem:
    kind: density
    data: {pieces: [{f: exp(-abs(x))/2, from: -inf, to: inf}]}
  answer: mean
  by: {ru: решение задачи на всей прямой, en: solving the problem on the whole line}
