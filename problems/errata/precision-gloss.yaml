line: 119
section:
  ru: Метрики качества оценки алгоритмов машинного обучения
  en: Quality metrics of machine learning algorithms
fault: typo
about: {ru: Словесное определение точности (precision), en: Precision put into words}
printed:
  ru: доля действительно положительных объектов, которые классификатор назвал положительными
  en: the share of the truly positive objects that the classifier calls positive
right:
  ru: доля действительно положительных *среди* объектов, которые классификатор назвал положительными
  en: the share of truly positive objects *among* those that the classifier calls positive
why:
  ru: При буквальном чтении получается определение полноты. Формула рядом с ним верна.
  en: Read literally, the words define recall. The formula beside them is right.
caveat:
  ru: Не хватает одного слова, и фразу можно понять правильно.
  en: Only one word is missing, and the sentence can be taken in the right sense.
proof:
  given: {TP: 3, FP: 2, FN: 0}
  printed: TP/(TP + FN)
  corrected: TP/(TP + FP)
  problem:
    kind: roc
    data: {table: {score: [0.5, -0.1, 0.1, 0.6, 0.1, 0.3, -0.2], label: [0, 0, 0, 1, 1, 1, 0]}, threshold: 0}
  answer: precision
  by:
    ru: точность, подсчитанная по таблице из раздела о ROC-кривой при пороге $0$
    en: precision counted from the table of the ROC section at the threshold $0$
