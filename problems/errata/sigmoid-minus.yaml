line: 549
section: {ru: Линейная регрессия, en: Linear regression}
fault: formula
about: {ru: Сигмоида, en: The sigmoid}
printed: '$\frac{1}{1 - e^{-\omega x}}$'
right: '$\frac{1}{1 + e^{-\omega x}}$'
why:
  ru: С минусом функция не определена в нуле и не принимает значений из $[0;\, 1]$, так что вероятностью быть не может.
  en: With the minus the function is undefined at zero and takes no value in $[0;\, 1]$, so it cannot be a probability.
proof:
  given: {k: 2}
  printed: 1/(1 - exp(-ln(k)))
  corrected: 1/(1 + exp(-ln(k)))
  witness: k/(k + 1)
  by:
    ru: вероятность при шансах $k$ к одному, которым отвечает $\omega x$, равное $\ln k$
    en: the probability at odds of $k$ to one, for which $\omega x$ is $\ln k$
