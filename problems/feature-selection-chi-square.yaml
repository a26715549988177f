kind: feature-selection
title: {ru: Связан ли отток с тарифом, en: Is churn linked to the plan}
statement:
  ru: >-
    Для каждого абонента известны тариф (plan) и то, ушёл ли он к другому оператору (churn = 1).
    Измерьте связь тарифа с оттоком. {{table}}
  en: >-
    The table shows each subscriber's plan (plan) and whether they left for another operator (churn = 1).
    Measure the link between the plan and churn. {{table}}
data:
  table:
    plan: [A, B, C, A, C, B, A, C, B, A, C, B]
    churn: [1, 0, 0, 1, 0, 1, 1, 1, 0, 1, 0, 0]
  target: churn
ask: [chi2]
corrections: [chi2-linear]
