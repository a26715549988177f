kind: precision-recall
title: {ru: Качество поисковой выдачи, en: Judging search results}
statement:
  ru: >-
    Поисковая система оценила документы (score) и показывает их по убыванию оценки. Нужные пользователю документы
    отмечены единицей (relevant); это положительный класс. {{table}}
  en: >-
    A search engine has scored some documents (score) and lists them from the highest score down. Those that the user
    needs are marked 1 (relevant); they are the positive class. {{table}}
data:
  table:
    score: [0.35, 0.9, 0.6, 0.15, 0.75, 0.5, 0.8, 0.25, 0.45]
    relevant: [1, 1, 0, 0, 1, 0, 1, 0, 0]
  label: relevant
ask: [average_precision]
