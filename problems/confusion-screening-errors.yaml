kind: confusion
title: {ru: Ошибки первого и второго рода, en: Errors of types I and II}
statement:
  ru: >-
    Пациентам сделали экспресс-тест (test), а затем поставили точный диагноз (ill); единица означает болезнь,
    это положительный класс. {{table}}
  en: >-
    Some patients took a rapid test (test) and were then diagnosed for certain (ill); 1 means the illness, which is
    the positive class. {{table}}
data:
  table:
    ill: [1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 1, 0]
    test: [1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 1]
  actual: ill
  predicted: test
ask: [type1_errors, type2_errors, fpr, fnr]
corrections: [fpr-positive-class]
