kind: bayes
title: {ru: Тревога при редком мошенничестве, en: An alarm for rare fraud}
statement:
  ru: >-
    Платёж бывает мошенническим ($H_1$) или честным ($H_2$). Событие $A$ состоит в том, что модель банка подняла тревогу.
    Выясните, как часто бывает тревога и какова при ней вероятность мошенничества. {{hypotheses}}
  en: >-
    A payment is either fraudulent ($H_1$) or honest ($H_2$). The event $A$ is that the bank's model raises an alarm.
    Find how often it does, and how likely fraud is then. {{hypotheses}}
data:
  hypotheses:
    - {prior: 0.02, likelihood: 0.9}
    - {prior: 0.98, likelihood: 0.05}
ask: [total, posterior.1]
