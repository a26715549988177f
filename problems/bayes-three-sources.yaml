kind: bayes
title: {ru: Откуда пришла запись с ошибкой, en: Where a faulty record came from}
statement:
  ru: >-
    Записи поступают в базу из трёх источников; гипотеза $H_i$ означает, что случайная запись пришла из источника $i$.
    Событие $A$ состоит в том, что в записи есть ошибка. {{hypotheses}}
  en: >-
    Records reach a database from three sources, and $H_i$ is the hypothesis that a random record came from source $i$.
    The event $A$ is that the record has an error. {{hypotheses}}
data:
  hypotheses:
    - {prior: 0.5, likelihood: 0.02}
    - {prior: 0.3, likelihood: 0.05}
    - {prior: 0.2, likelihood: 0.12}
ask: [total, posterior.3]
