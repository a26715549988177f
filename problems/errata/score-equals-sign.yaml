line: 333
section: {ru: Бинарная классификация линейной функцией, en: Binary classification by a linear function}
fault: formula
about: {ru: Ответ линейного классификатора, en: The output of a linear classifier}
printed:
  ru: сумма $w_0 + \sum_j w_j x_{ij}$, приравненная к собственному знаку
  en: the sum $w_0 + \sum_j w_j x_{ij}$, equated with its own sign
right: '$\operatorname{sign}\left(w_0 + \sum_j w_j x_{ij}\right)$'
why:
  ru: Сумма может быть любым числом, а метка класса равна $1$ или $-1$.
  en: The sum can be any number, while a class label is $1$ or $-1$.
proof:
  given: {w_0: -1, w: [1, 1], x: [1, 2], A: [0, 1], B: [1, 0]}
  printed: w_0 + sum(w_j*x_j, j, 1, 2)
  corrected: sign(w_0 + sum(w_j*x_j, j, 1, 2))
  witness: sign((B_1 - A_1)*(x_2 - A_2) - (B_2 - A_2)*(x_1 - A_1))
  by:
    ru: сторона границы $AB$, на которой лежит точка, по ориентации треугольника $ABx$
    en: the side of the boundary $AB$ on which the point lies, from the orientation of the triangle $ABx$
