kind: formula
topic: classification
title: {ru: Пересекающиеся классы, en: Overlapping classes}
statement:
  ru: >-
    Объект может относиться к любому набору из {{M}} классов, в том числе ни к одному. Сколько всего возможных ответов
    у классификатора и сколько среди них таких, где классов не больше {{k}}?
  en: >-
    An object may belong to any set of {{M}} classes, the empty set included. How many answers can a classifier give,
    and how many of them name at most {{k}} classes?
data:
  given: {M: 5, k: 2}
  steps:
    - name: N
      formula: 2^M
      check: sum(C(M, j), j, 0, M)
      count: true
      label: {ru: число всех ответов, en: the number of all answers}
      say: {ru: Про каждый класс отдельно решается «да» или «нет»., en: Each class gets a yes or a no of its own.}
    - name: K
      formula: sum(C(M, j), j, 0, k)
      count: true
      label: {ru: число коротких ответов, en: the number of short answers}
      say: {ru: 'Сложим числа способов выбрать $0$, $1$ и так далее классов.', en: 'Add up the ways to choose $0$ classes, $1$ class and so on.'}
ask: [N, K]
generate:
  M: {from: 5, to: 16}
  k: [2, 3, 4]
mistakes:
  - {answer: N, formula: 2^M - 1, say: {ru: Пустой набор классов — тоже ответ., en: The empty set of classes is an answer too.}}
  - {answer: K, formula: 'C(M, k)', say: {ru: Сосчитаны только наборы наибольшего размера., en: Only the sets of the greatest size were counted.}}
