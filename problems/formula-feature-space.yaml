kind: formula
topic: features
title: {ru: Число признаковых описаний, en: How many descriptions there are}
source: {ru: 'Конспект, раздел «Отбор признаков»', en: 'The notes, section “Feature selection”'}
statement:
  ru: >-
    Клиента описывают категориальные признаки с таким числом значений: {{m}}. Кроме них есть бинарные признаки,
    их {{b}}. Сколько различных описаний клиента возможно?
  en: >-
    A client is described by categorical features with these numbers of values: {{m}}. There are also {{b}} binary
    features. How many different descriptions can there be?
data:
  given: {m: [12, 3, 4, 3, 12, 4], b: 3}
  steps:
    - name: K
      formula: product(m_i, i, 1, 6)
      count: true
      say: {ru: 'Значения признаков сочетаются независимо, поэтому их количества перемножаются.', en: 'The features take their values independently, so the counts multiply.'}
    - name: N
      formula: K * 2^b
      count: true
      label: {ru: число описаний, en: the number of descriptions}
      say: {ru: Каждый бинарный признак удваивает число сочетаний., en: Each binary feature doubles the number of combinations.}
generate:
  m: {from: 3, to: 8, count: 6}
  b: {from: 3, to: 5}
mistakes:
  - answer: N
    formula: sum(m_i, i, 1, 6) + 2 * b
    say: {ru: 'Количества значений сложены. Так считают столбцы при one-hot кодировании, а не сочетания.', en: 'The counts were added. That gives the columns of a one-hot encoding, not the combinations.'}
  - answer: N
    formula: K * 2 * b
    say: {ru: 'Бинарные признаки учтены множителем $2b$, но каждый из них удваивает число сочетаний.', en: 'The binary features were counted as a factor $2b$, but each of them doubles the count.'}
