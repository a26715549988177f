line: 487
section: {ru: Регуляризация в логистической регрессии, en: Regularisation in logistic regression}
fault: ill-posed
about: {ru: Переменные минимизации, en: The variables of the minimisation}
printed:
  ru: '$C$ и $w$'
  en: '$C$ and $w$'
right:
  ru: только $w$, а $C$ подбирают по валидационной выборке
  en: '$w$ alone, while $C$ is chosen on a validation set'
why:
  ru: При ненулевых весах функционал растёт с $C$, поэтому минимизация обнулила бы $C$ и отключила регуляризацию. В разделе о параметрах логистической регрессии конспект сам называет $C$ гиперпараметром.
  en: With non-zero weights the objective grows with $C$, so minimising would send $C$ to zero and switch the penalty off. The notes' own section on the parameters of logistic regression calls $C$ a hyperparameter.
