kind: formula
topic: regression
title: {ru: Критерии Акаике и Шварца по сумме квадратов, en: Akaike's and Schwarz's criteria from a sum of squares}
statement:
  ru: >-
    Регрессия с $r = {{r}}$ признаками обучена на $l = {{l}}$ объектах; сумма квадратов остатков равна {{SSE}}.
    Найдите информационные критерии в той форме, что принята в курсе: с дисперсией ошибки $\mathrm{SSE}/(l - r)$.
  en: >-
    A regression on $r = {{r}}$ features was fitted to $l = {{l}}$ objects, with a residual sum of squares of {{SSE}}.
    Find the information criteria in the course's form, with the error variance $\mathrm{SSE}/(l - r)$.
data:
  given: {l: 20, r: 4, SSE: 40.8}
  symbols: {v: '\hat{\sigma}^2'}
  steps:
    - name: v
      formula: SSE / (l - r)
      range: [0, inf]
      say: {ru: Оценим дисперсию ошибки., en: Estimate the variance of the error.}
    - name: AIC
      formula: ln(v) + 2 r / l
      label: {ru: критерий Акаике, en: Akaike's criterion}
      say: {ru: К логарифму дисперсии добавляется штраф за каждый признак., en: A penalty for each feature is added to the logarithm of the variance.}
    - name: BIC
      formula: ln(v) + r ln(l) / l
      label: {ru: критерий Шварца, en: Schwarz's criterion}
      say: {ru: Здесь штраф растёт с объёмом выборки., en: Here the penalty grows with the size of the sample.}
ask: [AIC, BIC]
generate:
  l: [20, 25, 40, 50]
  r: {from: 4, to: 8}
  SSE: {from: 60, to: 160, step: 0.5}
mistakes:
  - {answer: AIC, formula: ln(v), say: {ru: Забыт штраф за число признаков., en: The penalty for the features is left out.}}
  - {answer: BIC, formula: ln(v) + 2 r / l, say: {ru: 'Это критерий Акаике: у Шварца вместо двойки стоит $\ln l$.', en: 'This is Akaike''s criterion: Schwarz''s has $\ln l$ in place of the two.'}}
corrections: [aic-square-of-log, bic-named-aic]
