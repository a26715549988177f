line: 267
section: {ru: ROC-кривая, en: The ROC curve}
fault: typo
about: {ru: Итоговая формула AUC бинаризованного решения, en: The final formula for the binarised AUC}
printed: '$\frac{1 + {}^{2}\mathrm{TPR} - \mathrm{FPR}}{2}$'
right: '$\frac{1 + \mathrm{TPR} - \mathrm{FPR}}{2}$'
why:
  ru: Двойка здесь лишняя. Если принять её за множитель, в примере из конспекта выйдет $\frac{25}{24}$, если за квадрат — $\frac{43}{72}$, а площадь равна $\frac{17}{24}$.
  en: The raised 2 does not belong. In the notes' example it gives $\frac{25}{24}$ if taken for a factor and $\frac{43}{72}$ if taken for a square, while the area is $\frac{17}{24}$.
proof:
  given: {TPR: 2/3, FPR: 1/4}
  printed: (1 + 2*TPR - FPR)/2
  corrected: (1 + TPR - FPR)/2
  problem:
    kind: roc
    data: {table: {score: [1, 1, 1, 0, 0, 0, 0], label: [1, 0, 1, 0, 1, 0, 0]}}
  answer: auc
  by:
    ru: подсчёт клеток под кривой бинаризованной таблицы
    en: counting the cells under the curve of the binarised table
