line: 370
section: {ru: Классификация методом логистической регрессии, en: Classifying by logistic regression}
fault: typo
about: {ru: Доля положительных объектов, en: The share of positive objects}
printed:
  ru: '$\frac{1}{N} \sum_i y_i$, приравненное к единице'
  en: '$\frac{1}{N} \sum_i y_i$, equated with one'
right: '$\frac{1}{N} \sum_i [y_i = 1]$'
why:
  ru: Пропали скобки индикатора, и вместо доли получилось среднее меток $\pm 1$. Кроме того, минимум берётся по $b$, поэтому потерю нужно записать как $L(b, y_i)$.
  en: The indicator's brackets are lost, which turns the share into the mean of the labels $\pm 1$. Also, the minimum is over $b$, so the loss should read $L(b, y_i)$.
proof:
  given: {y: [1, 1, -1]}
  printed: sum(y_i, i, 1, 3)/3
  corrected: sum(1 - abs(sign(y_i - 1)), i, 1, 3)/3
  problem:
    kind: naive-bayes
    data: {table: {x: [a, b, a], y: [1, 1, -1]}, target: y, query: {x: a}}
  answer: prior.1
  by:
    ru: априорная вероятность класса 1 в наивном байесовском классификаторе
    en: the prior of class 1 in the naive Bayes classifier
