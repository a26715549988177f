line: 756
section: {ru: Задачи с РК, en: Problems from the mid-term}
fault: ill-posed
about: {ru: Условие задачи о плотности, en: The statement of the density problem}
printed:
  ru: плотность $\frac{1}{2} e^{-|x|}$ на отрезке $[0;\, 1]$
  en: the density $\frac{1}{2} e^{-|x|}$ on $[0;\, 1]$
right:
  ru: либо та же функция на всей прямой, либо $\frac{e}{e - 1} e^{-x}$ на $[0;\, 1]$
  en: either that function on the whole line, or $\frac{e}{e - 1} e^{-x}$ on $[0;\, 1]$
why:
  ru: Интеграл плотности должен равняться единице, а здесь $\int_0^1 \frac{1}{2} e^{-x}\,dx \approx 0.3161$. Судя по модулю и множителю $\frac{1}{2}$, имелась в виду вся прямая, но это лишь догадка.
  en: A density must integrate to one, but here $\int_0^1 \frac{1}{2} e^{-x}\,dx \approx 0.3161$. The modulus and the factor $\frac{1}{2}$ suggest that the whole line was meant, though that is only a guess.
proof:
  printed: 1/2
  corrected: e/(e - 1)
  witness: 1/integral(exp(-abs(x)), x, 0, 1)
  by:
    ru: нормирующий множитель на $[0;\, 1]$, найденный численным интегрированием
    en: the normalising factor on $[0;\, 1]$, found by quadrature
