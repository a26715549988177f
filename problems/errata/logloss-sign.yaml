line: 397
section: {ru: Выбор критерия, en: Choosing the criterion}
fault: formula
about: {ru: Функция потерь log-loss, en: The log-loss}
printed: '$[Y = 1] \log z + [Y = -1] \log(1 - z)$'
right: '$-[Y = 1] \log z - [Y = -1] \log(1 - z)$'
why:
  ru: Без минуса это логарифм правдоподобия, который нужно максимизировать, а не минимизировать. В критерии строкой выше минус есть.
  en: Without the minus this is the log-likelihood, which is to be maximised, not minimised. The criterion one line above has the minus.
proof:
  given: {Y: 1, z: 3/4}
  printed: (1 + Y)/2*ln(z) + (1 - Y)/2*ln(1 - z)
  corrected: -(1 + Y)/2*ln(z) - (1 - Y)/2*ln(1 - z)
  witness: ln(1 + exp(-Y*ln(z/(1 - z))))
  by:
    ru: исходный критерий $\ln(1 + e^{-M})$ при отступе, которому отвечает вероятность $z$
    en: the original criterion $\ln(1 + e^{-M})$ at the margin that yields the probability $z$
