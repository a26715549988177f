line: 556
section:
  ru: Нелинейная регрессия. Базисные функции
  en: 'Nonlinear regression: basis functions'
fault: notation
about: {ru: Число признаков, en: The number of features}
printed: '$j$'
right: '$r$'
