line: 469
section: {ru: Регуляризация, en: Regularisation}
fault: ill-posed
about: {ru: Ограничение в лассо-регрессии, en: The constraint of the lasso}
printed: '$\sum_j |w_j| < \alpha$'
right: '$\sum_j |w_j| \le \alpha$'
why:
  ru: Когда ограничение существенно, минимум лежит на границе, а строгое неравенство её исключает. Например, $(w - 2)^2$ при $|w| < 1$ сколь угодно близко подходит к единице, но не достигает её.
  en: When the constraint binds, the minimum lies on the boundary, which a strict inequality leaves out. For instance, with $|w| < 1$ the function $(w - 2)^2$ comes as near to one as we like but never reaches it.
caveat: {ru: Неточность мелкая., en: The fault is a minor one.}
