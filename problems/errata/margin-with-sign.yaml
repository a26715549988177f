line: 573
section: {ru: Линейно разделимый случай, en: The linearly separable case}
fault: formula
about: {ru: Отступ объекта, en: The margin of an object}
printed: '$\operatorname{sign}\langle w, x_i \rangle \cdot y_i$'
right: '$\langle w, x_i \rangle \cdot y_i$'
why:
  ru: После взятия знака остаются лишь значения $-1$, $0$ и $1$, и удалённость от границы теряется. Доля ошибок по этой формуле считается верно, но называть величиной отступа её тоже нельзя.
  en: Once the sign is taken only $-1$, $0$ and $1$ remain, and the remoteness from the boundary is lost. The error rate built on this formula is still right, but it should not be called a margin either.
proof:
  given: {w: [3, 4], x: [1, 1], y: 1, u: [4, -3]}
  printed: sign(w_1*x_1 + w_2*x_2)*y
  corrected: (w_1*x_1 + w_2*x_2)*y
  witness: sqrt(w_1^2 + w_2^2)*sqrt(x_1^2 + x_2^2 - (x_1*u_1 + x_2*u_2)^2/(u_1^2 + u_2^2))
  by:
    ru: умноженное на $\|w\|$ расстояние до границы с направлением $u$, найденное по теореме Пифагора
    en: '$\|w\|$ times the distance, by Pythagoras, to the boundary whose direction is $u$'
