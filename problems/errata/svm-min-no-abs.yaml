line: 586
section: {ru: Отступ классификатора, en: The margin of a classifier}
fault: formula
about: {ru: Расстояние до ближайшего объекта, en: The distance to the nearest object}
printed: '$\min_i \frac{w^{\ast} X_i + b^{\ast}}{\|w^{\ast}\|}$'
right: '$\min_i \frac{|w^{\ast} X_i + b^{\ast}|}{\|w^{\ast}\|}$'
why:
  ru: Без модуля минимум отрицателен и достигается на самом далёком объекте отрицательного класса.
  en: Without the modulus the minimum is negative, and is reached at the farthest object of the negative class.
proof:
  given: {w: 1, b: 0, X: [-3, -1, 1]}
  printed: min(w*X_1 + b, w*X_2 + b, w*X_3 + b)/abs(w)
  corrected: min(abs(w*X_1 + b), abs(w*X_2 + b), abs(w*X_3 + b))/abs(w)
  witness: (X_3 - X_2)/2
  by:
    ru: половина просвета между классами, посередине которого проходит граница
    en: half the gap between the classes, in the middle of which the boundary lies
