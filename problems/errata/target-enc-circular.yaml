line: 171
section: {ru: Отбор признаков, en: Feature selection}
fault: notation
about: {ru: Кодирование средним в задаче регрессии, en: Target encoding for regression}
printed: {ru: в числителе само среднее по категории, en: the category's own mean in the numerator}
right:
  ru: '$y_i$ в числителе'
  en: '$y_i$ in the numerator'
