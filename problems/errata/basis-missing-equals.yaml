line: 555
section:
  ru: Нелинейная регрессия. Базисные функции
  en: 'Nonlinear regression: basis functions'
fault: notation
about: {ru: Разложение по базисным функциям, en: The expansion in basis functions}
printed:
  ru: нет знака равенства после $g(X, w)$; в конце $1'$
  en: no equals sign after $g(X, w)$; $1'$ at the end
right:
  ru: со знаком равенства; в конце $1$
  en: an equals sign; $1$ at the end
