line: 183
section:
  ru: Permutation Importance, Feature selection
  en: Permutation importance, feature selection
fault: ill-posed
about: {ru: Правило информативности признака, en: The rule for an informative feature}
printed:
  ru: признак информативен, если $P(X_j \mid Y = 1)$ больше $0.7$ или меньше $0.3$
  en: a feature is informative if $P(X_j \mid Y = 1)$ is above $0.7$ or below $0.3$
right:
  ru: для каждого значения $x$ сравнивать $P(x \mid Y = 1)$ с $P(x \mid Y = 0)$ либо $P(Y = 1 \mid x)$ с априорной вероятностью класса
  en: for each value $x$, compare $P(x \mid Y = 1)$ with $P(x \mid Y = 0)$, or $P(Y = 1 \mid x)$ with the prior of the class
why:
  ru: Правило не учитывает класс 0 и не говорит, какое значение признака проверять. Постоянный признак оно сочтёт информативным, а признак $x_j$ из примера в конспекте отвергнет, хотя тот даёт прирост информации $0.2516$ бита.
  en: The rule ignores class 0 and does not say which value of the feature to test. It accepts a constant feature, and rejects $x_j$ of the notes' own example, which gains $0.2516$ bits of information.
caveat:
  ru: 'Это правило курса: в задачах курса его следует применять, помня о его слабости.'
  en: 'It is the rule of the course: apply it in the course''s problems, with its weakness in mind.'
