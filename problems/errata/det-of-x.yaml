line: 464
section: {ru: Теорема Гаусса — Маркова, en: The Gauss–Markov theorem}
fault: statement
about:
  ru: Что обращается в нуль при линейно зависимых столбцах
  en: What vanishes when the columns are linearly dependent
printed: '$\det X$'
right:
  ru: '$\det(X^{\top} X)$, то есть ранг $X$ меньше $r$'
  en: '$\det(X^{\top} X)$, that is, the rank of $X$ is below $r$'
why:
  ru: В матрице $X$ всего $l$ строк и $r$ столбцов. Обычно она не квадратная, и определителя у неё нет.
  en: The matrix $X$ has $l$ rows and $r$ columns. As a rule it is not square, and has no determinant.
