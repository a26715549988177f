line: 267
section: {ru: ROC-кривая, en: The ROC curve}
fault: formula
about: {ru: Первый треугольник под бинаризованной кривой, en: The first triangle under the binarised curve}
printed: '$\frac{\mathrm{TPR} + \mathrm{FPR}}{2}$'
right: '$\frac{\mathrm{TPR} \cdot \mathrm{FPR}}{2}$'
why:
  ru: Площадь треугольника — половина произведения катетов. С их суммой вся «площадь» в примере из конспекта выходит $\frac{13}{12}$, больше единицы. Кроме того, в третьем слагаемом не закрыта скобка.
  en: A triangle's area is half the product of its legs. With their sum, the whole “area” in the notes' example comes to $\frac{13}{12}$, which is over one. The third term also lacks a closing bracket.
proof:
  given: {TPR: 2/3, FPR: 1/4}
  printed: (TPR + FPR)/2 + TPR*(1 - FPR) + (1 - FPR)*(1 - TPR)/2
  corrected: TPR*FPR/2 + TPR*(1 - FPR) + (1 - FPR)*(1 - TPR)/2
  problem:
    kind: roc
    data: {table: {score: [1, 1, 1, 0, 0, 0, 0], label: [1, 0, 1, 0, 1, 0, 0]}}
  answer: auc
  by: {ru: подсчёт клеток под кривой бинаризованной таблицы, en: counting the cells under the curve of the binarised table}
