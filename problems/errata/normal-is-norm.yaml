line: 336
section: {ru: Бинарная классификация линейной функцией, en: Binary classification by a linear function}
fault: statement
about: {ru: Нормаль к гиперплоскости и расстояние до неё, en: The normal to the hyperplane and the distance from it}
printed:
  ru: нормаль $\|w\|$, расстояние $a(x_i)$
  en: the normal is $\|w\|$ and the distance is $a(x_i)$
right:
  ru: нормаль $w$, расстояние $\frac{|\langle w, x_i \rangle + w_0|}{\|w\|}$
  en: the normal is $w$ and the distance is $\frac{|\langle w, x_i \rangle + w_0|}{\|w\|}$
why:
  ru: Нормаль — вектор, а норма — число. Ответ классификатора говорит лишь о том, с какой стороны лежит точка.
  en: A normal is a vector, and a norm is a number. The classifier's output tells only on which side the point lies.
proof:
  given: {w_0: 0, w: [3, 4], x: [1, 1], u: [4, -3]}
  printed: sign(w_0 + w_1*x_1 + w_2*x_2)
  corrected: abs(w_0 + w_1*x_1 + w_2*x_2)/sqrt(w_1^2 + w_2^2)
  witness: sqrt(x_1^2 + x_2^2 - (x_1*u_1 + x_2*u_2)^2/(u_1^2 + u_2^2))
  by:
    ru: расстояние по теореме Пифагора, через проекцию точки на направление границы $u$
    en: the distance by Pythagoras, from the point's projection on the boundary's direction $u$
