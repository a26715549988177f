line: 366
section:
  ru: Задача классификации. Метод логистической регрессии
  en: 'Classification: the method of logistic regression'
fault: typo
about: {ru: Что предсказывает логистическая регрессия, en: What logistic regression predicts}
printed:
  ru: вероятность того, что к положительному классу относится *модель*
  en: the probability that the *model* is in the positive class
right:
  ru: вероятность того, что к нему относится *объект*
  en: the probability that the *object* is in it
why:
  ru: На классы делятся объекты. Та же описка повторена в разделе «Решаемые задачи».
  en: It is objects that fall into classes. The slip recurs in the section “The problems to be solved”.
