line: 553
section: {ru: Линейная регрессия, en: Linear regression}
fault: statement
about: {ru: Что максимизирует логистическая регрессия, en: What logistic regression maximises}
printed:
  ru: отступ классификатора, то есть расстояние до ближайшего объекта
  en: the classifier's margin, that is, the distance to the nearest object
right: {ru: правдоподобие, en: the likelihood}
why:
  ru: Максимизация отступа — свойство метода опорных векторов. Если один отрицательный объект лежит в точке $-1$, а четыре положительных — в точке $1$, наибольший отступ даёт граница в нуле, а `LogisticRegression` с настройками по умолчанию проводит её около $-0.98$.
  en: It is the support vector machine that maximises the margin. With one negative object at $-1$ and four positive ones at $1$, the widest margin puts the boundary at zero, while `LogisticRegression` with its default settings puts it near $-0.98$.
caveat:
  ru: Вероятно, фраза попала сюда из следующего раздела. На разделимой выборке при исчезающе малой регуляризации граница действительно стремится к границе с наибольшим отступом.
  en: The sentence has probably strayed from the next section. On a separable sample the boundary does tend to that of the widest margin as the penalty vanishes.
