kind: roc
title: {ru: Кредитный скоринг, en: Credit scoring}
statement:
  ru: >-
    Модель оценила риск невозврата (risk) для заёмщиков; теперь известно, кто из них не вернул кредит (default = 1).
    Оцените, насколько хорошо модель упорядочивает заёмщиков. {{table}}
  en: >-
    A model has scored some borrowers by their risk, and it is now known which of them failed to repay (default = 1).
    Judge how well the model ranks the borrowers. {{table}}
data:
  table:
    risk: [0.15, 0.8, 0.35, 0.6, 0.05, 0.45, 0.9, 0.25, 0.7, 0.5]
    default: [0, 1, 1, 0, 0, 0, 1, 0, 0, 1]
  score: risk
  label: default
ask: [auc, gini]
