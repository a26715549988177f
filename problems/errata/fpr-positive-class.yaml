line: 238
section: {ru: ROC-кривая, en: The ROC curve}
fault: statement
about: {ru: Словесное определение FPR, en: FPR put into words}
printed:
  ru: доля ошибок среди объектов положительного класса
  en: the share of errors among the objects of the positive class
right:
  ru: доля ошибок среди объектов *отрицательного* класса
  en: the share of errors among the objects of the *negative* class
why:
  ru: Доля ошибок на положительном классе — это FNR. Сама формула и пояснение к примеру ниже в конспекте верны.
  en: The share of errors on the positive class is FNR. The formula itself is right, as is the notes' later comment on the example.
caveat:
  ru: Возможно, имелись в виду объекты, ошибочно отнесённые к положительному классу; но и тогда не сказано, что доля берётся от отрицательных.
  en: Objects wrongly put into the positive class may have been meant; even so, it is not said that the share is of the negative ones.
proof:
  given: {TP: 2, FP: 1, FN: 1, TN: 3}
  printed: FN/(TP + FN)
  corrected: FP/(FP + TN)
  problem:
    kind: roc
    data: {table: {score: [0.5, -0.1, 0.1, 0.6, 0.1, 0.3, -0.2], label: [0, 0, 0, 1, 1, 1, 0]}, threshold: 0.25}
  answer: fpr
  by:
    ru: абсцисса точки ROC-кривой из конспекта при пороге $0.25$
    en: the abscissa of the notes' ROC curve at the threshold $0.25$
