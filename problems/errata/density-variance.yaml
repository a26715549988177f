line: 804
section: {ru: Задачи с РК, en: Problems from the mid-term}
fault: result
about: {ru: Дисперсия, en: The variance}
printed: '$0.109$'
right:
  ru: '$2$ на всей прямой; $0.0793$ на $[0;\, 1]$ после нормировки'
  en: '$2$ on the whole line; $0.0793$ on the rescaled $[0;\, 1]$'
why:
  ru: 'Неверны и оба момента, и вычитание: $0.472 - 0.632^2 \approx 0.073$.'
  en: 'Both moments are wrong, and so is the subtraction: $0.472 - 0.632^2 \approx 0.073$.'
proof:
  printed: 0.109
  corrected: 2*integral(x^2*exp(-x)/2, x, 0, inf) - 0^2
  problem:
    kind: density
    data: {pieces: [{f: exp(-abs(x))/2, from: -inf, to: inf}]}
  answer: variance
  by: {ru: решение задачи на всей прямой, en: solving the problem on the whole line}
