line: 620
section:
  ru: Метод опорных векторов для линейно неразделимой выборки
  en: Support vector machines for a non-separable sample
fault: typo
about:
  ru: Ограничение на штраф $\xi_i$
  en: The constraint on the slack $\xi_i$
printed: '$\xi_i \gg 1 - y_i(\langle \hat{w}, X_i \rangle + \hat{b})$'
right: '$\xi_i \ge 1 - y_i(\langle \hat{w}, X_i \rangle + \hat{b})$'
why:
  ru: Набрано «много больше» вместо «не меньше». В оптимуме для объекта, нарушающего полосу, выполняется даже равенство.
  en: “Much greater” is set for “at least”. At the optimum, an object that violates the strip even meets it with equality.
