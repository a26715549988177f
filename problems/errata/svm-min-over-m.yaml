line: 626
section:
  ru: Метод опорных векторов для линейно неразделимой выборки
  en: Support vector machines for a non-separable sample
fault: ill-posed
about: {ru: Переменные безусловной задачи, en: The variables of the unconstrained problem}
printed:
  ru: '$\hat{w}$ и $M$'
  en: '$\hat{w}$ and $M$'
right:
  ru: '$\hat{w}$ и $\hat{b}$, причём отступ $M_i$ у каждого объекта свой и выражается через них'
  en: '$\hat{w}$ and $\hat{b}$, each object having its own margin $M_i$, which they determine'
why:
  ru: Если выбирать отступ свободно, нулевые веса и единичный отступ обращают функционал в нуль на любых данных. Между тем для точек $-1$ и $1$ из разных классов при $C$, равном единице, настоящий минимум равен $\frac{1}{2}$.
  en: If the margin is free, zero weights and a margin of one make the objective zero on any data. Yet for the points $-1$ and $1$ in different classes, with a $C$ of one, the true minimum is $\frac{1}{2}$.
