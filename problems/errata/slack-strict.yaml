line: 597
section: {ru: Отступ классификатора, en: The margin of a classifier}
fault: notation
about: {ru: Знак штрафа, en: The sign of a slack}
printed: '$\xi_i > 0$'
right:
  ru: '$\xi_i \ge 0$ (строго больше лишь у нарушителей)'
  en: '$\xi_i \ge 0$ (strictly so only for violators)'
