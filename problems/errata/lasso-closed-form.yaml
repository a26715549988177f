line: 474
section: {ru: Регуляризация, en: Regularisation}
fault: formula
about: {ru: Решение задачи лассо, en: The solution of the lasso}
printed: '$(X^{\top} X + \gamma w)^{-1} X^{\top} Y$'
right:
  ru: общей явной формулы нет; при ортогональных столбцах веса МНК сдвигают к нулю, а малые обнуляют (мягкий порог)
  en: there is no general closed form; with orthogonal columns the least-squares weights are shifted towards zero, and the small ones set to zero (soft thresholding)
why:
  ru: К матрице прибавлен вектор, а неизвестное $w$ входит в собственное выражение. Даже для одного признака, когда запись имеет смысл, она не может обнулить ненулевой вес МНК, хотя этим лассо и отличается.
  en: A vector is added to a matrix, and the unknown $w$ occurs in its own expression. Even with one feature, where the formula makes sense, it cannot turn a non-zero least-squares weight into zero, which is the very point of the lasso.
proof:
  given: {x: 1, y: 1, gamma: 6}
  printed: (sqrt(x^4 + 4*gamma*x*y) - x^2)/(2*gamma)
  corrected: sign(x*y)*max(abs(x*y) - gamma/2, 0)/x^2
  witness: sum(k/6*product(min(1, 1 + sign((j/6*x - y)^2 + gamma*abs(j/6) - (k/6*x - y)^2 - gamma*abs(k/6))), j, -6, 6), k, -6, 6)
  by:
    ru: вес, при котором $(wx - y)^2 + \gamma |w|$ меньше всего, найденный перебором от $-1$ до $1$ с шагом $\frac{1}{6}$; из двух корней напечатанного уравнения взят положительный
    en: the weight at which $(wx - y)^2 + \gamma |w|$ is least, found by trying $-1$ to $1$ in steps of $\frac{1}{6}$; of the printed equation's two roots the positive one is taken
