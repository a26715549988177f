line: 348
section:
  ru: Метрики. Оценка качества работы алгоритма
  en: 'Metrics: how well an algorithm works'
fault: statement
about: {ru: Расстояние от объекта до гиперплоскости, en: The distance from an object to the hyperplane}
printed:
  ru: равно отступу $M_i$
  en: it equals the margin $M_i$
right:
  ru: равно $\frac{|M_i|}{\|w\|}$
  en: it equals $\frac{|M_i|}{\|w\|}$
why:
  ru: Отступ $Y_i \langle w, X_i \rangle$ отрицателен при ошибке и удваивается вместе с весами, хотя гиперплоскость остаётся на месте.
  en: The margin $Y_i \langle w, X_i \rangle$ is negative on an error, and doubles when the weights do, though the hyperplane stays put.
caveat:
  ru: В разделе «Отступ классификатора» то же утверждение верно для геометрического отступа правильно классифицированного объекта. Но определён в конспекте отступ без деления на $\|w\|$.
  en: In the section “The margin of a classifier” the same claim holds for the geometric margin of a rightly classified object. But the margin that the notes define is not divided by $\|w\|$.
proof:
  given: {w: [3, 4], x: [1, 1], y: -1, u: [4, -3]}
  printed: y*(w_1*x_1 + w_2*x_2)
  corrected: abs(y*(w_1*x_1 + w_2*x_2))/sqrt(w_1^2 + w_2^2)
  witness: sqrt(x_1^2 + x_2^2 - (x_1*u_1 + x_2*u_2)^2/(u_1^2 + u_2^2))
  by:
    ru: расстояние по теореме Пифагора, через проекцию точки на направление границы $u$
    en: the distance by Pythagoras, from the point's projection on the boundary's direction $u$
