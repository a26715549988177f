line: 549
section: {ru: Линейная регрессия, en: Linear regression}
fault: notation
about: {ru: Расширенный вектор признаков, en: The extended feature vector}
printed: '$(x_1, \dots, x_K 1)$'
right: '$(x_1, \dots, x_K, 1)$'
