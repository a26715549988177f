line: 579
section: {ru: Отступ классификатора, en: The margin of a classifier}
fault: typo
about: {ru: Построенный линейный классификатор, en: The fitted linear classifier}
printed: '$(\operatorname{sign}\langle \hat{w}, X_i \rangle + \hat{b})$'
right: '$\operatorname{sign}(\langle \hat{w}, X_i \rangle + \hat{b})$'
why:
  ru: Скобка открыта раньше времени, и сдвиг прибавляется уже к знаку. Результат перестаёт быть меткой класса.
  en: The bracket opens too early, so the bias is added after the sign is taken. The result is no longer a class label.
proof:
  given: {w: [1, 1], b: -3, x: [1, 0], A: [0, 3], B: [3, 0]}
  printed: sign(w_1*x_1 + w_2*x_2) + b
  corrected: sign(w_1*x_1 + w_2*x_2 + b)
  witness: sign((B_1 - A_1)*(x_2 - A_2) - (B_2 - A_2)*(x_1 - A_1))
  by:
    ru: сторона границы $AB$, на которой лежит точка, по ориентации треугольника $ABx$
    en: the side of the boundary $AB$ on which the point lies, from the orientation of the triangle $ABx$
