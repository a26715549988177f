line: 760
section: {ru: Задачи с РК, en: Problems from the mid-term}
fault: formula
about: {ru: Пределы интегрирования, en: The limits of integration}
printed:
  ru: от $-1$ до $1$
  en: from $-1$ to $1$
right:
  ru: вся область, где задана плотность, то есть вся прямая или, после нормировки, отрезок $[0;\, 1]$
  en: all of the density's support, which is the whole line or, after rescaling, $[0;\, 1]$
why:
  ru: 'Отрезок $[-1;\, 1]$ не подходит ни к одному прочтению условия: интеграл функции по нему равен $1 - \frac{1}{e} \approx 0.6321$, а не единице.'
  en: 'The interval $[-1;\, 1]$ fits neither reading of the problem: over it the function integrates to $1 - \frac{1}{e} \approx 0.6321$, not to one.'
proof:
  printed: integral(x^2*exp(x)/2, x, -1, 0) + integral(x^2*exp(-x)/2, x, 0, 1)
  corrected: integral(x^2*exp(x)/2, x, -inf, 0) + integral(x^2*exp(-x)/2, x, 0, inf)
  problem:
    kind: density
    data: {pieces: [{f: exp(-abs(x))/2, from: -inf, to: inf}]}
  answer: second_moment
  by:
    ru: второй момент из решения задачи на всей прямой
    en: the second moment from solving the problem on the whole line
