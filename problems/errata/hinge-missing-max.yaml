line: 562
section: {ru: Метод опорных векторов, en: Support vector machines}
fault: typo
about: {ru: Функция потерь метода опорных векторов, en: The loss of the support vector machine}
printed: '$\sum_i (0, 1 - Y_i \langle X_i, w \rangle)$'
right: '$\sum_i \max(0;\, 1 - Y_i \langle X_i, w \rangle)$'
why:
  ru: Пропущено слово max. Без него в скобках стоит либо пара чисел, либо, если запятая десятичная, разность $0.1$ и отступа; ниже вычислено второе прочтение.
  en: The word max is missing. Without it the brackets hold either a pair of numbers or, with the Russian decimal comma, $0.1$ less the margin; the second reading is the one computed below.
proof:
  given: {M: [3, 1/2, -1]}
  printed: sum(0.1 - M_i, i, 1, 3)
  corrected: sum(max(0, 1 - M_i), i, 1, 3)
  witness: sum(sum(max(0, sign(1 - k/2 - M_i)), k, 0, 20)/2, i, 1, 3)
  by:
    ru: сумма наименьших штрафов $\xi_i \ge 0$, при которых $M_i \ge 1 - \xi_i$, найденных перебором с шагом $\frac{1}{2}$
    en: the sum of the least slacks $\xi_i \ge 0$ with $M_i \ge 1 - \xi_i$, found by trial in steps of $\frac{1}{2}$
